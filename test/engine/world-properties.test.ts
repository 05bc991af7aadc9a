import { deepStrictEqual, strictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_ENTITY } from '../../src/engine/ecs/entity.js';
import { hashWorld } from '../../src/engine/ecs/hash.js';
import { restoreSnapshot, takeSnapshot } from '../../src/engine/ecs/snapshot.js';
import { anyActions, anyBounds, apply, COMPONENTS, Model, played, QUERIES } from '../support/world-model.js';

/** Holds `check` after each action, or after only some, which lets changes pile up in the caches. */
function holdsThroughout(check) {
  const property = fc.property(
    anyBounds,
    anyActions,
    fc.constantFrom(1, 4, 100),
    (bounds, actions, every) => {
      const model = new Model(bounds);
      for (const [index, action] of actions.entries()) {
        apply(model, action);
        if (index % every === 0) check(model);
      }
      check(model);
    },
  );
  fc.assert(property);
}

const plain = (value) => JSON.parse(JSON.stringify(value));

describe('a world, against a model with no archetype, cache or index', () => {
  it('gives each entity just its own components and values, whoever had its place before', () => {
    holdsThroughout(({ world, entities }) => {
      for (const [entity, expected] of entities) {
        const parts = COMPONENTS.map((component) => [component.schema.name, world.values(entity, component)]);
        deepStrictEqual(
          plain({ type: world.typeOf(entity), parts: Object.fromEntries(parts) }),
          plain(expected),
        );
      }
    });
  });

  it('answers each query with those that match, oldest first', () => {
    holdsThroughout((model) => {
      for (const query of QUERIES) {
        const expected = model.matching(query);
        strictEqual(model.world.count(query), expected.length);
        strictEqual(model.world.first(query), expected[0] ?? NO_ENTITY);
        deepStrictEqual(model.world.all(query), expected);
        deepStrictEqual([...model.world.each(query)], expected);
      }
    });
  });

  it('has a grid index that equals a scan', () => {
    holdsThroughout((model) => {
      const { left, top, width, height } = model.bounds;
      for (let y = top - 1; y <= top + height; y++) {
        for (let x = left - 1; x <= left + width; x++) {
          deepStrictEqual(model.world.entitiesAt(x, y), model.at(x, y));
          strictEqual(model.world.solidAt(x, y), model.solidsAt(x, y)[0] ?? NO_ENTITY);
          strictEqual(model.world.grid.isFree(x, y), model.isFree(x, y));
          strictEqual(model.world.grid.isWall(x, y), model.walls.has(`${x},${y}`));
        }
      }
    });
  });

  it('reads a despawned entity as gone for good', () => {
    const property = fc.property(anyBounds, anyActions, (bounds, actions) => {
      const model = new Model(bounds);
      const everyone = new Set();
      for (const action of actions) {
        apply(model, action);
        for (const entity of model.entities.keys()) everyone.add(entity);
      }
      const { world } = model;
      const before = hashWorld(world);
      for (const entity of [...everyone].filter((known) => !model.entities.has(known))) {
        expect(world.exists(entity)).toBe(false);
        expect(COMPONENTS.some((component) => world.has(entity, component))).toBe(false);
        expect(() => world.positionOf(entity)).toThrow('does not exist');
        world.despawn(entity);
      }
      expect(hashWorld(world)).toBe(before);
    });
    fc.assert(property);
  });

  it('never changes a list that it has handed out', () => {
    const property = fc.property(anyBounds, anyActions, (bounds, actions) => {
      const model = new Model(bounds);
      const lists = actions.map((action) => {
        apply(model, action);
        const query = QUERIES[action.y % QUERIES.length];
        return [model.world.all(query), model.matching(query)];
      });
      for (const [list, expected] of lists) deepStrictEqual(list, expected);
    });
    fc.assert(property);
  });

  it('lets a loop change anything, and visits those that matched at its start and still do', () => {
    const property = fc.property(
      anyBounds,
      anyActions,
      anyActions,
      fc.nat(QUERIES.length - 1),
      (bounds, before, inside, pick) => {
        const model = played(bounds, before);
        const query = QUERIES[pick];
        const waiting = model.matching(query);
        const nextDue = () => {
          while (waiting.length > 0 && !model.matching(query).includes(waiting[0])) waiting.shift();
          return waiting.shift();
        };
        const actions = [...inside];
        for (const entity of model.world.each(query)) {
          strictEqual(entity, nextDue());
          for (const action of actions.splice(0, 3)) apply(model, action);
        }
        strictEqual(nextDue(), undefined);
      },
    );
    fc.assert(property);
  });

  it('is the same with and without extra queries and searches', () => {
    const property = fc.property(anyBounds, anyActions, (bounds, actions) => {
      const changes = actions.filter(({ kind }) => kind !== 'read');
      const watched = new Model(bounds);
      for (const action of changes) {
        watched.world.all(QUERIES[action.x % QUERIES.length]);
        watched.world.grid.firstFree(bounds.left + 1, bounds.top + (action.y % 2));
        apply(watched, action);
      }
      strictEqual(hashWorld(watched.world), hashWorld(played(bounds, changes).world));
    });
    fc.assert(property);
  });

  it('restores from a snapshot to the same hash, and plays on alike', () => {
    const property = fc.property(anyBounds, anyActions, anyActions, (bounds, before, after) => {
      const [original, copy] = [played(bounds, before), played(bounds, before)];
      copy.world = restoreSnapshot(plain(takeSnapshot(original.world)), { components: COMPONENTS });
      strictEqual(hashWorld(copy.world), hashWorld(original.world));
      for (const action of after) for (const model of [original, copy]) apply(model, action);
      strictEqual(hashWorld(copy.world), hashWorld(original.world));
    });
    fc.assert(property, { numRuns: 50 });
  });
});
