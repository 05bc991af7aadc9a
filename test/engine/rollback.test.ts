import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Health, Solid } from '../../src/components/index.js';
import { defineDerived } from '../../src/engine/ecs/derived.js';
import { hashParts, hashWorld } from '../../src/engine/ecs/hash.js';
import { definePrefab } from '../../src/engine/ecs/prefab.js';
import { defineQuery } from '../../src/engine/ecs/query.js';
import { takeSnapshot } from '../../src/engine/ecs/snapshot.js';
import { World } from '../../src/engine/ecs/world.js';
import { plainHashParts } from '../support/plain-hash.js';
import { anyEdits, Bag, EDITED_COMPONENTS, edit } from '../support/world-edits.js';
import { Mark, QUERIES } from '../support/world-model.js';

const newWorld = () => new World({ bounds: { left: -1, width: 5, height: 4 } });
const label = defineDerived(
  [Mark],
  (world, entity) => `${world.typeOf(entity)} ${world.values(entity, Mark)?.note}`,
);

/** The state, and what each of the world's caches and indexes says of it. */
function everythingIn(world) {
  const snapshot = takeSnapshot(world);
  const cells = Array.from({ length: world.grid.size }, (_, cell) => world.grid.pointOf(cell));
  return {
    snapshot,
    existing: Array.from({ length: snapshot.nextId + 50 }, (_, entity) => world.exists(entity)),
    queries: QUERIES.map((query) => world.all(query)),
    cells: cells.map(({ x, y }) => [world.entitiesAt(x, y), world.solidAt(x, y), world.grid.firstFree(x, y)]),
    labels: snapshot.entities.map(({ id }) => world.derived(id, label)),
  };
}

/** Plays edits among checkpoints, and calls `check` with the edits that no rollback has taken back. */
function playWithCheckpoints(steps, check) {
  const world = newWorld();
  const open = [];
  const kept = [];
  for (const step of steps) {
    const at = step.a % open.length;
    if (step.kind === 'checkpoint') open.push({ checkpoint: world.checkpoint(), length: kept.length });
    else if (step.kind === 'release') open.splice(at, 1)[0]?.checkpoint.release();
    else if (step.kind === 'check') check(world, kept);
    else if (step.kind !== 'rollback') {
      edit(world, step);
      kept.push(step);
    } else if (open.length > 0) {
      open[at].checkpoint.rollback();
      kept.length = open[at].length;
      open.length = at + 1;
    }
  }
  check(world, kept);
}

const anySteps = anyEdits(
  'checkpoint',
  'checkpoint',
  'checkpoint',
  'rollback',
  'rollback',
  'release',
  'check',
);

describe('a checkpoint', () => {
  it('leaves a world just as if the edits since had never been made', () => {
    const property = fc.property(anySteps, (steps) =>
      playWithCheckpoints(steps, (world, kept) => {
        const twin = newWorld();
        for (const step of kept) edit(twin, step);
        deepStrictEqual(everythingIn(world), everythingIn(twin));
      }),
    );
    fc.assert(property, { numRuns: 200 });
  });

  it('gives a despawned item back to its owner, who loses it when it is placed', () => {
    const world = newWorld();
    const [owner, item] = world.spawnMany(definePrefab('bag', [Bag]), 2);
    world.set(owner, Bag.items, [item]);
    const before = world.checkpoint();
    world.despawn(item);
    before.rollback();
    world.place(item, 0, 0);
    expect(world.get(owner, Bag.items)).toEqual([]);
  });

  it('does not stop the rows from closing up', () => {
    const world = newWorld();
    const [first] = world.spawnMany(definePrefab('rock', [Solid]), 10);
    const hash = hashWorld(world);
    const before = world.checkpoint();
    world.despawn(first);
    const spark = definePrefab('spark', [Mark]);
    for (let count = 0; count < 10_000; count++) world.despawn(world.spawn(spark));
    expect(world.rows.capacity).toBeLessThan(200);
    before.rollback();
    expect([world.exists(first), hashWorld(world)]).toEqual([true, hash]);
  });

  it('cannot be used once it is released, or after a rollback to an older one', () => {
    const world = newWorld();
    const [older, newer] = [world.checkpoint(), world.checkpoint()];
    older.rollback();
    expect(() => newer.rollback()).toThrow('rolled back to before it');
    older.release();
    expect(() => older.rollback()).toThrow('has been released');
    expect(world.rows.tracker).toBeUndefined();
  });

  it('cannot be made or rolled back inside a batch', () => {
    const world = newWorld();
    const before = world.checkpoint();
    expect(() => world.batch(defineQuery(Health), () => world.checkpoint())).toThrow('inside world.batch');
    expect(() => world.batch(defineQuery(Health), () => before.rollback())).toThrow('inside world.batch');
  });
});

describe('hashes that follow what has changed', () => {
  it('equal those of a plain pass over the whole world', () => {
    const property = fc.property(anySteps, (steps) =>
      playWithCheckpoints(steps, (world) =>
        deepStrictEqual(hashParts(world), plainHashParts(world, EDITED_COMPONENTS)),
      ),
    );
    fc.assert(property, { numRuns: 200 });
  });

  it('stay right when unchanged rows are skipped after many different changes before them', () => {
    const world = newWorld();
    const entities = world.spawnMany(definePrefab('coin', [Mark]), 200);
    world.set(entities[150], Mark.note, 'pièce 金');
    for (let level = 0; level < 400; level++) {
      world.set(entities[0], Mark.level, level);
      deepStrictEqual(hashParts(world), plainHashParts(world, [Mark]));
    }
  });
});
