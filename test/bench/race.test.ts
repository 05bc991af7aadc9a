import { describe, expect, it } from 'vitest';
import { BareArena } from '../../src/bench/bare-arena.js';
import { compare } from '../../src/bench/comparison.js';
import { EngineArena, WALKER } from '../../src/bench/engine-arena.js';
import { GameArena } from '../../src/bench/game-arena.js';
import { race, summarise } from '../../src/bench/race.js';
import { LocalRunner } from '../../src/bench/runner.js';
import { WORKLOADS } from '../../src/bench/workloads.js';
import * as exported from '../../src/index.js';
import { ROOT, read } from '../support/programs.js';

const NO_METER = { nanoseconds: () => 0, bytesInUse: () => 0 };
const named = (name) => WORKLOADS.find((workload) => workload.name === name);

function raceOf(workload, size, arenas, rounds = 2) {
  const runners = Object.entries(arenas).map(([name, open]) => {
    return [name, new LocalRunner(open, named(workload).plan(size), NO_METER)];
  });
  return race(new Map(runners), { warmUps: 0, rounds });
}

it.each(WORKLOADS)('the engine and bare arrays reach the same checksum in $name', async (workload) => {
  const brief = { ...workload, rounds: { warmUps: 0, rounds: workload.fixedSize ? 1 : 2 } };
  await expect(compare(brief, 40, WALKER, NO_METER, () => {})).resolves.toMatchObject({ size: 40 });
});

it.each(['engine-arena', 'game-arena'])('%s takes only what the package exports', (file) => {
  const imports = read(ROOT, `src/bench/${file}.ts`).matchAll(/^import \{(.+?)\} from '\.\.\//gm);
  const names = [...imports].flatMap(([, list]) => list.split(',').map((name) => name.trim()));
  expect(names).toContain('collision');
  expect(names.filter((name) => !name.startsWith('type ') && !(name in exported))).toEqual([]);
});

describe('a race', () => {
  it.each([
    ['collide', 'step'],
    ['collide-dense', 'step'],
    ['collide-walls', 'step'],
    ['turns', 'takeTurns'],
    ['spawn', 'survey'],
    ['churn', 'replace'],
    ['churn', 'survey'],
    ['crowd', 'crowd'],
    ['chase', 'chase'],
  ])('of %s fails when one runner skips its %s', async (workload, method) => {
    const honest = (layout) => new (named(workload).isGame ? GameArena : EngineArena)(layout);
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
    ]);
    const results = await race(runners, { warmUps: 1, rounds: 2 });
    expect(turns.join('')).toBe('ababab');
    expect(results.get('a')).toEqual({ time: 20, spread: 0.25, bytesPerEntity: 64 });
  });

  it('counts a slow round in a mean', () => {
    expect(summarise([10, 70, 10], 'mean').time).toBe(30);
  });

  it('is not swayed by one slow round', () => {
    expect(summarise([11, 500, 9, 10, 8])).toEqual({ time: 10, spread: 0.1 });
  });
});
