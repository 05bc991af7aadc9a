import { World } from 'piecs';
import { liveQuery } from '../peers/piecs.js';
import * as rules from './rules.js';

const { COUNT, FRAGMENT, LETTERS, POPULATION, checksumOf, startOf } = rules;

/** A world with typed-array stores of the final size. Its queries must be made before `start`. */
function setUp(capacity: number, names: string[]) {
  const world = new World();
  const define = (name: string) => {
    const id = world.createComponentId();
    const all = liveQuery(world, (query) => query.every(id));
    return { id, all, start: name === 'Data' ? 1 : startOf(name), value: new Int32Array(capacity) };
  };
  const parts = Object.fromEntries(names.map((name) => [name, define(name)]));
  const start = (kinds: string[][], count: number) => {
    const prefabs = kinds.map((kind) => world.prefabricate(kind.map((name) => parts[name].id)));
    world.initialize();
    return kinds.flatMap((kind, index) => {
      return Array.from({ length: count }, () => {
        const id = world.createEntity(prefabs[index]);
        for (const name of kind) parts[name].value[id] = parts[name].start;
        return id;
      });
    });
  };
  return { world, parts, start };
}

const membersOf = ({ all }) => all.archetypes.flatMap(({ entities }) => entities);
const totalOf = (component) => membersOf(component).reduce((sum, id) => sum + component.value[id], 0);

function jobOf(systems, components) {
  return {
    run() {
      for (const system of systems) system();
    },
    checksum: () => checksumOf(components.map(totalOf)),
  };
}

function tripling(component) {
  return () => {
    const { value } = component;
    for (const { entities } of component.all.archetypes) {
      for (let index = 0; index < entities.length; index++) {
        const id = entities[index];
        value[id] = (value[id] * 3) & 0xffff;
      }
    }
  };
}

function swapping(world, one, other) {
  const both = liveQuery(world, (query) => query.every(one.id, other.id));
  return () => {
    const ones = one.value;
    const others = other.value;
    for (const { entities } of both.archetypes) {
      for (let index = 0; index < entities.length; index++) {
        const id = entities[index];
        const kept = ones[id];
        ones[id] = others[id];
        others[id] = kept;
      }
    }
  };
}

const FIVE = LETTERS.slice(0, 5);

export function packed() {
  const { parts, start } = setUp(COUNT, FIVE);
  start([FIVE], COUNT);
  return jobOf(Object.values(parts).map(tripling), Object.values(parts));
}

export function simple() {
  const { world, parts, start } = setUp(4 * COUNT, FIVE);
  const systems = rules.SWAPS.map(([one, other]) => swapping(world, parts[one], parts[other]));
  start(rules.SIMPLE_KINDS, COUNT);
  return jobOf(systems, Object.values(parts));
}

export function fragmented() {
  const { parts, start } = setUp(LETTERS.length * FRAGMENT, [...LETTERS, 'Data']);
  start(
    LETTERS.map((letter) => [letter, 'Data']),
    FRAGMENT,
  );
  return jobOf([parts.Data, parts.Z].map(tripling), [parts.Data, parts.Z]);
}

// An archetype's list changes at once, so loops that take from it go backwards.

export function entityCycle() {
  const { world, parts, start } = setUp(2 * COUNT, ['A', 'B']);
  const { A, B } = parts;
  const child = world.prefabricate([B.id]);
  start([['A']], COUNT);
  let seen = 0;
  return {
    run() {
      for (const { entities } of A.all.archetypes) {
        for (let index = 0; index < entities.length; index++)
          B.value[world.createEntity(child)] = A.value[entities[index]];
      }
      for (const { entities } of B.all.archetypes) {
        seen += entities.length;
        for (let index = entities.length - 1; index >= 0; index--) world.deleteEntity(entities[index]);
      }
    },
    checksum: () => checksumOf([seen, membersOf(B).length]),
  };
}

export function addRemove() {
  const { world, parts, start } = setUp(COUNT, ['A', 'B']);
  const { A, B } = parts;
  const withOnlyA = liveQuery(world, (query) => query.every(A.id).not(B.id));
  start([['A']], COUNT);
  let seen = 0;
  return {
    run() {
      for (const { entities } of withOnlyA.archetypes) {
        for (let index = entities.length - 1; index >= 0; index--) {
          B.value[entities[index]] = B.start;
          world.addComponent(entities[index], B.id);
        }
      }
      for (const { entities } of B.all.archetypes) {
        seen += entities.length;
        for (let index = entities.length - 1; index >= 0; index--)
          world.removeComponent(entities[index], B.id);
      }
    },
    checksum: () => checksumOf([seen, membersOf(B).length]),
  };
}

export function statuses() {
  const { world, parts, start } = setUp(POPULATION, ['A', 'B']);
  const { A, B } = parts;
  const withBoth = liveQuery(world, (query) => query.every(A.id, B.id));
  const withOnlyA = liveQuery(world, (query) => query.every(A.id).not(B.id));
  const roster = start([['A']], POPULATION);
  const outbreak = new rules.Outbreak();
  return {
    run() {
      const { cured, poisoned } = outbreak.advance();
      const health = A.value;
      const poison = B.value;
      for (const member of cured) world.removeComponent(roster[member], B.id);
      for (const member of poisoned) {
        world.addComponent(roster[member], B.id);
        poison[roster[member]] = B.start;
      }
      for (const { entities } of withBoth.archetypes) {
        for (let index = 0; index < entities.length; index++)
          health[entities[index]] -= poison[entities[index]];
      }
      for (const { entities } of withOnlyA.archetypes) {
        for (let index = 0; index < entities.length; index++) health[entities[index]] += 1;
      }
    },
    checksum: () => checksumOf([totalOf(A)]),
  };
}
