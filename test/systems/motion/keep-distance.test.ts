import fc from 'fast-check';
import { expect, it } from 'vitest';
import { KeepsDistance } from '../../../src/components/behaviours.js';
import { definePrefab, EIGHT_WAYS, Solid, World, withValues } from '../../../src/index.js';
import { freeCellsBeside } from '../../../src/systems/finding.js';
import { retreatOf } from '../../../src/systems/motion/keep-distance.js';

const thing = definePrefab('thing', []);
const foe = definePrefab('foe', [Solid]);

it('retreats alike on a bare map and on one so full that only the cells nearby are searched', () => {
  const cell = fc.record({ x: fc.nat(8), y: fc.nat(8) });
  const cells = fc.array(cell, { maxLength: 5 });
  const property = fc.property(
    fc.integer({ min: 2, max: 5 }),
    cell,
    cells,
    cells,
    (fields, at, foes, walls) => {
      const [bare, full] = [0, 100].map((things) => {
        const world = new World({ bounds: { width: 9, height: 9 } });
        for (const { x, y } of walls) world.grid.addWall(x, y);
        const archer = world.spawnAt(
          definePrefab('archer', [withValues(KeepsDistance, { fields })]),
          at.x,
          at.y,
        );
        const creatures = [archer, ...foes.map(({ x, y }) => world.spawnAt(foe, x, y))];
        for (let count = 0; count < things; count++) world.spawnAt(thing, count % 9, count % 8);
        const sideOf = (entity) => (creatures.includes(entity) ? world.typeOf(entity) : undefined);
        const step = { creatures: () => creatures, sideOf };
        return retreatOf(world, step, archer, () => freeCellsBeside(world, archer, EIGHT_WAYS));
      });
      expect(full).toEqual(bare);
    },
  );
  fc.assert(property, { numRuns: 100 });
});
