import { FileError, InputError, Problems } from '../../content/problems.js';
import type { SourceFile } from '../../content/source.js';
import { hashText } from '../../engine/ecs/hash.js';
import type { GameDefinition } from '../../game/definition.js';
import type { Setup } from '../../game/game.js';
import { moddedRules } from '../../game/mods.js';
import type { Rules } from '../../game/rules.js';
import { optionsFrom } from '../../game/start.js';
import type { Bundle } from '../../node/modules/bundle.js';
import type { Subject } from '../../session/simulation/report.js';
import type { Scenario } from '../../session/simulation/results.js';
import { listOf } from '../../text/words.js';
import { checkPaths, levelFiles } from '../levels.js';
import { type CompiledMods, compileMods, runMods } from '../mods.js';
import { definitionFrom, type OwnGame, type Project } from '../project.js';
import { asUsage, UsageError } from '../usage.js';

declare const UNDERCROFT_VERSION: string;

/** The name under which workers find the job. */
export const JOB_KEY = 'undercroft simulate';

export interface Request {
  readonly project: Project;
  /** Level files, in place of the project's own. */
  readonly paths: readonly string[];
  /** The text given for each of the game's flags. */
  readonly texts: Readonly<Record<string, string>>;
  readonly mods: readonly string[];
  /** The mods to play the same seeds with, in place of `mods`. An empty list compares with the unmodded game. */
  readonly against?: readonly string[] | undefined;
  /** The seed for a level that is generated. */
  readonly seed: number;
}

/** All that a worker needs, as plain data. Files go as text, since a pipe can be read only once. */
export interface Job {
  readonly game: OwnGame | string;
  readonly files: readonly SourceFile[];
  readonly texts: Request['texts'];
  /** The start options, in place of those that `texts` would give. */
  readonly options?: Setup['options'];
  readonly mods: CompiledMods;
  readonly baseMods: CompiledMods | undefined;
}

export interface Plan {
  readonly job: Job;
  readonly scenario: Scenario;
  readonly subject: Subject;
  /** The warnings about the files. */
  readonly problems: Problems;
  /** What a reader of the report should know. */
  readonly notes: readonly string[];
}

/** Reads and checks all that a run needs. Throws for an error in a file. */
export async function planOf(request: Request): Promise<Plan> {
  const problems = new Problems();
  const { project, paths, texts, against } = request;
  const { definition } = project;
  checkPaths(project, paths);
  const mods = await compileMods([...project.modPaths, ...request.mods]);
  const baseMods = against && (await compileMods([...project.modPaths, ...against]));
  const rules = await withoutExit(() => rulesOf(definition, mods, problems));
  const files = levelFiles(project, paths, rules, request.seed);
  const job = { game: project.own ?? definition.name, files, texts, mods, baseMods };
  const { scenario, dropped, canBeWon } = await withoutExit(() =>
    scenarioWith(definition, rules, job, problems),
  );

  const { simulation } = definition;
  const blindSpots = simulation?.blindSpots?.(rules) ?? [];
  const subject: Subject = {
    game: definition.name,
    dungeon:
      paths[0] ?? (project.own ? undefined : project.folder) ?? simulation?.levelName ?? definition.title,
    party: simulation?.partyOf?.(scenario.setup.options) ?? [],
    mods: request.mods,
    ...(against?.length && { against }),
    fingerprint: fingerprintOf(job, scenario.setup),
    ...(!canBeWon && { baseHasNoBoss: true }),
    ...(blindSpots.length > 0 && { blindSpots }),
    ...(!definition.bot && { isRandom: true }),
  };
  const other = against?.length ? 'with the other mods' : 'without the mods';
  const notes = dropped.length > 0 ? [`${other}, the dungeon has no ${listOf(dropped, 'or')}`] : [];
  return { job, scenario, subject, problems, notes };
}

/** Makes the scenario of a job again, in a worker. */
export async function scenarioOf(job: Job): Promise<Scenario> {
  const problems = new Problems();
  const definition = await definitionFrom(job.game);
  const rules = await rulesOf(definition, job.mods, problems);
  return (await scenarioWith(definition, rules, job, problems)).scenario;
}

async function rulesOf(definition: GameDefinition, mods: CompiledMods, problems: Problems): Promise<Rules> {
  return checked(moddedRules(definition, await runMods(mods), problems), problems);
}

function checked<T>(result: T | undefined, problems: Problems): T {
  if (result === undefined || problems.errorCount > 0) throw new FileError(problems);
  return result;
}

async function scenarioWith(definition: GameDefinition, rules: Rules, job: Job, problems: Problems) {
  const { files, texts, baseMods } = job;
  const level = checked(definition.level.read(files, rules, problems), problems);
  const setup = {
    rules,
    files,
    level,
    seed: 0,
    options: job.options ?? asUsage(() => optionsFrom(definition, texts, rules, level)),
  };
  if (!baseMods) return { scenario: { definition, setup }, dropped: [], canBeWon: true };

  const baseRules = await rulesOf(definition, baseMods, problems);
  const transposed = definition.simulation?.transpose?.(level, rules, baseRules) ?? {
    level: checked(definition.level.read(files, baseRules, problems), problems),
    dropped: [],
    canBeWon: true,
  };
  const base = { ...setup, rules: baseRules, level: transposed.level };
  try {
    definition.start(base);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new UsageError(`the game to compare with cannot be played: ${error.message}`);
  }
  return { ...transposed, scenario: { definition, setup, base } };
}

/** A hash that is equal for equal runs, wherever their files lie. */
function fingerprintOf({ game, files, mods, baseMods }: Job, { options }: Setup): string {
  const textsOf = (sources: readonly SourceFile[]) => sources.map(({ text }) => text);
  const codeOf = (bundle: Bundle) => textsOf(bundle.files).sort();
  const modTexts = ({ yaml, plugins }: CompiledMods) => [textsOf(yaml), plugins.map(codeOf)];
  const code =
    typeof game === 'string' ? game : [codeOf(game.bundle), Object.values(game.files).map(textsOf)];
  const parts = [
    UNDERCROFT_VERSION,
    code,
    textsOf(files),
    options,
    modTexts(mods),
    baseMods && modTexts(baseMods),
  ];
  return hashText(JSON.stringify(parts));
}

/**
 * Runs `work` with a `process.exit` that throws, so that a plugin which calls it fails at that line.
 * Otherwise the run would end with no report, and tinypool does not even notice that a thread has exited.
 */
export async function withoutExit<T>(work: () => Promise<T>): Promise<T> {
  const { exit } = process;
  process.exit = () => {
    throw new Error('it called process.exit, which would end the whole run');
  };
  try {
    return await work();
  } finally {
    process.exit = exit;
  }
}
