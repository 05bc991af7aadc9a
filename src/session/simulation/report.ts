import * as v from 'valibot';
import { InputError } from '../../content/problems.js';
import type { SourceFile } from '../../content/source.js';
import { damaged, envelope, openEnvelope, readShape } from '../stored/envelope.js';
import { type Results, sumOfResults } from './results.js';
import { differenceOf, rateOf } from './statistics.js';
import { ENDINGS, type Tally } from './tally.js';

const texts = v.pipe(v.array(v.string()), v.readonly());

const subjectShape = v.object({
  game: v.optional(v.string()),
  dungeon: v.string(),
  party: texts,
  mods: texts,
  /** The mods of the games to compare with, if they had any. */
  against: v.optional(texts),
  fingerprint: v.string(),
  /** The games without the mods had no boss to beat, so their win rate is no measure of the mods. */
  baseHasNoBoss: v.optional(v.literal(true)),
  /** What the content has that the bot cannot weigh. */
  blindSpots: v.optional(texts),
  /** The game has no bot, so its actions were drawn at random. */
  isRandom: v.optional(v.literal(true)),
});

/** What was played. Reports merge only if their fingerprints agree. */
export type Subject = v.InferOutput<typeof subjectShape>;

export interface Report {
  readonly subject: Subject;
  readonly results: Results;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const tallyFields = {
  games: count,
  won: count,
  lost: count,
  fled: count,
  stalled: count,
  rooms: v.array(v.object({ room: count, entered: count, lost: count, deaths: count, damage: count })),
  enemies: v.array(v.object({ type: v.string(), name: v.string(), deaths: count, damage: count })),
  lengths: v.array(v.object({ actions: count, games: count })),
  scores: v.optional(v.array(v.object({ score: v.number(), games: count }))),
  lostSeeds: v.array(count),
  stalledSeeds: v.array(count),
};

const resultsShape = v.object({
  seeds: v.array(v.object({ first: count, last: count })),
  ...tallyFields,
  base: v.optional(v.object({ wonOnlyWithMods: count, wonOnlyWithoutMods: count, ...tallyFields })),
});

/** What `simulate --json` prints: the raw counts, and the rates that follow from them. */
export function reportAsJson({ subject, results }: Report): object {
  const { base, ...counts } = results;
  return {
    ...envelope('report'),
    ...subject,
    winRate: rateOf(counts.won, counts.games),
    ...counts,
    base: base && { winRate: rateOf(base.won, base.games), difference: differenceOf(base), ...base },
  };
}

/** Throws an `InputError` unless all are sound reports of one subject, with no seed in common. */
export function mergeReports(files: readonly SourceFile[]): Report {
  const reports = files.map(readReport);
  const { subject } = reports[0]!;
  let results = sumOfResults([]);
  for (const [index, report] of reports.entries()) {
    const refusal = `${files[index]!.path} cannot be merged`;
    if (report.subject.fingerprint !== subject.fingerprint) {
      const causes = 'the game, level, options, mods, comparison or release';
      throw new InputError(`${refusal}: it differs from ${files[0]!.path} in ${causes}`);
    }
    try {
      results = sumOfResults([results, report.results]);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${refusal}: ${error.message}`) : error;
    }
  }
  return { subject, results };
}

function readReport({ path, text }: SourceFile): Report {
  const data = openEnvelope('report', text, path);
  const results = readShape(resultsShape, data, path);
  const seedCount = results.seeds.reduce((sum, { first, last }) => sum + Math.max(0, last - first + 1), 0);
  const checkSums = (tally: Tally, where: string) => {
    const ended = ENDINGS.reduce((sum, ending) => sum + tally[ending], 0);
    const mismatch = (sum: string) => damaged(path, `${where}: ${tally.games}, but ${sum}`);
    if (tally.games !== ended) throw mismatch(`the endings add up to ${ended}`);
    if (tally.games !== seedCount) throw mismatch(`the seeds number ${seedCount}`);
  };
  checkSums(results, 'games');
  if (results.base) checkSums(results.base, 'base.games');
  return { subject: readShape(subjectShape, data, path), results };
}
