import { availableParallelism, totalmem } from 'node:os';
import { type LevelSolution, type NumberedLevel, unknownBecause } from '../../search/levels.js';
import type { SearchLimits, Solution } from '../../search/search.js';
import type { Job } from '../simulation/job.js';
import { type PoolOptions, withWorkers } from '../simulation/pool.js';

/** One level for a worker to search. */
export interface Task {
  readonly level: number;
  readonly seed: number;
  readonly limits: SearchLimits;
  /** Shared memory, in which the worker keeps the count of states so far. */
  readonly states: Int32Array;
}

const PROGRESS_MILLISECONDS = 100;
/** About twice what a search with the default limits can hold. */
const BYTES_A_WORKER = 2 ** 30;
/** A search watches its own time between steps, so a search that is this much overdue is stuck in a step. */
const GRACE_SECONDS = 10;

/**
 * Shares the levels out among worker threads. A level that has no result when the signal comes is `unknown`.
 * `onProgress` is called several times a second, with the number of states met in all levels.
 */
export async function solveInWorkers(
  job: Job,
  levels: readonly NumberedLevel[],
  { limits, ...options }: PoolOptions & { readonly limits: SearchLimits },
  onProgress: (levelsDone: number, states: number) => void,
): Promise<LevelSolution[]> {
  const affordable = Math.min(availableParallelism(), Math.ceil(totalmem() / BYTES_A_WORKER));
  const workers = Math.min(levels.length, options.workers ?? affordable);
  const states = new Int32Array(new SharedArrayBuffer(levels.length * Int32Array.BYTES_PER_ELEMENT));
  const solutions = new Map<number, Solution>();
  const waiting = levels.entries();
  const total = () => states.reduce((sum, count) => sum + count, 0);
  const timer = setInterval(() => onProgress(solutions.size, total()), PROGRESS_MILLISECONDS);

  await withWorkers<Task, Solution>(job, 'solve', { ...options, workers }, async (run) => {
    for (const [index, { level, setup }] of waiting) {
      const task = { level, seed: setup.seed, limits, states: states.subarray(index, index + 1) };
      const overdue = AbortSignal.timeout(Math.ceil((limits.seconds + GRACE_SECONDS) * 1000));
      const solution = await run(task, overdue).catch((error) => {
        if (!overdue.aborted) throw error;
        return unknownBecause('a step did not end within the limit of time', states[index]);
      });
      solutions.set(index, solution);
    }
  }).finally(() => clearInterval(timer));

  return levels.map(({ level, title }, index) => {
    const solution = solutions.get(index) ?? unknownBecause('the run was stopped', states[index]);
    return { level, title, ...solution };
  });
}
