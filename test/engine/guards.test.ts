import { describe, expect, it } from 'vitest';
import {
  defineComponent,
  definePrefab,
  field,
  giveItem,
  hashWorld,
  Inventory,
  itemsOf,
  Position,
  takeSnapshot,
  World,
} from '../../src/index.js';

const Diary = defineComponent('Diary', {
  fields: {
    pages: field.int(),
    lines: field.list(field.text()),
    stops: field.list(field.record({ x: field.int(), y: field.int({ default: 7 }) })),
    tally: field.table(field.int()),
  },
});
const writer = definePrefab('writer', [Diary, Inventory]);

function setUp() {
  const world = new World({ bounds: { width: 4, height: 4 } });
  return { world, entity: world.spawnAt(writer, 0, 0) };
}

describe('a field', () => {
  it.each([
    ['pages', 0.5, 'Diary.pages must be a whole number, not 0.5'],
    ['pages', 3e9, 'Diary.pages must be within ±2147483647, not 3000000000'],
    ['lines', null, 'Diary.lines must be a list, not null'],
    ['lines', [1], 'Diary.lines must be text, not 1'],
    ['stops', [{ x: 3.5 }], 'Diary.stops.x must be a whole number, not 3.5'],
    ['stops', [{ z: 1 }], 'Diary.stops has no field "z"'],
    ['tally', { rats: 'two' }, 'Diary.tally.rats must be a whole number, not two'],
  ])('refuses what a save could not hold: %s as %j', (name, value, message) => {
    const { world, entity } = setUp();
    const before = hashWorld(world);
    expect(() => world.set(entity, Diary[name], value)).toThrow(message);
    expect(hashWorld(world)).toBe(before);
  });

  it('keeps its own copy of a list, which nobody can change', () => {
    const { world, entity } = setUp();
    expect(() => world.get(entity, Diary.lines).push('shared')).toThrow(TypeError);
    const stops = [{ x: 1 }];
    world.set(entity, Diary.stops, stops);
    stops[0].x = 2;
    expect(world.get(entity, Diary.stops)).toEqual([{ x: 1, y: 7 }]);
    expect(() => world.get(entity, Diary.stops)[0].x++).toThrow(TypeError);
  });
});

describe('a world', () => {
  it.each([{ width: -100, height: 50 }, { width: 2.5 }, { top: Number.NaN }, { width: 1e6, height: 1e6 }])(
    'refuses the bounds %j, and leaves its entities where they are',
    (bounds) => {
      const { world, entity } = setUp();
      expect(() => new World({ bounds })).toThrow('a grid cannot have');
      expect(() => world.replaceGrid(bounds)).toThrow('a grid cannot have');
      expect(world.entitiesAt(0, 0)).toEqual([entity]);
    },
  );

  it('refuses a wall between fields, and a die with more sides than its generator has numbers', () => {
    const { world } = setUp();
    expect(() => world.grid.addWall(0, 0.5)).toThrow('(0, 0.5) is not a cell');
    expect(() => world.random.draw(2 ** 32 + 1)).toThrow('cannot draw');
  });

  it('stops a population at its limit, and has room again after a despawn', () => {
    const world = new World({ entityLimit: 1200 });
    const [first] = world.spawnMany(writer, 1199);
    expect(() => world.spawn(writer)).toThrow('a world holds at most 1,200 entities');
    world.despawn(first);
    expect(world.exists(world.spawn(writer))).toBe(true);
  });

  it.each(['Diary', 'Position'])('plays with a second component named %s, but takes no snapshot', (name) => {
    const { world } = setUp();
    const namesake = defineComponent(name, { fields: { depth: field.int({ default: 4 }) } });
    world.add(world.root, namesake);
    expect(world.get(world.root, namesake.depth)).toBe(4);
    expect(() => takeSnapshot(world)).toThrow(`two components are named "${name}"`);
    world.remove(world.root, namesake);
    expect(takeSnapshot(world).entities).toHaveLength(2);
  });

  it('lifts an item that is given off the grid, and lists it once', () => {
    const { world, entity } = setUp();
    const coin = world.spawnAt(definePrefab('coin', []), 1, 1);
    giveItem(world, entity, coin);
    giveItem(world, entity, coin);
    expect(itemsOf(world, entity)).toEqual([coin]);
    expect(world.has(coin, Position)).toBe(false);
  });
});
