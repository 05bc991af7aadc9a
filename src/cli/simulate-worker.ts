import { getEnvironmentData } from 'node:worker_threads';
import { Problems } from '../content/problems.js';
import {
  playSeeds,
  type Results,
  type Scenario,
  type SeedRange,
} from '../games/classes/simulation/results.js';
import { failureText } from './failure.js';
import { JOB_KEY, type Job, scenarioOf, withoutExit } from './simulate-scenario.js';

/** An error loses its class between threads, so the worker words it. */
export type Reply = { readonly results: Results } | { readonly failure: string };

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
