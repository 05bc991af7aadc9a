import { join } from 'node:path';
import { readSource } from '../node/files.js';
import { recordingTo } from '../node/saves/record-file.js';
import { LARGEST_SEED } from '../node/seed.js';
import { print, printJson, printToStderr } from '../node/terminal/output.js';
import { startProgress } from '../node/terminal/progress.js';
import { isFile, isFolder, isYamlPath } from '../project/folder.js';
import { readGameArguments, takeGameName } from '../project/game-flags.js';
import { DEFAULT_GAME, gameOfMods } from '../project/games.js';
import { modPathsOf } from '../project/mods.js';
import { builtInProject, type Project, projectNamed } from '../project/project.js';
import { planOf } from '../project/simulation/job.js';
import { playInWorkers } from '../project/simulation/pool.js';
import { UsageError } from '../project/usage.js';
import { mergeReports, type Report, reportAsJson } from '../session/simulation/report.js';
import { reportAsText } from '../session/simulation/report-text.js';
import { type Results, recordGame, type Scenario, type SeedRange } from '../session/simulation/results.js';
import { plural } from '../text/words.js';
import { EXIT } from './failure.js';
import { makeRecordFolder, runInterruptibly } from './long-run.js';

export interface SimulateFlags {
  readonly game?: string;
  readonly games?: number;
  readonly seed?: number;
  readonly workers?: number;
  readonly mod?: readonly string[];
  readonly against?: readonly string[];
  readonly againstBase?: boolean;
  readonly record?: string;
  readonly merge?: boolean;
  readonly json?: boolean;
}

const DEFAULT_GAMES = 1000;

/** `words` are the level files and the game's own flags. */
export async function simulate(words: readonly string[], flags: SimulateFlags): Promise<number> {
  if (flags.merge) return merge(words, flags);
  const { mod: mods = [], againstBase } = flags;
  if (againstBase && mods.length === 0) throw new UsageError('--against-base needs a --mod to compare with');
  const seeds = seedsFrom(flags);
  const [project, rest] = await projectOf(words, flags);
  const { paths, texts } = readGameArguments(project.definition, rest, ['--games', '--workers', '--against']);
  const against = againstBase ? [] : flags.against;
  const request = { project, paths, texts, mods, against, seed: seeds.first };
  const { job, scenario, subject, problems, notes } = await planOf(request);
  printToStderr(problems.format() + notes.map((note) => `note: ${note}\n`).join(''));
  if (flags.record !== undefined) makeRecordFolder(flags.record);

  const progress = startProgress(countOf(seeds), 'starting');
  const onProgress = ({ games, won }: Results, gain: number) =>
    progress.advance(gain, `${games} of ${countOf(seeds)} games, ${won} won`);
  const [results, aborted] = await runInterruptibly(flags.workers, (pool) =>
    playInWorkers(job, seeds, pool, onProgress).finally(progress.stop),
  );
  if (aborted) printToStderr(`\nStopped after ${results.games} of ${plural(countOf(seeds), 'game')}.\n`);
  show({ subject, results }, flags);
  if (flags.record !== undefined) recordSamples(scenario, results, flags.record);
  return aborted ? EXIT.interrupted : EXIT.success;
}

/** The project that `--game`, a folder that is named first, or the mods mean, and the words that are left. */
async function projectOf(
  words: readonly string[],
  { game, mod = [] }: SimulateFlags,
): Promise<[Project, readonly string[]]> {
  if (game !== undefined) return [await projectNamed(game), words];
  const [first = '', rest] = takeGameName(words);
  if (isFolder(first)) return [await projectNamed(first), rest];
  // A pipe can be read only once, so it is not asked for its game.
  const yaml = (await modPathsOf(mod)).filter((path) => isYamlPath(path) && isFile(path));
  return [builtInProject(gameOfMods(yaml.map((path) => readSource(path))) ?? DEFAULT_GAME), words];
}

const countOf = ({ first, last }: SeedRange) => last - first + 1;

function merge(paths: readonly string[], flags: SimulateFlags): number {
  if (paths.length === 0) throw new UsageError('--merge needs the files that simulate --json has written');
  const stray = paths.find((path) => path.startsWith('--'));
  if (stray) throw new UsageError(`option '--merge' cannot be used with option '${stray}'`);
  show(mergeReports(paths.map((path) => readSource(path))), flags);
  return EXIT.success;
}

function show(report: Report, { json }: SimulateFlags): void {
  if (json) printJson(reportAsJson(report));
  else print(reportAsText(report));
}

function seedsFrom({ seed: first = 1, games = DEFAULT_GAMES }: SimulateFlags): SeedRange {
  const last = first + games - 1;
  if (last > LARGEST_SEED) {
    throw new UsageError(
      `${plural(games, 'game')} from seed ${first} would pass the last seed, ${LARGEST_SEED}`,
    );
  }
  return { first, last };
}

function recordSamples(scenario: Scenario, { lostSeeds, stalledSeeds }: Results, folder: string): void {
  for (const [ending, seeds] of Object.entries({ lost: lostSeeds, stalled: stalledSeeds })) {
    for (const seed of seeds)
      recordGame(scenario, seed, recordingTo(join(folder, `${ending}-${seed}.jsonl`)));
  }
  printToStderr(`Wrote ${plural(lostSeeds.length + stalledSeeds.length, 'recording')} to ${folder}.\n`);
}
