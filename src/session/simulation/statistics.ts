import type { BaseTally } from './results.js';
import type { LengthCounts, ScoreCounts } from './tally.js';

/** An estimate with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

/** Wilson's interval, which stays sound for few games and for rates near 0 or 1. */
export function rateOf(count: number, games: number): Estimate {
  if (games === 0) return { value: 0, low: 0, high: 1 };
  const centre = (count + Z ** 2 / 2) / (games + Z ** 2);
  const spread = (Z * Math.sqrt((count * (games - count)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  return {
    value: count / games,
    low: count === 0 ? 0 : centre - spread,
    high: count === games ? 1 : centre + spread,
  };
}

/** What the mods add to the win rate, with Bonett and Price's interval for paired games. */
export function differenceOf({ games, wonOnlyWithMods, wonOnlyWithoutMods }: BaseTally): Estimate {
  const gained = (wonOnlyWithMods + 1) / (games + 2);
  const dropped = (wonOnlyWithoutMods + 1) / (games + 2);
  const centre = gained - dropped;
  const spread = Z * Math.sqrt((gained + dropped - centre ** 2) / (games + 2));
  const value = games === 0 ? 0 : (wonOnlyWithMods - wonOnlyWithoutMods) / games;
  return { value, low: Math.max(-1, centre - spread), high: Math.min(1, centre + spread) };
}

/** The mean score, with the normal interval, which is too narrow for a handful of games. */
export function meanOf(scores: readonly ScoreCounts[]): Estimate {
  const total = (term: (score: number) => number) =>
    scores.reduce((sum, { score, games }) => sum + games * term(score), 0);
  const games = total(() => 1);
  const value = total((score) => score) / games;
  const variance = total((score) => (score - value) ** 2) / Math.max(1, games - 1);
  const spread = Z * Math.sqrt(variance / games);
  return { value, low: value - spread, high: value + spread };
}

/** The shortest length that at least `share` of the games do not exceed. */
export function lengthAt(lengths: readonly LengthCounts[], share: number): number {
  const wanted = share * lengths.reduce((sum, { games }) => sum + games, 0);
  let seen = 0;
  for (const { actions, games } of lengths) {
    seen += games;
    if (seen >= wanted) return actions;
  }
  return 0;
}
