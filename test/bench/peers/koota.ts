import { createQuery, createWorld, type Entity, getStore, trait } from 'koota';
import { type Arena, FULL_HEALTH, type Layout, spotAt, spotX, spotY } from '../../../src/bench/arena.js';
import { FlatGrid } from '../../../src/bench/flat-grid.js';

const Position = trait({ x: 0, y: 0 });
const Solid = trait();
const Motion = trait({ dx: 0, dy: 0 });
const Health = trait({ max: FULL_HEALTH, current: FULL_HEALTH });

const movers = createQuery(Position, Motion);
const solids = createQuery(Position, Solid);
const living = createQuery(Health);

/** koota with schema traits, cached queries and direct access to the stores. */
export class KootaArena implements Arena {
  private readonly world = createWorld();
  private readonly grid: FlatGrid;
  private readonly roster: Entity[] = [];

  constructor(layout: Layout) {
    this.grid = new FlatGrid(layout);
    for (const query of [movers, solids, living]) this.world.query(query);
  }

  spawn(spots: Int32Array) {
    for (let member = 0; member < spots.length; member++) this.roster.push(this.create(spots[member]));
  }

  crowd(centre: number, count: number) {
    for (let member = 0; member < count; member++) this.roster.push(this.create(this.grid.nextFree(centre)));
  }

  step(ways: Uint8Array) {
    const { grid } = this;
    this.world.query(movers).useStores(([{ x, y }], entities) => {
      for (let index = 0; index < entities.length; index++) {
        const id = entities[index].id();
        const spot = grid.step(id + 1, x[id], y[id], ways[index]);
        x[id] = spotX(spot);
        y[id] = spotY(spot);
      }
    });
  }

  replace(members: Int32Array, spots: Int32Array) {
    const { grid, roster } = this;
    const { x, y } = getStore(this.world, Position);
    for (let index = 0; index < members.length; index++) {
      const entity = roster[members[index]];
      grid.vacate(x[entity.id()], y[entity.id()]);
      entity.destroy();
    }
    for (let index = 0; index < members.length; index++) roster[members[index]] = this.create(spots[index]);
  }

  survey() {
    const { world } = this;
    const { x, y } = getStore(world, Position);
    const { current } = getStore(world, Health);
    let total = 0;
    for (const entity of world.query(movers)) total += x[entity.id()];
    for (const entity of world.query(solids)) total += y[entity.id()];
    for (const entity of world.query(living)) if (current[entity.id()] > 0) total++;
    return total;
  }

  spots() {
    const { x, y } = getStore(this.world, Position);
    return this.roster.map((entity) => spotAt(x[entity.id()], y[entity.id()]));
  }

  close() {
    this.world.destroy();
  }

  private create(spot: number) {
    const x = spotX(spot);
    const y = spotY(spot);
    const entity = this.world.spawn(Position({ x, y }), Solid, Motion, Health);
    this.grid.put(entity.id() + 1, x, y);
    return entity;
  }
}
