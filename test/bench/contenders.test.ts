import { describe, expect, it } from 'vitest';
import { BareArena } from '../../src/bench/bare-arena.js';
import { EngineArena } from '../../src/bench/engine-arena.js';
import { race, summarise } from '../../src/bench/race.js';
import { LocalRunner } from '../../src/bench/runner.js';
import { WORKLOADS } from '../../src/bench/workloads.js';
import { CONTENDERS, contendersIn } from './contenders.js';

const NO_METER = { nanoseconds: () => 0, bytesInUse: () => 0 };
const named = (name) => WORKLOADS.find((workload) => workload.name === name);

function raceOf(workload, size, arenas, rounds = 2) {
  const runners = Object.entries(arenas).map(([name, open]) => {
    return [name, new LocalRunner(open, named(workload).plan(size), NO_METER)];
  });
  return race(new Map(runners), { warmUps: 0, rounds });
}

describe('every implementation', () => {
  it.each(WORKLOADS.map(({ name }) => name))('reaches the same checksum in %s', async (workload) => {
    const names = contendersIn(workload);
    const arenas = Object.fromEntries(names.map((name) => [name, CONTENDERS[name].open]));
    const results = await raceOf(workload, 30, arenas, workload === 'chase' ? 1 : 2);
    expect([...results.keys()]).toEqual(names);
    expect(names.length).toBeGreaterThanOrEqual(3);
  });
});

describe('a race', () => {
  it.each([
    ['collide', 'step'],
    ['collide-dense', 'step'],
    ['spawn', 'survey'],
    ['churn', 'replace'],
    ['churn', 'survey'],
    ['crowd', 'crowd'],
    ['chase', 'chase'],
  ])('of %s fails when one runner skips its %s', async (workload, method) => {
    const honest = (layout) => new EngineArena(layout);
    const idle = (layout) => Object.assign(new BareArena(layout), { [method]: () => 0 });
    await expect(raceOf(workload, 30, { honest, idle })).rejects.toThrow(
      'the checksums differ after round 1',
    );
  });

  it('takes turns, and does not count the warm-up', async () => {
    const turns = [];
    const runner = (name, times) => ({
      async round() {
        turns.push(name);
        return { nsPerOp: times.shift(), checksum: 0 };
      },
      finish: async () => 64,
    });
    const runners = new Map([
      ['a', runner('a', [900, 10, 30])],
      ['b', runner('b', [900, 5, 5])],
      ['c', { ...runner('c', [7]), onlyLastRound: true }],
    ]);
    const results = await race(runners, { warmUps: 1, rounds: 2 });
    expect(turns.join('')).toBe('abababc');
    expect(results.get('c').median).toBe(7);
    expect(results.get('a')).toEqual({ median: 20, spread: 0.25, bytesPerEntity: 64 });
  });

  it('is not swayed by one slow round', () => {
    expect(summarise([11, 500, 9, 10, 8])).toEqual({ median: 10, spread: 0.1 });
  });
});
