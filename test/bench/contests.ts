import type { MaybePromise } from '../../src/bench/arena.js';
import type { Meter, Runner } from '../../src/bench/runner.js';
import type { Rounds } from '../../src/bench/workloads.js';
import { ECS_CONTESTS } from './ecs/contests.js';
import { TOOLKIT_CONTESTS } from './toolkit.js';

/** One library's way to do a contest's work, set up and ready. */
export interface Job {
  /** One iteration. Only this is timed. */
  run(): MaybePromise<void>;
  /** Of the state after a round; all entrants must agree. Leave it out where results rightly differ. */
  checksum?(): MaybePromise<number>;
  close?(): MaybePromise<void>;
}

/** A piece of work of a fixed size that several libraries do, each in its own way. */
export interface Contest {
  readonly name: string;
  /** Contests with the same title share a table. */
  readonly table: string;
  /** How many iterations make a round: enough for the fastest entrant to take some milliseconds. */
  readonly iterations: number;
  readonly rounds?: Rounds;
  /** By library. One must be `Undercroft`. */
  readonly entrants: Readonly<Record<string, () => MaybePromise<Job>>>;
}

/** A contest that is listed here is run, checked by the tests, and written into docs/performance.md. */
export const CONTESTS: readonly Contest[] = [...ECS_CONTESTS, ...TOOLKIT_CONTESTS];

export async function contestRunner(contest: Contest, entrant: string, meter: Meter): Promise<Runner> {
  const job = await contest.entrants[entrant]();
  return {
    async round() {
      const start = meter.nanoseconds();
      for (let iteration = 0; iteration < contest.iterations; iteration++) {
        const pending = job.run();
        if (pending) await pending;
      }
      const nsPerOp = (meter.nanoseconds() - start) / contest.iterations;
      return { nsPerOp, checksum: (await job.checksum?.()) ?? 0 };
    },
    async finish() {
      await job.close?.();
      return 0;
    },
  };
}
