import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { defineDerived } from '../../src/engine/ecs/derived.js';
import {
  defineComponent,
  definePrefab,
  defineQuery,
  field,
  Health,
  hashWorld,
  Inventory,
  Item,
  Motion,
  Name,
  Position,
  Solid,
  spawnManyOn,
  spawnOn,
  takeSnapshot,
  World,
  withValues,
} from '../../src/index.js';

const Mood = defineComponent('Mood', {
  fields: {
    kind: field.choice(['calm', 'angry']),
    isAwake: field.boolean(),
    pet: field.entity({ owned: true }),
  },
});
const rat = definePrefab('rat', [
  Solid,
  Motion,
  Mood,
  withValues(Health, { max: 3 }),
  withValues(Name, { text: 'Rat' }),
]);
const gem = definePrefab('gem', [Item]);
const mule = definePrefab('mule', [withValues(Inventory, { startsWith: [{ item: 'gem', count: 2 }] })]);
const rats = defineQuery(Position, Health, Mood, Name, Motion);

const emptyWorld = () => new World({ bounds: { width: 4, height: 4 }, prefabs: new Map([['gem', gem]]) });

function setUp() {
  const world = emptyWorld();
  const [first, gone, last] = world.spawnManyAt(rat, [0, 1, 2], [3, 3, 3]);
  world.despawn(gone);
  return { world, first, last };
}

describe('a batch', () => {
  it('has the rows of the matching entities, oldest first, and their values as numbers', () => {
    const { world, first, last } = setUp();
    world.set(last, Mood.kind, 'angry');
    const seen = world.batch(rats, (batch) => {
      return [...batch.rows].map((row) => [
        batch.entityAt(row),
        batch.read(Position.x)[row],
        batch.read(Mood.kind)[row],
      ]);
    });
    expect(seen).toEqual([
      [first, 0, 0],
      [last, 2, 1],
    ]);
  });

  it('has the same rows as the longest runs of neighbours, whoever has gone', () => {
    const gaps = fc.array(fc.tuple(fc.nat(1099), fc.nat(70)), { maxLength: 12 });
    fc.assert(
      fc.property(gaps, (stretches) => {
        const world = emptyWorld();
        const gems = world.spawnMany(gem, 1100);
        for (const [first, count] of stretches) {
          world.despawnMany(gems.slice(first, first + count));
          const { rows, runs } = world.batch(defineQuery(Item), (batch) => ({
            rows: [...batch.rows],
            runs: batch.runs,
          }));
          const spread = runs.flatMap(({ start, end }) =>
            Array.from({ length: end - start }, (_, at) => start + at),
          );
          expect(spread).toEqual(rows);
          expect(runs.filter(({ start }, index) => start === runs[index - 1]?.end)).toEqual([]);
        }
      }),
    );
  });

  it('writes what the world then reads, derived values included', () => {
    const { world, last } = setUp();
    const doubled = defineDerived([Health], (_, entity) => 2 * world.get(entity, Health.current));
    expect(world.derived(last, doubled)).toBe(6);
    world.batch(rats, (batch) => {
      batch.write(Health.current)[batch.rows[1]] = 1.5;
      batch.write(Mood.isAwake)[batch.rows[1]] = 1;
    });
    expect([world.get(last, Mood.isAwake), world.derived(last, doubled)]).toEqual([true, 3]);
  });

  it.each([
    ['a spawn', (world) => world.spawn(gem)],
    ['many spawns', (world) => world.spawnManyAt(rat, [0], [0])],
    ['a despawn', (world, entity) => world.despawn(entity)],
    ['many despawns', (world, entity) => world.despawnMany([entity])],
    ['an add', (world, entity) => world.add(entity, Health, { max: 9 })],
    ['a remove', (world, entity) => world.remove(entity, Position)],
    ['a change of type', (world, entity) => world.changeType(entity, gem)],
    ['a new grid', (world) => world.replaceGrid({})],
  ])('refuses %s while it is open, and allows it afterwards', (_, change) => {
    const { world, first } = setUp();
    const before = hashWorld(world);
    expect(() => world.batch(rats, () => change(world, first))).toThrow('inside world.batch');
    expect(hashWorld(world)).toBe(before);
    change(world, first);
    expect(hashWorld(world)).not.toBe(before);
  });

  it.each([
    [(batch) => batch.write(Position.x), 'use batch.move or world.place'],
    [(batch) => batch.write(Mood.pet), 'Mood.pet owns its entity'],
    [(batch) => batch.read(Name.text), 'Name.text is not kept as numbers'],
    [(batch) => batch.read(Item.code), 'its query does not require Item'],
    [(batch) => batch.read(Health), 'expected a field'],
    [
      (batch) => batch.move({ when: Mood.isAwake, x: Motion.toX, y: Motion.toY, whenBlocked: Mood.kind }),
      'Mood.kind must be a choice of sidestep',
    ],
    [
      (batch) =>
        batch.move({ when: Mood.isAwake, x: Health.max, y: Motion.toY, whenBlocked: Motion.whenBlocked }),
      'Health.max must be a field.int()',
    ],
  ])('says what is wrong with %s', (work, message) => {
    expect(() => setUp().world.batch(rats, work)).toThrow(message);
  });

  it('cannot be used after its callback', () => {
    const kept = setUp().world.batch(rats, (batch) => batch);
    expect(() => kept.read(Health.max)).toThrow('only inside the callback');
  });

  it.each([
    [Health.current, Number.NaN, 'Health.current must be a number, not NaN'],
    [Health.max, Number.POSITIVE_INFINITY, 'Health.max must be a number'],
    [Mood.kind, 2, 'Mood.kind must be one of calm, angry'],
  ])('leaves no value in a snapshot that could not be loaded (%#)', (target, value, message) => {
    const { world } = setUp();
    world.batch(rats, (batch) => {
      batch.write(target)[batch.rows[0]] = value;
    });
    expect(() => takeSnapshot(world)).toThrow(message);
  });
});

