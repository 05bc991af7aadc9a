import { World } from 'miniplex';
import { type Arena, FULL_HEALTH, type Layout, spotAt, spotX, spotY } from '../../../src/bench/arena.js';
import { FlatGrid } from '../../../src/bench/flat-grid.js';

interface Walker {
  position: { x: number; y: number };
  solid: true;
  motion: { dx: number; dy: number };
  health: { max: number; current: number };
}

/** Entities are objects and need no ids, so the grid only marks their fields as taken. */
const TAKEN = 1;

/** miniplex with queries that are made once, and entities that are added whole. */
export class MiniplexArena implements Arena {
  private readonly world = new World<Walker>();
  private readonly movers = this.world.with('position', 'motion').connect();
  private readonly solids = this.world.with('position', 'solid').connect();
  private readonly living = this.world.with('health').connect();
  private readonly grid: FlatGrid;
  private readonly roster: Walker[] = [];

  constructor(layout: Layout) {
    this.grid = new FlatGrid(layout);
  }

  spawn(spots: Int32Array) {
    for (let member = 0; member < spots.length; member++) this.roster.push(this.create(spots[member]));
  }

  crowd(centre: number, count: number) {
    for (let member = 0; member < count; member++) this.roster.push(this.create(this.grid.nextFree(centre)));
  }

  // By index, because a query's iterator goes from the newest to the oldest.
  step(ways: Uint8Array) {
    const { grid } = this;
    const { entities } = this.movers;
    for (let index = 0; index < entities.length; index++) {
      const { position } = entities[index];
      const spot = grid.step(TAKEN, position.x, position.y, ways[index]);
      position.x = spotX(spot);
      position.y = spotY(spot);
    }
  }

  replace(members: Int32Array, spots: Int32Array) {
    const { world, grid, roster } = this;
    for (let index = 0; index < members.length; index++) {
      const entity = roster[members[index]];
      grid.vacate(entity.position.x, entity.position.y);
      world.remove(entity);
    }
    for (let index = 0; index < members.length; index++) roster[members[index]] = this.create(spots[index]);
  }

  survey() {
    let total = 0;
    for (const { position } of this.movers) total += position.x;
    for (const { position } of this.solids) total += position.y;
    for (const { health } of this.living) if (health.current > 0) total++;
    return total;
  }

  spots() {
    return this.roster.map(({ position }) => spotAt(position.x, position.y));
  }

  private create(spot: number) {
    this.grid.put(TAKEN, spotX(spot), spotY(spot));
    return this.world.add({
      position: { x: spotX(spot), y: spotY(spot) },
      solid: true,
      motion: { dx: 0, dy: 0 },
      health: { max: FULL_HEALTH, current: FULL_HEALTH },
    });
  }
}
