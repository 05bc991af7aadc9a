import { availableParallelism } from 'node:os';
import { setEnvironmentData } from 'node:worker_threads';
import { type Results, type SeedRange, sumOfResults } from '../../session/simulation/results.js';
import { JOB_KEY, type Job } from './job.js';

/** Batches grow until one takes this long: short enough for a progress bar and for stopping. */
const BATCH_MILLISECONDS = 100;
const LARGEST_BATCH = 256;
/** A worker takes about this many games to warm up, so a short run gains nothing from more of them. */
const GAMES_PER_WORKER = 100;

/** What a worker answers. An error loses its class between threads, so the worker words it. */
export type Reply = { readonly results: Results } | { readonly failure: string };

export interface PoolOptions {
  /** The built `cli/worker.ts`. */
  readonly workerPath: string;
  /** By default, up to one a core. */
  readonly workers?: number | undefined;
  /** Ends the run, even in the middle of a game. */
  readonly signal: AbortSignal;
  /** `gain` is how many of the games so far are new. */
  onProgress(soFar: Results, gain: number): void;
}

export interface Run {
  /** Of the games that were finished. */
  readonly results: Results;
  /** What to say if a game threw. */
  readonly failure: string | undefined;
}

/** Shares the seeds out among worker threads. Each game depends on its seed alone, so any split will do. */
export async function playInWorkers(job: Job, seeds: SeedRange, options: PoolOptions): Promise<Run> {
  const { Tinypool } = await import('tinypool');
  const { signal } = options;
  const games = seeds.last - seeds.first + 1;
  const workers = Math.min(
    games,
    options.workers ?? Math.min(availableParallelism(), Math.ceil(games / GAMES_PER_WORKER)),
  );
  setEnvironmentData(JOB_KEY, job);
  const pool = new Tinypool({
    filename: options.workerPath,
    name: 'play',
    minThreads: workers,
    maxThreads: workers,
  });
  let results = sumOfResults([]);
  let nextSeed = seeds.first;
  let failure: string | undefined;

  async function keepOneWorkerBusy(): Promise<void> {
    for (let size = 1; nextSeed <= seeds.last && failure === undefined && !signal.aborted; ) {
      const batch = { first: nextSeed, last: Math.min(nextSeed + size - 1, seeds.last) };
      nextSeed = batch.last + 1;
      const start = performance.now();
      const reply = (await pool.run(batch)) as Reply;
      if (signal.aborted) return;
      if ('failure' in reply) {
        failure ??= reply.failure;
        return;
      }
      results = sumOfResults([results, reply.results]);
      options.onProgress(results, reply.results.games);
      if (performance.now() - start < BATCH_MILLISECONDS) size = Math.min(2 * size, LARGEST_BATCH);
    }
  }

  const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve, { once: true }));
  try {
    await Promise.race([Promise.all(Array.from({ length: workers }, keepOneWorkerBusy)), stopped]);
    return { results, failure };
  } finally {
    await pool.destroy();
  }
}
