import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Solid } from '../../src/components/index.js';
import { definePrefab } from '../../src/engine/ecs/prefab.js';
import { World } from '../../src/engine/ecs/world.js';
import { drawing, drawnWorld } from '../support/drawn-world.js';
import { firstFreeByRule } from '../support/rings.js';
import { anyActions, anyBounds, apply, Model } from '../support/world-model.js';

const rock = definePrefab('rock', [Solid]);
const near = fc.integer({ min: -3, max: 9 });

describe('the ring search', () => {
  it('equals brute force from any centre, on or off the grid, whatever it remembers', () => {
    const centres = fc.array(fc.tuple(near, near), { minLength: 1, maxLength: 2 });
    const property = fc.property(anyBounds, anyActions, centres, (bounds, actions, offsets) => {
      const model = new Model(bounds);
      for (const action of actions) {
        apply(model, action);
        const [dx, dy] = offsets[action.pick % offsets.length];
        const [x, y] = [bounds.left + dx, bounds.top + dy];
        const expected = firstFreeByRule(model, x, y);
        expect(model.world.grid.firstFree(x, y)).toEqual(expected);
      }
    });
    fc.assert(property);
  });

  it('fills a grid in the order of the rule, and then finds nothing', () => {
    const property = fc.property(anyBounds, near, near, (bounds, dx, dy) => {
      const world = new World({ bounds });
      const [x, y] = [bounds.left + dx, bounds.top + dy];
      for (let count = 0; count < bounds.width * bounds.height; count++) {
        const found = world.grid.firstFree(x, y);
        expect(found).toEqual(firstFreeByRule(world.grid, x, y));
        world.spawnAt(rock, found.x, found.y);
      }
      expect(world.grid.firstFree(x, y)).toBeUndefined();
    });
    fc.assert(property);
  });

  it('fills a room, then goes through its door, and never into a sealed one', () => {
    const { world } = drawnWorld(['.#...#.', '.#...#.', '.#.###.', '.#...#.']);
    const order = [];
    for (let free = world.grid.firstFree(4, 1); free; free = world.grid.firstFree(4, 1)) {
      order.push(`${free.x},${free.y}`);
      world.spawnAt(rock, free.x, free.y);
    }
    expect(order.slice(0, 4)).toEqual(['4,1', '4,0', '3,1', '3,0']);
    expect(drawing(world)).toEqual(['.#rrr#.', '.#rrr#.', '.#r###.', '.#rrr#.']);
  });

  it('finds nothing around a point between cells', () => {
    expect(drawnWorld(['..#', '...']).world.grid.firstFree(0.5, 0)).toBeUndefined();
  });

  it('finds the grid from a centre that is far away', () => {
    const { grid } = new World({ bounds: { width: 3, height: 3 } });
    expect(grid.firstFree(1e9, 1)).toEqual({ x: 2, y: 2 });
    expect(grid.firstFree(1, -1e9)).toEqual({ x: 2, y: 0 });
    expect(grid.firstFree(Number.POSITIVE_INFINITY, 1)).toBeUndefined();
  });

  it.each([
    ['despawned', (world, entity) => world.despawn(entity)],
    ['moved', (world, entity) => world.place(entity, 0, 0)],
    ['no longer solid', (world, entity) => world.remove(entity, Solid)],
  ])('goes back to a field whose occupant is %s', (_, vacate) => {
    const world = new World({ bounds: { width: 7, height: 7 } });
    for (let count = 0; count < 20; count++) {
      const { x, y } = world.grid.firstFree(3, 3);
      world.spawnAt(rock, x, y);
    }
    vacate(world, world.solidAt(4, 3));
    expect(world.grid.firstFree(3, 3)).toEqual({ x: 4, y: 3 });
  });
});
