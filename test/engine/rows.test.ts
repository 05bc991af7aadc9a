import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Health, Motion, Name, Solid } from '../../src/components/index.js';
import { defineComponent, withValues } from '../../src/engine/ecs/component.js';
import { definePrefab } from '../../src/engine/ecs/prefab.js';
import { defineQuery } from '../../src/engine/ecs/query.js';
import { restoreSnapshot, snapshotOf, takeSnapshot } from '../../src/engine/ecs/snapshot.js';
import { World } from '../../src/engine/ecs/world.js';

// What takes more entities than the model's worlds have: columns that grow, and rows that are closed up.

const rat = definePrefab('rat', [withValues(Health, { max: 3 }), withValues(Name, { text: 'Rat' })]);
const living = defineQuery(Health);

const spawnRats = (world, count) => Array.from({ length: count }, () => world.spawn(rat));

describe('rows and columns', () => {
  it('give a newcomer nothing of the last life in its place', () => {
    const world = new World();
    const [hurt, hardened] = spawnRats(world, 2);
    world.set(hurt, Health.current, 1);
    world.add(hardened, Solid);
    world.despawn(hurt);
    world.despawn(hardened);
    for (const newcomer of spawnRats(world, 2)) {
      expect(world.values(newcomer, Health)).toEqual({ max: 3, current: 3 });
      expect(world.has(newcomer, Solid)).toBe(false);
    }
    expect([world.exists(hurt), world.exists(hardened)]).toEqual([false, false]);
  });

  it('give a component to one entity, or take it away, and leave its siblings alone', () => {
    const world = new World();
    const [hardened, nameless, plain] = spawnRats(world, 3);
    world.add(hardened, Solid);
    world.remove(nameless, Name);
    const [late] = spawnRats(world, 1);
    world.add(late, Solid);
    const namesOf = (entity) => Object.keys(snapshotOf(world, entity).components).join();
    expect([hardened, nameless, plain, late].map(namesOf)).toEqual([
      'Health,Name,Solid',
      'Health',
      'Health,Name',
      'Health,Name,Solid',
    ]);
  });

  it('keep every value while the world grows to thousands', () => {
    const world = new World();
    const rats = Array.from({ length: 11_000 }, () => {
      const entity = world.spawn(rat);
      world.set(entity, Health.current, entity);
      return entity;
    });
    expect(rats.map((entity) => world.get(entity, Health.current))).toEqual(rats);
    expect(new Set(rats.map((entity) => world.get(entity, Name.text)))).toEqual(new Set(['Rat']));
  });

  it('find each of the few survivors of a long game, whichever of them goes next', () => {
    const survivor = fc.record({ mayflies: fc.nat(100), rank: fc.nat() });
    const property = fc.property(fc.array(survivor, { minLength: 50, maxLength: 60 }), (plans) => {
      const world = new World();
      const survivors = plans.map(({ mayflies, rank }) => {
        for (let count = 0; count < mayflies; count++) world.despawn(world.spawn(rat));
        return { entity: world.spawn(rat), rank };
      });
      const doomed = survivors.toSorted((a, b) => a.rank - b.rank).map(({ entity }) => entity);
      for (const [index, entity] of doomed.entries()) {
        expect(doomed.filter((other) => world.exists(other))).toEqual(doomed.slice(index));
        world.despawn(entity);
      }
    });
    fc.assert(property, { numRuns: 20 });
  });

  it('keep every kind of value through close-ups and a snapshot, and start newcomers blank', () => {
    const walker = definePrefab('walker', [...rat.parts, Motion]);
    const wave = fc.record({
      births: fc.integer({ min: 40, max: 150 }),
      spared: fc.integer({ min: 3, max: 30 }),
    });
    const property = fc.property(fc.array(wave, { minLength: 5, maxLength: 8 }), (waves) => {
      const world = new World();
      for (const { births, spared } of waves) {
        for (const entity of Array.from({ length: births }, () => world.spawn(walker))) {
          expect(world.get(entity, Motion.dx)).toBe(0);
          world.add(entity, Motion, { dx: entity, proposed: entity % 2 === 0, whenBlocked: 'enter' });
          world.set(entity, Health.current, entity / 4);
          world.set(entity, Name.text, `Rat ${entity}`);
          if (entity % spared !== 0) world.despawn(entity);
        }
      }
      const snapshot = takeSnapshot(world);
      expect(world.rows.end).toBeLessThan(snapshot.nextId);
      for (const each of [world, restoreSnapshot(snapshot, { components: [Health, Name, Motion] })]) {
        const fields = [Motion.dx, Motion.proposed, Motion.whenBlocked, Health.current, Name.text];
        const survivors = world.all(living);
        expect(survivors.map((entity) => fields.map((field) => each.get(entity, field)))).toEqual(
          survivors.map((entity) => [entity, entity % 2 === 0, 'enter', entity / 4, `Rat ${entity}`]),
        );
      }
    });
    fc.assert(property, { numRuns: 20 });
  });

  it('stay as few as a long game needs at once', () => {
    const world = new World();
    const rats = spawnRats(world, 1000);
    for (let turn = 0; turn < 30_000; turn++) {
      world.despawn(rats[(turn * 7) % 1000]);
      rats[(turn * 7) % 1000] = world.spawn(rat);
    }
    expect(world.rows.capacity).toBeLessThan(2600);
  });

  it('answer anyOf among more components than fit one word of bitecs', () => {
    const tags = Array.from({ length: 70 }, (_, index) => defineComponent(`Tag${index}`));
    const world = new World();
    const rats = spawnRats(world, 70);
    for (const [index, entity] of rats.entries()) world.add(entity, tags[index]);
    const query = living.anyOf(tags[1], tags[40], tags[69]).without(tags[68]);
    expect(world.all(query)).toEqual([rats[1], rats[40], rats[69]]);
    world.add(rats[0], tags[69]);
    world.add(rats[1], tags[68]);
    expect(world.all(query)).toEqual([rats[0], rats[40], rats[69]]);
  });

  it('keep an old world right while later ones bring components without end', () => {
    const old = new World();
    const rats = spawnRats(old, 2);
    for (let index = 0; index < 400; index++) {
      const [world, Fad] = [new World(), defineComponent('Fad')];
      world.add(world.spawn(rat), Fad);
      expect(world.count(defineQuery(Fad, Health))).toBe(1);
    }
    expect(new World().rows.archetypes).not.toBe(old.rows.archetypes);
    rats.push(old.spawn(rat));
    old.despawn(rats.shift());
    expect(old.all(living)).toEqual(rats);
  });

  it('skip nobody in a loop that despawns as it goes', () => {
    const world = new World();
    const rats = spawnRats(world, 700);
    const visited = [];
    for (const entity of world.each(living)) {
      visited.push(entity);
      world.despawn(entity);
    }
    expect(visited).toEqual(rats);
    expect(world.all(living)).toEqual([]);
  });

  it('keep values through growth in the middle of a loop', () => {
    const property = fc.property(fc.integer({ min: 1, max: 40 }), fc.nat(60), (count, litter) => {
      const world = new World();
      const parents = spawnRats(world, count);
      for (const parent of world.each(living)) {
        world.set(parent, Health.current, parent + 0.5);
        spawnRats(world, litter);
        world.set(parent, Name.text, `Rat ${parent}`);
      }
      const values = parents.map((parent) => [
        world.get(parent, Health.current),
        world.get(parent, Name.text),
      ]);
      expect(values).toEqual(parents.map((parent) => [parent + 0.5, `Rat ${parent}`]));
      expect(world.count(living)).toBe(count * (litter + 1));
    });
    fc.assert(property, { numRuns: 30 });
  });

  it('keep a query right through waves of births and deaths, read or not', () => {
    const wave = fc.record({
      births: fc.nat(600),
      spared: fc.integer({ min: 1, max: 400 }),
      reads: fc.boolean(),
    });
    const property = fc.property(fc.array(wave, { maxLength: 8 }), (waves) => {
      const world = new World();
      let expected = [...world.all(living)];
      for (const { births, spared, reads } of waves) {
        expected.push(...spawnRats(world, births));
        for (const entity of expected) if (entity % spared !== 0) world.despawn(entity);
        expected = expected.filter((entity) => entity % spared === 0);
        if (!reads) continue;
        expect([world.first(living), world.count(living)]).toEqual([expected[0] ?? 0, expected.length]);
        expect(world.all(living)).toEqual(expected);
      }
      expect(world.all(living)).toEqual(expected);
    });
    fc.assert(property, { numRuns: 40 });
  });
});
