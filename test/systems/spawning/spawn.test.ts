import { describe, expect, it } from 'vitest';
import { Inventory, Item, Solid, SpawnOnDeath } from '../../../src/components/index.js';
import { withValues } from '../../../src/engine/ecs/component.js';
import { NO_ENTITY } from '../../../src/engine/ecs/entity.js';
import { definePrefab } from '../../../src/engine/ecs/prefab.js';
import { World } from '../../../src/engine/ecs/world.js';
import { itemsOf } from '../../../src/systems/items/inventory.js';
import { spawnNear, spawnOn, spawnOnDeath } from '../../../src/systems/spawning/spawn.js';
import { drawing, drawnWorld } from '../../support/drawn-world.js';

const imp = definePrefab('imp', [Solid]);
const gem = definePrefab('gem', [Item]);
const thief = definePrefab('thief', [withValues(Inventory, { startsWith: [{ item: 'gem', count: 2 }] })]);
const nest = definePrefab('nest', [Solid, withValues(SpawnOnDeath, { entity: 'imp', count: 5 })]);
const prefabs = new Map([imp, gem].map((prefab) => [prefab.name, prefab]));

const corridor = () => new World({ bounds: { width: 3, height: 1 }, prefabs });

describe('spawnOn', () => {
  it('gives each newcomer its own items, which go with it', () => {
    const world = corridor();
    const first = spawnOn(world, thief, 0, 0);
    const firstItems = itemsOf(world, first);
    world.despawn(first);
    const second = spawnOn(world, thief, 0, 0);
    expect(firstItems.map((item) => world.exists(item))).toEqual([false, false]);
    expect(itemsOf(world, second).map((item) => world.typeOf(item))).toEqual(['gem', 'gem']);
  });

  it.each([3, -1, 0.5, Number.NaN, '1', undefined])('refuses the column %s', (x) => {
    expect(() => spawnOn(corridor(), imp, x, 0)).toThrow('is not a cell of the grid');
  });
});

describe('spawnNear', () => {
  it('fills the field, then its rings clockwise from north, around walls', () => {
    const { world } = drawnWorld(['.....', '...#.', '.....', '.....']);
    for (const name of 'abcdefghij') spawnNear(world, definePrefab(name, [Solid]), 2, 2);
    expect(drawing(world)).toEqual(['..ij.', '.hb#.', '.gac.', '.fed.']);
  });

  it('spawns nothing on a full grid', () => {
    const { world } = drawnWorld(['a#']);
    expect(spawnNear(world, imp, 0, 0)).toBe(NO_ENTITY);
    expect(drawing(world)).toEqual(['a#']);
  });
});

describe('spawnOnDeath', () => {
  it('leaves as many as there is room for', () => {
    const world = corridor();
    const newcomers = spawnOnDeath(world, spawnOn(world, nest, 1, 0), { x: 1, y: 0 });
    expect(newcomers.map((newcomer) => world.positionOf(newcomer).x)).toEqual([2, 0]);
  });
});
