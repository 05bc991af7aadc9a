import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Problems } from '../content/problems.js';
import type { SourceFile } from '../content/source.js';
import { hashText } from '../engine/ecs/hash.js';
import { classes } from '../games/classes/definition.js';
import type { ClassesSetup } from '../games/classes/game.js';
import { hasBoss } from '../games/classes/level/check-layout.js';
import type { PartyMember } from '../games/classes/party.js';
import { playOut } from '../games/classes/simulation/play-out.js';
import { mergeReports, type Report, reportAsJson, type Subject } from '../games/classes/simulation/report.js';
import { reportAsText } from '../games/classes/simulation/report-text.js';
import type { Results, Scenario, SeedRange } from '../games/classes/simulation/results.js';
import { AccessError, readSource } from '../node/files.js';
import { recordingTo } from '../node/saves/record-file.js';
import { print, printJson, printToStderr } from '../node/terminal/output.js';
import { compileMods, modPathsOf } from '../project/mods.js';
import { UsageError } from '../project/usage.js';
import { record } from '../session/recorder.js';
import { Session } from '../session/session.js';
import { listOf, plural, quote } from '../text/words.js';
import { EXIT } from './failure.js';
import { LARGEST_SEED } from './seed.js';
import { playInWorkers } from './simulate-pool.js';
import { type Job, scenarioOf, withoutExit } from './simulate-scenario.js';

declare const UNDERCROFT_VERSION: string;

export interface SimulateFlags {
  readonly party?: string;
  readonly games?: number;
  readonly seed?: number;
  readonly workers?: number;
  readonly mod?: readonly string[];
  readonly againstBase?: boolean;
  readonly record?: string;
  readonly merge?: boolean;
  readonly json?: boolean;
}

const DEFAULT_GAMES = 1000;
/** A worker takes about this many games to warm up, so a short run gains nothing from more of them. */
const GAMES_PER_WORKER = 100;
/** What a shell expects of a program that Ctrl-C has ended. */
const EXIT_INTERRUPTED = 130;

export async function simulate(paths: readonly string[], flags: SimulateFlags): Promise<number> {
  if (flags.merge) return merge(paths, flags);
  const seeds = seedsFrom(flags);
  checkUsage(paths, flags);
  const modFiles = (await modPathsOf(flags.mod ?? [])).map((path) => readSource(path));
  const job: Job = {
    files: classes.level.select!(
      paths.map((path) => readSource(path)),
      'named',
    ),
    mods: await compileMods(flags.mod ?? []),
    party: flags.party,
    againstBase: flags.againstBase ?? false,
  };
  const problems = new Problems();
  const scenario = await withoutExit(() => scenarioOf(job, problems));
  const { setup, dropped } = scenario;
  printToStderr(problems.format());
  if (dropped.length > 0) {
    printToStderr(`note: without the mods, the dungeon has no ${listOf(dropped, 'or')}\n`);
  }
  if (flags.record !== undefined) makeFolder(flags.record);

  const games = seeds.last - seeds.first + 1;
  const workers = flags.workers ?? Math.min(availableParallelism(), Math.ceil(games / GAMES_PER_WORKER));
  const { results, wasInterrupted, failure } = await playInWorkers(job, seeds, Math.min(workers, games));
  if (failure !== undefined) {
    printToStderr(failure);
    return EXIT.failure;
  }
  if (wasInterrupted) printToStderr(`\nStopped after ${results.games} of ${plural(games, 'game')}.\n`);
  show({ subject: subjectOf(job, modFiles, scenario, paths[0]), results }, flags);
  if (flags.record !== undefined) recordSamples(setup, results, flags.record);
  return wasInterrupted ? EXIT_INTERRUPTED : EXIT.success;
}

function merge(paths: readonly string[], flags: SimulateFlags): number {
  if (paths.length === 0) throw new UsageError('--merge needs the files that simulate --json has written');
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

function checkUsage(paths: readonly string[], { mod = [], againstBase }: SimulateFlags): void {
  if (paths[1] !== undefined) {
    throw new UsageError(
      `${quote(paths[1])} is one too many: simulate takes one dungeon, or reports with --merge`,
    );
  }
  if (againstBase && mod.length === 0) throw new UsageError('--against-base needs a --mod to compare with');
}

function subjectOf(
  job: Job,
  modFiles: readonly SourceFile[],
  { setup, base }: Scenario,
  path: string | undefined,
): Subject {
  const party = (setup.options.party as readonly PartyMember[]).map(({ hero }) => hero);
  const texts = [job.files[0]!, ...modFiles].map(({ text }) => text);
  texts.push(...job.mods.plugins.flatMap((plugin) => plugin.importedTexts));
  return {
    dungeon: path ?? 'The built-in adventure',
    party,
    mods: modFiles.map((mod) => mod.path),
    fingerprint: hashText(JSON.stringify([UNDERCROFT_VERSION, texts, party, job.againstBase])),
    ...(base && !hasBoss(base.level.dungeon.rooms, base.rules) && { baseHasNoBoss: true }),
  };
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === 'EEXIST';
    throw new AccessError(path, 'write', isFile ? 'it is a file, but --record takes a folder' : error);
  }
}

/** Plays the sample games again, this time in a session that is recorded. */
function recordSamples(setup: ClassesSetup, { lostSeeds, stalledSeeds }: Results, folder: string): void {
  for (const [ending, seeds] of Object.entries({ lost: lostSeeds, stalled: stalledSeeds })) {
    for (const seed of seeds) {
      const session = Session.start(classes, { ...setup, seed });
      record(session, true, recordingTo(join(folder, `${ending}-${seed}.jsonl`)));
      playOut(session.game, (command) => session.step(command));
    }
  }
  printToStderr(`Wrote ${plural(lostSeeds.length + stalledSeeds.length, 'recording')} to ${folder}.\n`);
}