describe('bulk calls', () => {
  it('leave a world just as single calls do', () => {
    const wave = fc.record({
      prefab: fc.constantFrom(rat, gem, mule),
      cells: fc.array(fc.nat(15), { maxLength: 70, size: 'max' }),
      offGrid: fc.nat(20),
      doomed: fc.array(fc.nat(150), { maxLength: 200, size: 'max' }),
    });
    const property = fc.property(fc.array(wave, { maxLength: 6 }), (waves) => {
      const [bulk, single] = [emptyWorld(), emptyWorld()];
      for (const { prefab, cells, offGrid, doomed } of waves) {
        const [xs, ys] = [cells.map((cell) => cell % 4), cells.map((cell) => cell >> 2)];
        const born = xs.map((x, index) => spawnOn(single, prefab, x, ys[index]));
        expect(spawnManyOn(bulk, prefab, xs, ys)).toEqual(born);
        expect(bulk.spawnMany(prefab, offGrid)).toEqual(
          Array.from({ length: offGrid }, () => single.spawn(prefab)),
        );
        // Some are named twice, or are gone, or belong to another that is named.
        const entities = doomed
          .map((offset) => (born[0] ?? 50) - 40 + offset)
          .filter((entity) => entity !== bulk.root);
        bulk.despawnMany(entities);
        for (const entity of entities) single.despawn(entity);
        const seen = (world) => [world.all(rats), world.entitiesAt(1, 1), world.grid.firstFree(1, 1)];
        expect(seen(bulk)).toEqual(seen(single));
      }
      expect(hashWorld(bulk)).toBe(hashWorld(single));
    });
    fc.assert(property, { numRuns: 40 });
  });

  it.each([
    [(world) => world.spawnManyAt(rat, [0, 9], [0, 0]), '(9, 0) is not a cell'],
    [(world) => world.spawnManyAt(rat, [0, 1], [0]), 'of one length'],
    [(world) => world.spawnMany(rat, 1.5), 'cannot spawn 1.5'],
    [(world) => world.spawnMany(rat, 1e9), 'at most 10,000,000 entities'],
  ])('spawn nothing when one cannot be: %s', (spawn, message) => {
    const world = emptyWorld();
    expect(() => spawn(world)).toThrow(message);
    expect(hashWorld(world)).toBe(hashWorld(emptyWorld()));
  });
});
