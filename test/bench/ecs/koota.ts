import { createQuery, createWorld, getStore, Not, trait } from 'koota';
import * as rules from './rules.js';

const { COUNT, FRAGMENT, LETTERS, POPULATION, checksumOf, startOf } = rules;

const BY_LETTER = Object.fromEntries(LETTERS.map((letter) => [letter, trait({ value: startOf(letter) })]));
const { A, B, Z } = BY_LETTER;
const Data = trait({ value: 1 });

const named = (letters: string[]) => letters.map((letter) => BY_LETTER[letter]);
const FIVE = named(LETTERS.slice(0, 5));

const spawnMany = (world, traits, count: number) =>
  Array.from({ length: count }, () => world.spawn(...traits));
const totalOf = (world, kind) => world.query(kind).reduce((sum, entity) => sum + entity.get(kind).value, 0);

function jobOf(world, systems, traits) {
  return {
    run() {
      for (const { query, work } of systems) world.query(query).useStores(work);
    },
    checksum: () => checksumOf(traits.map((kind) => totalOf(world, kind))),
  };
}

function triple([{ value }], entities) {
  for (let index = 0; index < entities.length; index++) {
    const id = entities[index].id();
    value[id] = (value[id] * 3) & 0xffff;
  }
}

function swap([{ value: ones }, { value: others }], entities) {
  for (let index = 0; index < entities.length; index++) {
    const id = entities[index].id();
    const kept = ones[id];
    ones[id] = others[id];
    others[id] = kept;
  }
}

const tripling = (kind) => ({ query: createQuery(kind), work: triple });
const swapping = (pair) => ({ query: createQuery(...pair), work: swap });

export function packed() {
  const world = createWorld();
  spawnMany(world, FIVE, COUNT);
  return jobOf(world, FIVE.map(tripling), FIVE);
}

export function simple() {
  const world = createWorld();
  for (const kind of rules.SIMPLE_KINDS) spawnMany(world, named(kind), COUNT);
  return jobOf(world, rules.SWAPS.map(named).map(swapping), FIVE);
}

export function fragmented() {
  const world = createWorld();
  for (const kind of named(LETTERS)) spawnMany(world, [kind, Data], FRAGMENT);
  return jobOf(world, [Data, Z].map(tripling), [Data, Z]);
}

export function entityCycle() {
  const world = createWorld();
  const [withA, withB] = [createQuery(A), createQuery(B)];
  spawnMany(world, [A], COUNT);
  let seen = 0;
  return {
    run() {
      const { value } = getStore(world, A);
      for (const parent of world.query(withA)) world.spawn(B({ value: value[parent.id()] }));
      const children = world.query(withB);
      seen += children.length;
      for (const entity of children) entity.destroy();
    },
    checksum: () => checksumOf([seen, world.query(withB).length]),
  };
}

export function addRemove() {
  const world = createWorld();
  const [withA, withB] = [createQuery(A), createQuery(B)];
  spawnMany(world, [A], COUNT);
  let seen = 0;
  return {
    run() {
      for (const entity of world.query(withA)) entity.add(B);
      const bearers = world.query(withB);
      seen += bearers.length;
      for (const entity of bearers) entity.remove(B);
    },
    checksum: () => checksumOf([seen, world.query(withB).length]),
  };
}

function hurt([{ value: health }, { value: poison }], entities) {
  for (let index = 0; index < entities.length; index++) {
    const id = entities[index].id();
    health[id] -= poison[id];
  }
}

function heal([{ value: health }], entities) {
  for (let index = 0; index < entities.length; index++) health[entities[index].id()] += 1;
}

export function statuses() {
  const world = createWorld();
  const [withBoth, withOnlyA] = [createQuery(A, B), createQuery(A, Not(B))];
  const roster = spawnMany(world, [A], POPULATION);
  const outbreak = new rules.Outbreak();
  return {
    run() {
      const { cured, poisoned } = outbreak.advance();
      for (const member of cured) roster[member].remove(B);
      for (const member of poisoned) roster[member].add(B);
      world.query(withBoth).useStores(hurt);
      world.query(withOnlyA).useStores(heal);
    },
    checksum: () => checksumOf([totalOf(world, A)]),
  };
}
