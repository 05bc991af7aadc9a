import { expect, test } from 'vitest';
import type { Job } from '../../src/project/simulation/job.js';
import { solveInWorkers } from '../../src/project/solving/pool.js';
import type { NumberedLevel } from '../../src/search/levels.js';
import { DEFAULT_LIMITS } from '../../src/search/search.js';

test('a search that is stopped before its workers are up starts none', async () => {
  const interruption = new AbortController();
  const levels = [{ level: 1, title: 'Level 1', setup: { seed: 1 } }] as NumberedLevel[];
  const options = { workerPath: 'no such worker', limits: DEFAULT_LIMITS, signal: interruption.signal };
  const solving = solveInWorkers({} as Job, levels, options, () => {});
  interruption.abort();
  expect(await solving).toMatchObject([{ level: 1, result: 'unknown', reason: 'the run was stopped' }]);
});
