import { buildQuery, createArchetypeSystem, World } from 'piecs';
import { type Arena, FULL_HEALTH, type Layout, spotAt, spotX, spotY } from '../../../src/bench/arena.js';
import { FlatGrid } from '../../../src/bench/flat-grid.js';

/** A query that piecs keeps up to date. It does so only for those of a system. */
export function liveQuery(world: World, build) {
  const query = buildQuery(build);
  world.registerSystem(createArchetypeSystem(() => {}, query));
  return query;
}

/** piecs with a prefabricated archetype, and typed arrays of a size known beforehand. */
export class PiecsArena implements Arena {
  private readonly world = new World();
  private readonly x: Int32Array;
  private readonly y: Int32Array;
  private readonly dx: Int32Array;
  private readonly dy: Int32Array;
  private readonly maxHealth: Float64Array;
  private readonly health: Float64Array;
  private readonly walker;
  private readonly movers;
  private readonly solids;
  private readonly living;
  private readonly grid: FlatGrid;
  private readonly roster: Int32Array;

  constructor(layout: Layout) {
    const { world } = this;
    const { capacity } = layout;
    const [Position, Solid, Motion, Health] = Array.from({ length: 4 }, () => world.createComponentId());
    [this.x, this.y, this.dx, this.dy] = Array.from({ length: 4 }, () => new Int32Array(capacity));
    [this.maxHealth, this.health] = [new Float64Array(capacity), new Float64Array(capacity)];
    this.walker = world.prefabricate([Position, Solid, Motion, Health]);
    this.movers = liveQuery(world, (query) => query.every(Position, Motion));
    this.solids = liveQuery(world, (query) => query.every(Position, Solid));
    this.living = liveQuery(world, (query) => query.every(Health));
    this.grid = new FlatGrid(layout);
    this.roster = new Int32Array(capacity);
    world.initialize();
  }

  spawn(spots: Int32Array) {
    for (let member = 0; member < spots.length; member++) this.roster[member] = this.create(spots[member]);
  }

  crowd(centre: number, count: number) {
    for (let member = 0; member < count; member++)
      this.roster[member] = this.create(this.grid.nextFree(centre));
  }

  step(ways: Uint8Array) {
    const { x, y, grid } = this;
    for (const { entities } of this.movers.archetypes) {
      for (let index = 0; index < entities.length; index++) {
        const id = entities[index];
        const spot = grid.step(id + 1, x[id], y[id], ways[index]);
        x[id] = spotX(spot);
        y[id] = spotY(spot);
      }
    }
  }

  replace(members: Int32Array, spots: Int32Array) {
    const { world, grid, roster, x, y } = this;
    for (let index = 0; index < members.length; index++) {
      const id = roster[members[index]];
      grid.vacate(x[id], y[id]);
      world.deleteEntity(id);
    }
    for (let index = 0; index < members.length; index++) roster[members[index]] = this.create(spots[index]);
  }

  survey() {
    const { x, y, health } = this;
    let total = 0;
    for (const { entities } of this.movers.archetypes) {
      for (let index = 0; index < entities.length; index++) total += x[entities[index]];
    }
    for (const { entities } of this.solids.archetypes) {
      for (let index = 0; index < entities.length; index++) total += y[entities[index]];
    }
    for (const { entities } of this.living.archetypes) {
      for (let index = 0; index < entities.length; index++) if (health[entities[index]] > 0) total++;
    }
    return total;
  }

  spots() {
    return Array.from(this.roster, (id) => spotAt(this.x[id], this.y[id]));
  }

  private create(spot: number) {
    const id = this.world.createEntity(this.walker);
    this.x[id] = spotX(spot);
    this.y[id] = spotY(spot);
    this.dx[id] = 0;
    this.dy[id] = 0;
    this.maxHealth[id] = FULL_HEALTH;
    this.health[id] = FULL_HEALTH;
    this.grid.put(id + 1, spotX(spot), spotY(spot));
    return id;
  }
}
