import { describe, expect, it } from 'vitest';
import {
  defineComponent,
  definePrefab,
  defineQuery,
  field,
  giveItem,
  Health,
  Inventory,
  Item,
  itemsOf,
  Motion,
  NO_ENTITY,
  restoreSnapshot,
  Solid,
  takeSnapshot,
  World,
  withValues,
} from '../../src/index.js';

const Hand = defineComponent('Hand', { fields: { holds: field.entity({ owned: true }) } });
const mule = definePrefab('mule', [Inventory, Hand, Solid, withValues(Health, { max: 5 })]);
const ghost = definePrefab('ghost', [Inventory, Motion, withValues(Health, { max: 2 })]);

function setUp() {
  const world = new World({ bounds: { width: 3, height: 1 } });
  const [first, second] = world.spawnManyAt(mule, [0, 1], [0, 0]);
  const [gem, sword] = world.spawnMany(definePrefab('item', [Item]), 2);
  giveItem(world, first, gem);
  world.set(first, Hand.holds, sword);
  return { world, first, second, gem, sword };
}

describe('an owned entity', () => {
  const restored = (world) =>
    restoreSnapshot(takeSnapshot(world), {
      components: mule.parts.map((part) => part.component).concat(Item),
    });

  it.each([
    ['in play', (world) => world],
    ['after a snapshot', restored],
  ])('leaves its owner when it is given on or placed, %s', (_, reopen) => {
    const { first, second, gem, sword, ...scene } = setUp();
    const world = reopen(scene.world);
    giveItem(world, second, sword);
    world.place(gem, 2, 0);
    expect([itemsOf(world, first), world.get(first, Hand.holds)]).toEqual([[], NO_ENTITY]);
    world.despawn(first);
    expect([itemsOf(world, second), world.entitiesAt(2, 0)]).toEqual([[sword], [gem]]);
  });

  it('leaves an owner that had it from its prefab', () => {
    const { world, second, gem } = setUp();
    const heir = world.spawn(definePrefab('heir', [withValues(Inventory, { items: [gem] })]));
    giveItem(world, second, gem);
    expect(itemsOf(world, heir)).toEqual([]);
  });

  it('goes with its owner', () => {
    const { world, first, gem, sword } = setUp();
    world.despawn(first);
    expect([world.exists(gem), world.exists(sword)]).toEqual([false, false]);
  });
});

describe('a change of type', () => {
  it('keeps the serial, the place and the age, and starts all else afresh', () => {
    const { world, first, second, gem, sword } = setUp();
    const queries = [defineQuery(Health), defineQuery(Solid), defineQuery(Motion)];
    expect(queries.map((query) => world.count(query))).toEqual([2, 2, 0]);
    world.changeType(first, ghost);
    expect([world.typeOf(first), world.get(first, Health.current)]).toEqual(['ghost', 2]);
    expect(queries.map((query) => world.all(query))).toEqual([[first, second], [second], [first]]);
    expect([world.entitiesAt(0, 0), world.grid.isFree(0, 0)]).toEqual([[first], true]);
    expect([world.exists(gem), world.exists(sword)]).toEqual([false, false]);
  });

  it('leaves alone the components that it is told to keep', () => {
    const { world, first, gem, sword } = setUp();
    world.changeType(first, ghost, [Inventory, Hand, Item]);
    expect([itemsOf(world, first), world.get(first, Hand.holds)]).toEqual([[gem], sword]);
    expect([world.exists(sword), world.has(first, Item)]).toEqual([true, false]);
  });
});
