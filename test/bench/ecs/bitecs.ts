import * as ecs from 'bitecs';
import * as rules from './rules.js';

const { addComponent, addEntity, commitRemovals, Not, registerQuery, removeComponent, removeEntity } = ecs;
const { COUNT, FRAGMENT, LETTERS, POPULATION, checksumOf, startOf } = rules;

/** A world with typed-array stores of the final size. */
function setUp(capacity: number) {
  const world = ecs.createWorld();
  const define = (start: number) => ({ start, value: new Int32Array(capacity + 1) });
  const parts = Object.fromEntries(LETTERS.map((letter) => [letter, define(startOf(letter))]));
  parts.Data = define(1);
  const spawnMany = (names: string[], count: number) => {
    return Array.from({ length: count }, () => {
      const id = addEntity(world);
      for (const name of names) {
        addComponent(world, id, parts[name]);
        parts[name].value[id] = parts[name].start;
      }
      return id;
    });
  };
  const totalOf = (name: string) =>
    [...ecs.query(world, [parts[name]])].reduce((sum, id) => sum + parts[name].value[id], 0);
  const jobOf = (systems, names: string[]) => ({
    run() {
      for (const system of systems) system();
    },
    checksum: () => checksumOf(names.map(totalOf)),
  });
  return { world, parts, spawnMany, totalOf, jobOf };
}

function tripling(world, component) {
  const query = registerQuery(world, [component]);
  return () => {
    const ids = query.dense;
    const { value } = component;
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index];
      value[id] = (value[id] * 3) & 0xffff;
    }
  };
}

function swapping(world, one, other) {
  const query = registerQuery(world, [one, other]);
  return () => {
    const ids = query.dense;
    const ones = one.value;
    const others = other.value;
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index];
      const kept = ones[id];
      ones[id] = others[id];
      others[id] = kept;
    }
  };
}

const FIVE = LETTERS.slice(0, 5);

export function packed() {
  const { world, parts, spawnMany, jobOf } = setUp(COUNT);
  spawnMany(FIVE, COUNT);
  return jobOf(
    FIVE.map((name) => tripling(world, parts[name])),
    FIVE,
  );
}

export function simple() {
  const { world, parts, spawnMany, jobOf } = setUp(4 * COUNT);
  for (const kind of rules.SIMPLE_KINDS) spawnMany(kind, COUNT);
  return jobOf(
    rules.SWAPS.map(([one, other]) => swapping(world, parts[one], parts[other])),
    FIVE,
  );
}

export function fragmented() {
  const { world, parts, spawnMany, jobOf } = setUp(LETTERS.length * FRAGMENT);
  for (const letter of LETTERS) spawnMany([letter, 'Data'], FRAGMENT);
  return jobOf([tripling(world, parts.Data), tripling(world, parts.Z)], ['Data', 'Z']);
}

export function entityCycle() {
  const { world, parts, spawnMany } = setUp(2 * COUNT);
  const { A, B } = parts;
  const [withA, withB] = [registerQuery(world, [A]), registerQuery(world, [B])];
  spawnMany(['A'], COUNT);
  let seen = 0;
  return {
    run() {
      for (const parent of withA.dense) {
        const id = addEntity(world);
        addComponent(world, id, B);
        B.value[id] = A.value[parent];
      }
      seen += withB.dense.length;
      for (const id of withB.dense) removeEntity(world, id);
      commitRemovals(world);
    },
    checksum: () => checksumOf([seen, withB.dense.length]),
  };
}

export function addRemove() {
  const { world, parts, spawnMany } = setUp(COUNT);
  const { A, B } = parts;
  const [withA, withB] = [registerQuery(world, [A]), registerQuery(world, [B])];
  spawnMany(['A'], COUNT);
  let seen = 0;
  return {
    run() {
      for (const id of withA.dense) {
        addComponent(world, id, B);
        B.value[id] = B.start;
      }
      seen += withB.dense.length;
      for (const id of withB.dense) removeComponent(world, id, B);
      commitRemovals(world);
    },
    checksum: () => checksumOf([seen, withB.dense.length]),
  };
}

export function statuses() {
  const { world, parts, spawnMany, totalOf } = setUp(POPULATION);
  const { A, B } = parts;
  const [withBoth, withOnlyA] = [registerQuery(world, [A, B]), registerQuery(world, [A, Not(B)])];
  const roster = spawnMany(['A'], POPULATION);
  const outbreak = new rules.Outbreak();
  return {
    run() {
      const { cured, poisoned } = outbreak.advance();
      const health = A.value;
      const poison = B.value;
      for (const member of cured) removeComponent(world, roster[member], B);
      for (const member of poisoned) {
        addComponent(world, roster[member], B);
        poison[roster[member]] = B.start;
      }
      commitRemovals(world);
      let ids = withBoth.dense;
      for (let index = 0; index < ids.length; index++) health[ids[index]] -= poison[ids[index]];
      ids = withOnlyA.dense;
      for (let index = 0; index < ids.length; index++) health[ids[index]] += 1;
    },
    checksum: () => checksumOf([totalOf('A')]),
  };
}
