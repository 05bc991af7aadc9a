import type { Result } from '../../../src/bench/race.js';
import type { LongGame } from '../long-game.js';

export interface Heat {
  readonly workload: string;
  readonly size: number;
  /** For a contest: the title of its table. */
  readonly table?: string;
  /** By contender. */
  readonly results: ReadonlyMap<string, Result>;
}

/** All that one run has measured. */
export interface Report {
  readonly heats: readonly Heat[];
  readonly contests: readonly Heat[];
  /** The size at which every library has run: that of the chart. */
  readonly size: number;
  /** By workload: each part of our tick, with its share of the time. */
  readonly profiles: ReadonlyMap<string, ReadonlyMap<string, number>>;
  readonly garbagePerStep?: number;
  readonly longGames: readonly LongGame[];
}

/** Each workload at the report's size, or at the only size that the workload has. */
export function mainHeats({ heats, size }: Report): Heat[] {
  const hasOneSize = ({ workload }: Heat) => heats.filter((heat) => heat.workload === workload).length === 1;
  return heats.filter((heat) => heat.size === size || hasOneSize(heat));
}
