import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setEnvironmentData } from 'node:worker_threads';
import { type Results, type SeedRange, sumOfResults } from '../../session/simulation/results.js';
import { WorkerError } from '../usage.js';
import { JOB_KEY, type Job } from './job.js';

/** Batches grow until a batch takes this long, which is short enough for a progress bar and for stopping. */
const BATCH_MILLISECONDS = 100;
const LARGEST_BATCH = 256;
/** A worker takes about this many games to warm up, so a short run gains nothing from more workers. */
const GAMES_PER_WORKER = 100;

/** What a worker answers. An error loses its class between threads, so the worker words the error. */
export type Reply<Result> = { readonly result: Result } | { readonly failure: string };

export interface PoolOptions {
  /** The built `cli/worker.ts`. */
  readonly workerPath: string;
  /** By default, up to one for each core. */
  readonly workers?: number | undefined;
  /** Ends the run, even in the middle of a task. */
  readonly signal: AbortSignal;
}

/** Has a worker carry out a task. `timeLimit` ends that worker, and makes the call throw. */
type RunTask<Task, Result> = (task: Task, timeLimit?: AbortSignal) => Promise<Result>;

/**
 * Starts worker threads for a job, and runs `keepOneWorkerBusy` once for each thread. It ends the threads when all
 * those runs are done, when the signal comes, or when a task fails, which throws a `WorkerError`.
 */
export async function withWorkers<Task, Result>(
  job: Job,
  taskName: 'play' | 'solve',
  { workerPath, workers, signal }: PoolOptions & { readonly workers: number },
  keepOneWorkerBusy: (run: RunTask<Task, Result>) => Promise<void>,
): Promise<void> {
  const { Tinypool } = await import('tinypool');
  if (signal.aborted) return;
  setEnvironmentData(JOB_KEY, job);
  const pool = new Tinypool({
    filename: workerPath,
    name: taskName,
    minThreads: workers,
    maxThreads: workers,
  });
  let isClosed = false;
  const run: RunTask<Task, Result> = async (task, timeLimit) => {
    const reply: Reply<Result> = await pool.run(task, { signal: timeLimit });
    // A late reply must not lead to another task, for which the pool would start a new thread.
    if (isClosed) throw new Error('the workers have been ended');
    if ('failure' in reply) throw new WorkerError(reply.failure);
    return reply.result;
  };
  try {
    const runs = Array.from({ length: workers }, () => keepOneWorkerBusy(run));
    await Promise.race([Promise.all(runs), once(signal, 'abort')]);
  } finally {
    isClosed = true;
    await pool.destroy();
  }
}

/**
 * Shares the seeds out among worker threads, and gives the results of the games that were finished. Each game depends
 * on its seed alone, so any split will do. `gain` is how many of the games so far are new.
 */
export async function playInWorkers(
  job: Job,
  seeds: SeedRange,
  options: PoolOptions,
  onProgress: (soFar: Results, gain: number) => void,
): Promise<Results> {
  const games = seeds.last - seeds.first + 1;
  const worthwhile = Math.min(availableParallelism(), Math.ceil(games / GAMES_PER_WORKER));
  const workers = Math.min(games, options.workers ?? worthwhile);
  let results = sumOfResults([]);
  let nextSeed = seeds.first;
  await withWorkers<SeedRange, Results>(job, 'play', { ...options, workers }, async (run) => {
    for (let size = 1; nextSeed <= seeds.last; ) {
      const batch = { first: nextSeed, last: Math.min(nextSeed + size - 1, seeds.last) };
      nextSeed = batch.last + 1;
      const start = performance.now();
      const gained = await run(batch);
      results = sumOfResults([results, gained]);
      onProgress(results, gained.games);
      if (performance.now() - start < BATCH_MILLISECONDS) size = Math.min(2 * size, LARGEST_BATCH);
    }
  });
  return results;
}
