import { type Batch, defineComponent, definePrefab, defineQuery, field, World } from '../../../src/index.js';
import * as rules from './rules.js';

const { COUNT, FRAGMENT, LETTERS, POPULATION, checksumOf, startOf } = rules;

const define = (name: string, start: number) => {
  return defineComponent(name, { fields: { value: field.int({ default: start }) } });
};
const BY_LETTER = Object.fromEntries(LETTERS.map((letter) => [letter, define(letter, startOf(letter))]));
const { A, B, Z } = BY_LETTER;
const Data = define('Data', 1);

const prefabOf = (components) => definePrefab('thing', components);

function totalOf(world: World, component) {
  return world
    .all(defineQuery(component))
    .reduce((sum, entity) => sum + world.get(entity, component.value), 0);
}

function jobOf(world: World, systems, components) {
  return {
    run() {
      for (const { query, work } of systems) world.batch(query, work);
    },
    checksum: () => checksumOf(components.map((component) => totalOf(world, component))),
  };
}

function tripling(component) {
  const work = (batch: Batch) => {
    const values = batch.write(component.value);
    for (const { start, end } of batch.runs) {
      for (let row = start; row < end; row++) values[row] = (values[row] * 3) & 0xffff;
    }
  };
  return { query: defineQuery(component), work };
}

function swapping([one, other]) {
  const work = (batch: Batch) => {
    const ones = batch.write(one.value);
    const others = batch.write(other.value);
    for (const { start, end } of batch.runs) {
      for (let row = start; row < end; row++) {
        const kept = ones[row];
        ones[row] = others[row];
        others[row] = kept;
      }
    }
  };
  return { query: defineQuery(one, other), work };
}

const named = (letters: string[]) => letters.map((letter) => BY_LETTER[letter]);
const FIVE = named(LETTERS.slice(0, 5));

export function packed() {
  const world = new World();
  world.spawnMany(prefabOf(FIVE), COUNT);
  return jobOf(world, FIVE.map(tripling), FIVE);
}

export function simple() {
  const world = new World();
  for (const kind of rules.SIMPLE_KINDS) world.spawnMany(prefabOf(named(kind)), COUNT);
  return jobOf(world, rules.SWAPS.map(named).map(swapping), FIVE);
}

export function fragmented() {
  const world = new World();
  for (const component of named(LETTERS)) world.spawnMany(prefabOf([component, Data]), FRAGMENT);
  return jobOf(world, [Data, Z].map(tripling), [Data, Z]);
}

const withA = defineQuery(A);
const withB = defineQuery(B);
const withBoth = defineQuery(A, B);
const withOnlyA = defineQuery(A).without(B);

export function entityCycle() {
  const world = new World();
  const child = prefabOf([B]);
  world.spawnMany(prefabOf([A]), COUNT);
  let seen = 0;
  return {
    run() {
      for (const parent of world.all(withA))
        world.set(world.spawn(child), B.value, world.get(parent, A.value));
      const children = world.all(withB);
      seen += children.length;
      for (const entity of children) world.despawn(entity);
    },
    checksum: () => checksumOf([seen, world.count(withB)]),
  };
}

export function addRemove() {
  const world = new World();
  world.spawnMany(prefabOf([A]), COUNT);
  let seen = 0;
  return {
    run() {
      for (const entity of world.all(withA)) world.add(entity, B);
      const bearers = world.all(withB);
      seen += bearers.length;
      for (const entity of bearers) world.remove(entity, B);
    },
    checksum: () => checksumOf([seen, world.count(withB)]),
  };
}

function hurt(batch: Batch) {
  const { rows } = batch;
  const health = batch.write(A.value);
  const poison = batch.read(B.value);
  for (let index = 0; index < rows.length; index++) health[rows[index]] -= poison[rows[index]];
}

function heal(batch: Batch) {
  const health = batch.write(A.value);
  for (const { start, end } of batch.runs) {
    for (let row = start; row < end; row++) health[row] += 1;
  }
}

export function statuses() {
  const world = new World();
  const roster = world.spawnMany(prefabOf([A]), POPULATION);
  const outbreak = new rules.Outbreak();
  return {
    run() {
      const { cured, poisoned } = outbreak.advance();
      for (const member of cured) world.remove(roster[member], B);
      for (const member of poisoned) world.add(roster[member], B);
      world.batch(withBoth, hurt);
      world.batch(withOnlyA, heal);
    },
    checksum: () => checksumOf([totalOf(world, A)]),
  };
}
