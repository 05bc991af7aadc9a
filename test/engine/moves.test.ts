import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  collision,
  definePrefab,
  defineQuery,
  hashWorld,
  intend,
  Motion,
  mersenneTwister,
  movement,
  Position,
  pick,
  runPhase,
  Solid,
  World,
  withValues,
} from '../../src/index.js';

const walker = definePrefab('walker', [Solid, Motion]);
const KINDS = [
  walker,
  walker,
  walker,
  definePrefab('guard', [Solid, withValues(Motion, { whenBlocked: 'stay' })]),
  definePrefab('brute', [Solid, withValues(Motion, { whenBlocked: 'enter' })]),
  definePrefab('ghost', [Motion]),
];
const movers = defineQuery(Position, Motion);

function tick(world, stepOf) {
  for (const entity of world.all(movers)) intend(world, entity, stepOf(entity));
  runPhase(world, [movement, collision]);
}

describe('a crowd', () => {
  it('moves as its members do one by one, across windows of rows with gaps and other entities between', () => {
    const SIDE = 64;
    const thing = definePrefab('thing', []);
    const sizes = fc.integer({ min: 300, max: 2600 });
    const property = fc.property(fc.nat(), sizes, fc.integer({ min: 1, max: 6 }), (seed, size, spacing) => {
      const [together, oneByOne] = [true, false].map((isTogether) => {
        const world = new World({
          bounds: { left: -9, width: SIDE, height: SIDE },
          random: mersenneTwister.seeded(seed),
        });
        const anywhere = () => [world.random.draw(SIDE) - 10, world.random.draw(SIDE) - 1];
        for (let count = 0; count < (SIDE * SIDE) / 4; count++) world.grid.addWall(...anywhere());
        for (let count = 0; count < size; count++) {
          const prefab = world.random.draw(spacing) === 1 ? pick(world.random, KINDS) : thing;
          const entity = world.spawnAt(prefab, ...anywhere());
          if (world.random.draw(10) === 1) world.despawn(entity);
        }
        for (let round = 0; round < 2; round++) {
          for (const entity of world.all(movers)) {
            intend(world, entity, { x: world.random.draw(3) - 2, y: world.random.draw(3) - 2 });
            if (!isTogether) runPhase(world, [movement, collision]);
          }
          runPhase(world, [movement, collision]);
        }
        return world;
      });
      expect(hashWorld(together)).toBe(hashWorld(oneByOne));
      expect(together.grid.taken.join()).toBe(oneByOne.grid.taken.join());
    });
    fc.assert(property, { numRuns: 25 });
  });
});

describe('the index of who is on each cell', () => {
  it('equals a scan after mass moves, close-ups and single changes, whenever it is asked for', () => {
    const SIDE = 24;
    const CHANGES = {
      massMove: (world, pick) =>
        tick(world, (entity) => ({ x: ((entity + pick) % 3) - 1, y: (entity % 2) * 2 - 1 })),
      turnOver(world, pick) {
        for (const entity of world.all(movers)) {
          world.despawn(entity);
          world.spawnAt(KINDS[entity % KINDS.length], entity % SIDE, (entity * pick) % SIDE);
        }
      },
      place: (world, pick) => world.place(world.all(movers)[pick], pick % SIDE, 0),
      soften: (world, pick) => world.remove(world.all(movers)[pick], Solid),
    };
    const change = fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), fc.nat(200), fc.boolean());
    const property = fc.property(fc.array(change, { maxLength: 8 }), (changes) => {
      const world = new World({ bounds: { width: SIDE, height: SIDE } });
      for (let index = 0; index < 300; index++) world.spawnAt(walker, index % SIDE, index % 19);
      for (const [kind, pick, isAsked] of changes) {
        CHANGES[kind](world, pick);
        if (!isAsked) continue;
        const scan = Array.from({ length: SIDE * SIDE }, () => []);
        for (const entity of world.all(movers)) {
          const { x, y } = world.positionOf(entity);
          scan[y * SIDE + x].push(entity);
        }
        const indexed = scan.map((_, cell) => world.entitiesAt(cell % SIDE, Math.floor(cell / SIDE)));
        expect(indexed.join(';')).toBe(scan.join(';'));
      }
    });
    fc.assert(property, { numRuns: 30 });
  });
});
