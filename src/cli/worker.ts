// The tasks that tinypool runs in each worker thread of `simulate` and `solve`.

import { getEnvironmentData } from 'node:worker_threads';
import { InputError } from '../content/problems.js';
import { JOB_KEY, type Job, scenarioOf, withoutExit } from '../project/simulation/job.js';
import type { Reply } from '../project/simulation/pool.js';
import type { Task } from '../project/solving/pool.js';
import { numberedLevel, searchLevel, unknownBecause } from '../search/levels.js';
import type { Search, Solution } from '../search/search.js';
import { commandsText } from '../search/wording.js';
import { playSeeds, type Results, type Scenario, type SeedRange } from '../session/simulation/results.js';
import { printable } from '../text/printable.js';
import { failureText } from './failure.js';
import { logToStderr } from './game-console.js';

const PROGRESS_MILLISECONDS = 50;

let scenario: Scenario | undefined;

logToStderr();

function withScenario<T>(work: (scenario: Scenario) => T): Promise<T> {
  return withoutExit(async () => {
    scenario ??= await scenarioOf(getEnvironmentData(JOB_KEY) as Job);
    return work(scenario);
  });
}

export async function play(seeds: SeedRange): Promise<Reply<Results>> {
  try {
    return { result: await withScenario((loaded) => playSeeds(loaded, seeds)) };
  } catch (error) {
    return { failure: failureText(error) };
  }
}

export async function solve({ level, seed, limits, states }: Task): Promise<Reply<Solution>> {
  let search: Search | undefined;
  try {
    return await withScenario(({ definition, setup }) => {
      search = searchLevel(definition, numberedLevel(definition, { ...setup, seed }, level).setup, limits);
      while (!search.run(PROGRESS_MILLISECONDS)) states[0] = search.stateCount;
      states[0] = search.stateCount;
      return { result: search.solution! };
    });
  } catch (error) {
    // A level that cannot be started does not spoil the others.
    if (!search && error instanceof InputError) return { result: unknownBecause(error.message) };
    const commands = search?.lastTried ?? [];
    const after = commands.length > 0 ? `, after: ${printable(commandsText(commands))}` : '';
    return { failure: `${failureText(error)}\nIt happened in level ${level}${after}` };
  }
}
