import { World } from 'miniplex';
import * as rules from './rules.js';

const { COUNT, FRAGMENT, LETTERS, POPULATION, checksumOf, startOf } = rules;

// Each loop is written out with its component's name, since `entity[name]` would be far slower.

const FIVE = LETTERS.slice(0, 5);
const POISON = startOf('B');

function spawnMany(world, names: string[], count: number) {
  const values = names.map((name) => [name, name === 'Data' ? 1 : startOf(name)]);
  return Array.from({ length: count }, () => world.add(Object.fromEntries(values)));
}

const live = (world, ...names: string[]) => world.with(...names).connect();

function totals(world, names: string[]) {
  return checksumOf(
    names.map((name) => world.entities.reduce((sum, entity) => sum + (entity[name] ?? 0), 0)),
  );
}

export function packed() {
  const world = new World();
  const [withA, withB, withC, withD, withE] = FIVE.map((name) => live(world, name));
  spawnMany(world, FIVE, COUNT);
  return {
    run() {
      for (const entity of withA.entities) entity.A = (entity.A * 3) & 0xffff;
      for (const entity of withB.entities) entity.B = (entity.B * 3) & 0xffff;
      for (const entity of withC.entities) entity.C = (entity.C * 3) & 0xffff;
      for (const entity of withD.entities) entity.D = (entity.D * 3) & 0xffff;
      for (const entity of withE.entities) entity.E = (entity.E * 3) & 0xffff;
    },
    checksum: () => totals(world, FIVE),
  };
}

export function simple() {
  const world = new World();
  const [withAB, withCD, withCE] = rules.SWAPS.map((pair) => live(world, ...pair));
  for (const kind of rules.SIMPLE_KINDS) spawnMany(world, kind, COUNT);
  return {
    run() {
      for (const entity of withAB.entities) {
        const { A, B } = entity;
        entity.A = B;
        entity.B = A;
      }
      for (const entity of withCD.entities) {
        const { C, D } = entity;
        entity.C = D;
        entity.D = C;
      }
      for (const entity of withCE.entities) {
        const { C, E } = entity;
        entity.C = E;
        entity.E = C;
      }
    },
    checksum: () => totals(world, FIVE),
  };
}

export function fragmented() {
  const world = new World();
  const [withData, withZ] = [live(world, 'Data'), live(world, 'Z')];
  for (const letter of LETTERS) spawnMany(world, [letter, 'Data'], FRAGMENT);
  return {
    run() {
      for (const entity of withData.entities) entity.Data = (entity.Data * 3) & 0xffff;
      for (const entity of withZ.entities) entity.Z = (entity.Z * 3) & 0xffff;
    },
    checksum: () => totals(world, ['Data', 'Z']),
  };
}

export function entityCycle() {
  const world = new World();
  const [withA, withB] = [live(world, 'A'), live(world, 'B')];
  spawnMany(world, ['A'], COUNT);
  let seen = 0;
  return {
    run() {
      for (const parent of withA.entities) world.add({ B: parent.A });
      seen += withB.size;
      for (const entity of withB) world.remove(entity);
    },
    checksum: () => checksumOf([seen, withB.size]),
  };
}

export function addRemove() {
  const world = new World();
  const [withA, withB] = [live(world, 'A'), live(world, 'B')];
  spawnMany(world, ['A'], COUNT);
  let seen = 0;
  return {
    run() {
      for (const entity of withA.entities) world.addComponent(entity, 'B', POISON);
      seen += withB.size;
      for (const entity of withB) world.removeComponent(entity, 'B');
    },
    checksum: () => checksumOf([seen, withB.size]),
  };
}

export function statuses() {
  const world = new World();
  const [withBoth, withOnlyA] = [live(world, 'A', 'B'), world.with('A').without('B').connect()];
  const roster = spawnMany(world, ['A'], POPULATION);
  const outbreak = new rules.Outbreak();
  return {
    run() {
      const { cured, poisoned } = outbreak.advance();
      for (const member of cured) world.removeComponent(roster[member], 'B');
      for (const member of poisoned) world.addComponent(roster[member], 'B', POISON);
      for (const entity of withBoth.entities) entity.A -= entity.B;
      for (const entity of withOnlyA.entities) entity.A += 1;
    },
    checksum: () => totals(world, ['A']),
  };
}
