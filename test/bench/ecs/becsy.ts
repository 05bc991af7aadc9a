import { System, Type, World } from '@lastolivegames/becsy/lib/perf.js';
import * as rules from './rules.js';

const { COUNT, FRAGMENT, LETTERS, POPULATION, checksumOf, startOf } = rules;

// Each loop is written out with its component, since one that meets several would be far slower.

function define(name: string, start: number) {
  const component = Object.assign(class {}, { schema: { value: { type: Type.int32, default: start } } });
  return Object.defineProperty(component, 'name', { value: name });
}

const PARTS = Object.fromEntries(LETTERS.map((letter) => [letter, define(letter, startOf(letter))]));
PARTS.Data = define('Data', 1);
const { A, B, C, D, E, Z, Data } = PARTS;
const FIVE = LETTERS.slice(0, 5);

/**
 * Entities can be touched only inside a system, and queries change only between frames. So one system runs
 * a step a frame. `queries` has `[with, without]` for each; a step is given their entities and the system.
 */
async function jobOf({ kinds, count, queries, steps, checksum }) {
  const frame = { step: undefined };
  class Worker extends System {
    readonly results = queries.map(([all, none = []]) => {
      return this.query((query) => query.current.with(...all).without(...none).usingAll.write);
    });
    override execute() {
      frame.step(
        this.results.map(({ current }) => current),
        this,
      );
    }
  }
  // A deleted entity, or a removed component, lingers for two more frames.
  const maxEntities = kinds.length * count + 4 * COUNT;
  const world = await World.create({
    defs: [...Object.values(PARTS), Worker],
    defaultComponentStorage: 'sparse',
    maxEntities,
    maxLimboComponents: maxEntities * 2,
    maxShapeChangesPerFrame: maxEntities * 6,
  });
  const roster = [];
  async function inFrame(step) {
    let result: number;
    frame.step = (lists, system) => {
      result = step(lists, system, roster);
    };
    await world.execute();
    return result;
  }
  await inFrame((_, system) => {
    for (const kind of kinds) {
      const components = kind.map((name) => PARTS[name]);
      for (let made = 0; made < count; made++) roster.push(system.createEntity(...components).hold());
    }
  });
  return {
    async run() {
      for (const step of steps) await inFrame(step);
    },
    checksum: () => inFrame(checksum),
    close: () => world.terminate(),
  };
}

const totals = (components) => (_lists, _system, roster) => {
  const totalOf = (component) => {
    return roster.reduce(
      (sum, entity) => sum + (entity.has(component) ? entity.read(component).value : 0),
      0,
    );
  };
  return checksumOf(components.map(totalOf));
};

const triple = (part) => {
  part.value = (part.value * 3) & 0xffff;
};

function swap(one, other) {
  const kept = one.value;
  one.value = other.value;
  other.value = kept;
}

export function packed() {
  const step = ([withA, withB, withC, withD, withE]) => {
    for (const entity of withA) triple(entity.write(A));
    for (const entity of withB) triple(entity.write(B));
    for (const entity of withC) triple(entity.write(C));
    for (const entity of withD) triple(entity.write(D));
    for (const entity of withE) triple(entity.write(E));
  };
  const queries = [A, B, C, D, E].map((component) => [[component]]);
  return jobOf({ kinds: [FIVE], count: COUNT, queries, steps: [step], checksum: totals([A, B, C, D, E]) });
}

export function simple() {
  const step = ([withAB, withCD, withCE]) => {
    for (const entity of withAB) swap(entity.write(A), entity.write(B));
    for (const entity of withCD) swap(entity.write(C), entity.write(D));
    for (const entity of withCE) swap(entity.write(C), entity.write(E));
  };
  const queries = [[[A, B]], [[C, D]], [[C, E]]];
  return jobOf({
    kinds: rules.SIMPLE_KINDS,
    count: COUNT,
    queries,
    steps: [step],
    checksum: totals([A, B, C, D, E]),
  });
}

export function fragmented() {
  const step = ([withData, withZ]) => {
    for (const entity of withData) triple(entity.write(Data));
    for (const entity of withZ) triple(entity.write(Z));
  };
  const kinds = LETTERS.map((letter) => [letter, 'Data']);
  return jobOf({
    kinds,
    count: FRAGMENT,
    queries: [[[Data]], [[Z]]],
    steps: [step],
    checksum: totals([Data, Z]),
  });
}

/** 1,000 entities with A, a step that makes something with B for each, and a step that undoes it. */
function cycleOf(make, undo) {
  let seen = 0;
  const second = ([, withB]) => {
    seen += withB.length;
    undo(withB);
  };
  const checksum = ([, withB]) => checksumOf([seen, withB.length]);
  return jobOf({ kinds: [['A']], count: COUNT, queries: [[[A]], [[B]]], steps: [make, second], checksum });
}

export function entityCycle() {
  const spawn = ([withA], system) => {
    for (const parent of withA) system.createEntity(B, { value: parent.read(A).value });
  };
  return cycleOf(spawn, (withB) => {
    for (const entity of withB) entity.delete();
  });
}

export function addRemove() {
  const add = ([withA]) => {
    for (const entity of withA) entity.add(B);
  };
  return cycleOf(add, (withB) => {
    for (const entity of withB) entity.remove(B);
  });
}

export function statuses() {
  const outbreak = new rules.Outbreak();
  const spread = (_lists, _system, roster) => {
    const { cured, poisoned } = outbreak.advance();
    for (const member of cured) roster[member].remove(B);
    for (const member of poisoned) roster[member].add(B);
  };
  const passes = ([withBoth, withOnlyA]) => {
    for (const entity of withBoth) entity.write(A).value -= entity.read(B).value;
    for (const entity of withOnlyA) entity.write(A).value += 1;
  };
  const queries = [[[A, B]], [[A], [B]]];
  return jobOf({
    kinds: [['A']],
    count: POPULATION,
    queries,
    steps: [spread, passes],
    checksum: totals([A]),
  });
}
