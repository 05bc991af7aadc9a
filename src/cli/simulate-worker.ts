import { getEnvironmentData } from 'node:worker_threads';
import { Problems } from '../content/problems.js';
import { JOB_KEY, type Job, scenarioOf, withoutExit } from '../project/simulation/job.js';
import type { Reply } from '../project/simulation/pool.js';
import { playSeeds, type Scenario, type SeedRange } from '../session/simulation/results.js';
import { failureText } from './failure.js';

let scenario: Scenario | undefined;

/** The task that tinypool runs in each worker thread. */
export async function play(seeds: SeedRange): Promise<Reply> {
  try {
    return await withoutExit(async () => {
      scenario ??= await scenarioOf(getEnvironmentData(JOB_KEY) as Job, new Problems());
      return { results: playSeeds(scenario, seeds) };
    });
  } catch (error) {
    return { failure: failureText(error) };
  }
}
