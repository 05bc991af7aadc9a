// `npm run bench` runs this file first, so that a library which does other work is found in seconds.
import { describe, expect, it } from 'vitest';
import { race } from '../../src/bench/race.js';
import { WORKLOADS } from '../../src/bench/workloads.js';
import { contendersIn, runnerOf } from './contenders.js';
import { CONTESTS, contestRunner } from './contests.js';

const NO_METER = { nanoseconds: () => 0, bytesInUse: () => 0 };

describe('every implementation', () => {
  it.each(WORKLOADS)('reaches the same checksum in $name', async (workload) => {
    const names = contendersIn(workload.name);
    // One world a round shows as much as hundreds do.
    const once = { ...workload, plan: (size) => ({ ...workload.plan(size), repeats: 1 }) };
    const runners = new Map(names.map((name) => [name, runnerOf(name, once, 40, NO_METER)]));
    const results = await race(runners, { warmUps: 0, rounds: workload.fixedSize ? 1 : 2 });
    expect([...results.keys()]).toEqual(names);
    expect(names.length).toBeGreaterThanOrEqual(2);
  });

  it.each(CONTESTS.map((contest) => [contest.name, contest]))(
    'reaches the same checksum in %s',
    async (_, contest) => {
      const runners = new Map();
      for (const entrant of Object.keys(contest.entrants)) {
        runners.set(entrant, await contestRunner({ ...contest, iterations: 1 }, entrant, NO_METER));
      }
      const results = await race(runners, { warmUps: 1, rounds: 1 });
      expect([...results.keys()]).toContain('Undercroft');
    },
  );
});
