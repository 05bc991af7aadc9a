import { join } from 'node:path';
import { setEnvironmentData } from 'node:worker_threads';
import { type Results, type SeedRange, sumOfResults } from '../games/classes/simulation/results.js';
import { startProgress } from '../node/terminal/progress.js';
import { JOB_KEY, type Job } from './simulate-scenario.js';
import type { Reply } from './simulate-worker.js';

/** Batches grow until one takes this long: short enough for the progress bar and for Ctrl-C. */
const BATCH_MILLISECONDS = 100;
const LARGEST_BATCH = 256;

export interface Run {
  /** Of the games that were finished. */
  readonly results: Results;
  readonly wasInterrupted: boolean;
  /** What to say if a game threw. */
  readonly failure: string | undefined;
}

/** Shares the seeds out among worker threads. Each game depends on its seed alone, so any split will do. */
export async function playInWorkers(job: Job, seeds: SeedRange, workers: number): Promise<Run> {
  const { Tinypool } = await import('tinypool');
  setEnvironmentData(JOB_KEY, job);
  const filename = join(__dirname, 'simulate-worker.cjs');
  const pool = new Tinypool({ filename, name: 'play', minThreads: workers, maxThreads: workers });
  const total = seeds.last - seeds.first + 1;
  const progress = startProgress(total, 'starting');
  let results = sumOfResults([]);
  let nextSeed = seeds.first;
  let failure: string | undefined;
  let isStopped = false;

  async function keepOneWorkerBusy(): Promise<void> {
    for (let size = 1; nextSeed <= seeds.last && failure === undefined; ) {
      const batch = { first: nextSeed, last: Math.min(nextSeed + size - 1, seeds.last) };
      nextSeed = batch.last + 1;
      const start = performance.now();
      const reply = (await pool.run(batch)) as Reply;
      if (isStopped) return;
      if ('failure' in reply) {
        failure ??= reply.failure;
        return;
      }
      results = sumOfResults([results, reply.results]);
      progress.advance(reply.results.games, `${results.games} of ${total} games, ${results.won} won`);
      if (performance.now() - start < BATCH_MILLISECONDS) size = Math.min(2 * size, LARGEST_BATCH);
    }
  }

  const interrupted = new Promise<true>((resolve) => process.once('SIGINT', () => resolve(true)));
  try {
    const finished = Promise.all(Array.from({ length: workers }, keepOneWorkerBusy)).then(() => false);
    const wasInterrupted = await Promise.race([finished, interrupted]);
    return { results, wasInterrupted, failure };
  } finally {
    isStopped = true;
    process.removeAllListeners('SIGINT');
    progress.stop();
    await pool.destroy();
  }
}
