import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  collision,
  definePrefab,
  defineQuery,
  EIGHT_WAYS,
  intend,
  Motion,
  movement,
  Position,
  runPhase,
  Solid,
  World,
} from '../../../src/index.js';
import { takeArrivals, watchMoves } from '../../../src/systems/motion/move-watch.js';

const SIDE = 12;
const walker = definePrefab('walker', [Solid, Motion]);
const crate = definePrefab('crate', [Solid]);
const movers = defineQuery(Position, Motion);
const solids = defineQuery(Solid);

function step(world, entities, pick) {
  for (const entity of entities) {
    if (world.has(entity, Motion)) intend(world, entity, EIGHT_WAYS[(entity + pick) % EIGHT_WAYS.length]);
  }
  runPhase(world, [movement, collision]);
}

const CHANGES = {
  step: (world, entity, pick) => step(world, [entity], pick),
  stepAll: (world, _, pick) => step(world, world.all(movers), pick),
  place: (world, entity, pick) => world.place(entity, pick % 2, 0),
  lift: (world, entity) => world.remove(entity, Position),
  despawn: (world, entity) => world.despawn(entity),
  spawn: (world, _, pick) => world.spawnAt(walker, pick % SIDE, 1),
  closeUp(world) {
    for (let count = 0; count < 70; count++) world.despawn(world.spawn(crate));
  },
  checkpoint: (world) => world.checkpoint(),
};

it('finds the arrivals that a comparison of every mover finds', () => {
  const change = fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), fc.nat(3), fc.nat(50));
  const watches = fc.array(fc.array(change, { maxLength: 6 }), { minLength: 1, maxLength: 4 });
  const property = fc.property(watches, (lists) => {
    const world = new World({ bounds: { width: SIDE, height: SIDE } });
    for (let x = 0; x < SIDE; x += 2) world.grid.addWall(x, 5);
    for (let index = 0; index < 50; index++)
      world.spawnAt(index % 5 ? walker : crate, index % SIDE, index % 11);
    for (const changes of lists) {
      const origins = world.all(movers).map((mover) => ({ mover, ...world.positionOf(mover) }));
      watchMoves(world);
      for (const [kind, place, pick] of changes) CHANGES[kind](world, world.all(solids).at(-place), pick);
      const expected = origins.flatMap(({ mover, x, y }) => {
        const cell = world.values(mover, Position);
        return cell && (cell.x !== x || cell.y !== y) ? [{ mover, cell, from: { x, y } }] : [];
      });
      expect(takeArrivals(world)).toEqual(expected);
      expect(takeArrivals(world)).toEqual([]);
    }
  });
  fc.assert(property, { numRuns: 100 });
});
