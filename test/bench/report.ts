import type { Result } from '../../src/bench/race.js';

export interface Heat {
  readonly workload: string;
  readonly size: number;
  /** By contender. */
  readonly results: ReadonlyMap<string, Result>;
}

/** All that one run has measured. */
export interface Report {
  readonly heats: readonly Heat[];
  /** The largest size in the run: that of the targets and the chart. */
  readonly size: number;
  readonly garbagePerStep?: number;
  /** Collide with a million entities. */
  readonly million?: Heat;
}

/** Each workload at its largest size. */
export function mainHeats({ heats }: Report): Heat[] {
  return [
    ...new Map(heats.toSorted((a, b) => a.size - b.size).map((heat) => [heat.workload, heat])).values(),
  ].toSorted((a, b) => heats.indexOf(a) - heats.indexOf(b));
}
