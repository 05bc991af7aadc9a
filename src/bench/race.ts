import type { Runner, Sample } from './runner.js';
import type { Rounds } from './workloads.js';

export interface Result {
  /** Nanoseconds an operation. */
  readonly time: number;
  /** Half of the range from the lower to the upper quartile, as a share of the median. */
  readonly spread: number;
  readonly bytesPerEntity: number;
}

function quantile(sorted: readonly number[], share: number): number {
  const place = (sorted.length - 1) * share;
  const below = sorted[Math.floor(place)]!;
  return below + (sorted[Math.ceil(place)]! - below) * (place % 1);
}

export function summarise(
  times: readonly number[],
  average: Rounds['average'] = 'median',
): Pick<Result, 'time' | 'spread'> {
  const sorted = times.toSorted((a, b) => a - b);
  const median = quantile(sorted, 0.5);
  const range = quantile(sorted, 0.75) - quantile(sorted, 0.25);
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  return { time: average === 'mean' ? mean : median, spread: range === 0 ? 0 : range / 2 / median };
}

function requireAgreement(samples: ReadonlyMap<string, Sample>, round: number): void {
  if (new Set([...samples.values()].map(({ checksum }) => checksum)).size <= 1) return;
  const checksums = [...samples].map(([name, { checksum }]) => `${name} ${checksum >>> 0}`);
  throw new Error(`the checksums differ after round ${round + 1}: ${checksums.join(', ')}`);
}

/**
 * The runners take turns, round by round, so that a busy moment slows them alike.
 * It throws if any round leaves them in different states.
 */
export async function race(
  runners: ReadonlyMap<string, Runner>,
  { warmUps, rounds, average }: Rounds,
  afterRound?: () => void,
): Promise<Map<string, Result>> {
  const counted: Map<string, Sample>[] = [];
  for (let round = 0; round < warmUps + rounds; round++) {
    const samples = new Map<string, Sample>();
    for (const [name, runner] of runners) samples.set(name, await runner.round());
    requireAgreement(samples, round);
    if (round >= warmUps) counted.push(samples);
    afterRound?.();
  }
  const results = new Map<string, Result>();
  for (const [name, runner] of runners) {
    const times = counted.map((samples) => samples.get(name)!.nsPerOp);
    results.set(name, { ...summarise(times, average), bytesPerEntity: await runner.finish() });
  }
  return results;
}
