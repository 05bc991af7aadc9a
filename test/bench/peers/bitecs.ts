import { addComponent, addEntity, commitRemovals, createWorld, registerQuery, removeEntity } from 'bitecs';
import { type Arena, FULL_HEALTH, type Layout, spotAt, spotX, spotY } from '../../../src/bench/arena.js';
import { FlatGrid } from '../../../src/bench/flat-grid.js';

/** Plain bitecs: typed-array stores of a size known beforehand, and queries that are registered once. */
export class BitecsArena implements Arena {
  private readonly world = createWorld();
  private readonly Position;
  private readonly Solid = {};
  private readonly Motion;
  private readonly Health;
  private readonly movers;
  private readonly solids;
  private readonly living;
  private readonly roster: Int32Array;
  private readonly grid: FlatGrid;

  constructor(layout: Layout) {
    this.grid = new FlatGrid(layout);
    const length = layout.capacity + 1;
    this.Position = { x: new Int32Array(length), y: new Int32Array(length) };
    this.Motion = { dx: new Int32Array(length), dy: new Int32Array(length) };
    this.Health = { max: new Float64Array(length), current: new Float64Array(length) };
    this.movers = registerQuery(this.world, [this.Position, this.Motion]);
    this.solids = registerQuery(this.world, [this.Position, this.Solid]);
    this.living = registerQuery(this.world, [this.Health]);
    this.roster = new Int32Array(layout.capacity);
  }

  spawn(spots: Int32Array) {
    for (let member = 0; member < spots.length; member++) this.roster[member] = this.create(spots[member]);
  }

  crowd(centre: number, count: number) {
    for (let member = 0; member < count; member++) {
      this.roster[member] = this.create(this.grid.nextFree(centre));
    }
  }

  step(ways: Uint8Array) {
    const { grid } = this;
    const { x, y } = this.Position;
    const ids = this.movers.dense;
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index];
      const spot = grid.step(id, x[id], y[id], ways[index]);
      x[id] = spotX(spot);
      y[id] = spotY(spot);
    }
  }

  replace(members: Int32Array, spots: Int32Array) {
    const { grid, roster, Position } = this;
    for (let index = 0; index < members.length; index++) {
      const id = roster[members[index]];
      grid.vacate(Position.x[id], Position.y[id]);
      this.discard(id);
    }
    for (let index = 0; index < members.length; index++) roster[members[index]] = this.create(spots[index]);
  }

  survey() {
    commitRemovals(this.world);
    const { x, y } = this.Position;
    const { current } = this.Health;
    let total = 0;
    let ids = this.movers.dense;
    for (let index = 0; index < ids.length; index++) total += x[ids[index]];
    ids = this.solids.dense;
    for (let index = 0; index < ids.length; index++) total += y[ids[index]];
    ids = this.living.dense;
    for (let index = 0; index < ids.length; index++) if (current[ids[index]] > 0) total++;
    return total;
  }

  spots() {
    return Array.from(this.roster, (id) => spotAt(this.Position.x[id], this.Position.y[id]));
  }

  protected discard(id: number) {
    removeEntity(this.world, id);
  }

  protected obtain() {
    const { world, Position, Solid, Motion, Health } = this;
    const id = addEntity(world);
    addComponent(world, id, Position);
    addComponent(world, id, Solid);
    addComponent(world, id, Motion);
    addComponent(world, id, Health);
    return id;
  }

  private create(spot: number) {
    const { Position, Motion, Health } = this;
    const id = this.obtain();
    Position.x[id] = spotX(spot);
    Position.y[id] = spotY(spot);
    Motion.dx[id] = 0;
    Motion.dy[id] = 0;
    Health.max[id] = FULL_HEALTH;
    Health.current[id] = FULL_HEALTH;
    this.grid.put(id, spotX(spot), spotY(spot));
    return id;
  }
}
