import { availableParallelism, totalmem } from 'node:os';
import { setEnvironmentData } from 'node:worker_threads';
import { type LevelSolution, type NumberedLevel, unknownBecause } from '../../search/levels.js';
import type { SearchLimits, Solution } from '../../search/search.js';
import { JOB_KEY, type Job } from '../simulation/job.js';

/** One level for a worker to search. */
export interface Task {
  readonly level: number;
  readonly seed: number;
  readonly limits: SearchLimits;
  /** Shared memory, in which the worker keeps the count of states so far. */
  readonly states: Int32Array;
}

/** What a worker answers. An error loses its class between threads, so the worker words it. */
export type Reply = { readonly solution: Solution } | { readonly failure: string };

export interface PoolOptions {
  /** The built worker. */
  readonly workerPath: string;
  /** By default, up to one a core. */
  readonly workers?: number | undefined;
  readonly limits: SearchLimits;
  /** Ends the run. Levels that have no result by then are `unknown`. */
  readonly signal: AbortSignal;
  /** Called several times a second, with the levels that are done and the states met in all. */
  onProgress(levelsDone: number, states: number): void;
}

export interface Run {
  readonly levels: readonly LevelSolution[];
  /** What to say if the game threw. */
  readonly failure: string | undefined;
}

const PROGRESS_MILLISECONDS = 100;
/** About twice what a search with the default limits can hold. */
const BYTES_A_WORKER = 2 ** 30;
/** A search watches its own time between steps. One that is this much overdue is stuck in a step. */
const GRACE_SECONDS = 10;

/** Shares the levels out among worker threads. */
export async function solveInWorkers(
  job: Job,
  levels: readonly NumberedLevel[],
  { workerPath, limits, signal, onProgress, ...options }: PoolOptions,
): Promise<Run> {
  const { Tinypool } = await import('tinypool');
  const affordable = Math.min(availableParallelism(), Math.ceil(totalmem() / BYTES_A_WORKER));
  const workers = Math.min(levels.length, options.workers ?? affordable);
  setEnvironmentData(JOB_KEY, job);
  const pool = new Tinypool({
    filename: workerPath,
    name: 'solve',
    minThreads: workers,
    maxThreads: workers,
  });
  const states = new Int32Array(new SharedArrayBuffer(levels.length * Int32Array.BYTES_PER_ELEMENT));
  const solutions = new Map<number, Solution>();
  const waiting = levels.entries();
  const failed = new AbortController();
  let failure: string | undefined;

  async function keepOneWorkerBusy(): Promise<void> {
    for (const [index, { level, setup }] of waiting) {
      const task: Task = { level, seed: setup.seed, limits, states: states.subarray(index, index + 1) };
      const overdue = AbortSignal.timeout(Math.ceil((limits.seconds + GRACE_SECONDS) * 1000));
      const reply: Reply = await pool.run(task, { signal: overdue }).catch((error) => {
        if (!overdue.aborted) throw error;
        return { solution: unknownBecause('a step did not end within the limit of time', states[index]) };
      });
      if ('failure' in reply) {
        failure ??= reply.failure;
        return failed.abort();
      }
      solutions.set(index, reply.solution);
    }
  }

  const total = () => states.reduce((sum, count) => sum + count, 0);
  const timer = setInterval(() => onProgress(solutions.size, total()), PROGRESS_MILLISECONDS);
  const stops = [signal, failed.signal].map(
    (stop) => new Promise((resolve) => stop.addEventListener('abort', resolve, { once: true })),
  );
  try {
    await Promise.race([Promise.all(Array.from({ length: workers }, keepOneWorkerBusy)), ...stops]);
  } finally {
    clearInterval(timer);
    await pool.destroy();
  }
  const results = levels.map(({ level, title }, index) => {
    return {
      level,
      title,
      ...(solutions.get(index) ?? unknownBecause('the run was stopped', states[index])),
    };
  });
  return { levels: results, failure };
}
