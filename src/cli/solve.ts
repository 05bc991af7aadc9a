import { join } from 'node:path';
import type { GameDefinition } from '../game/definition.js';
import type { Setup } from '../game/game.js';
import { readSource } from '../node/files.js';
import { recordingTo } from '../node/saves/record-file.js';
import { print, printJson, printToStderr } from '../node/terminal/output.js';
import { startProgress } from '../node/terminal/progress.js';
import { readGameArguments, takeGameName } from '../project/game-flags.js';
import { projectNamed } from '../project/project.js';
import { type Job, planOf } from '../project/simulation/job.js';
import { solveInWorkers } from '../project/solving/pool.js';
import { changesBetween, readReport, reportAsJson, reportAsText } from '../project/solving/report.js';
import { asUsage, UsageError } from '../project/usage.js';
import { type LevelSolution, levelCountOf, type NumberedLevel, numberedLevel } from '../search/levels.js';
import { DEFAULT_LIMITS } from '../search/search.js';
import { statesText } from '../search/wording.js';
import { record } from '../session/recorder.js';
import { Session } from '../session/session.js';
import { plural } from '../text/words.js';
import { EXIT } from './failure.js';
import { makeRecordFolder, runInterruptibly } from './long-run.js';

export interface SolveFlags {
  readonly level?: number;
  readonly mod?: readonly string[];
  readonly seed?: number;
  readonly maxStates?: number;
  readonly seconds?: number;
  readonly workers?: number;
  readonly record?: string;
  readonly against?: string;
  readonly json?: boolean;
}

const OWN_FLAGS = [
  '--level',
  '--mod',
  '--seed',
  '--max-states',
  '--seconds',
  '--workers',
  '--record',
  '--against',
];

/** `words` are the game or folder, its level files and the game's own flags. */
export async function solve(words: readonly string[], flags: SolveFlags): Promise<number> {
  const [name, rest] = takeGameName(words);
  if (name === undefined) throw new UsageError('name a game or its folder, as in: undercroft solve ./mine');
  const project = await projectNamed(name);
  const { definition } = project;
  const { paths, texts } = readGameArguments(definition, rest, OWN_FLAGS);
  const earlier = flags.against === undefined ? undefined : readReport(readSource(flags.against));
  const { seed = earlier?.seed ?? 1, mod: mods = [] } = flags;
  const { job, scenario, problems } = await planOf({ project, paths, texts, mods, seed });
  printToStderr(problems.format());
  const chosen = chosenLevels(definition, { ...scenario.setup, seed }, flags.level);
  if (flags.record !== undefined) makeRecordFolder(flags.record);

  const [levels, wasInterrupted] = await solveWithProgress(job, chosen, flags);
  const comparable = earlier?.levels.filter(({ level }) => level === (flags.level ?? level));
  const changes = comparable && !wasInterrupted ? changesBetween(comparable, levels) : undefined;
  if (flags.json) printJson(reportAsJson({ seed, levels, changes }));
  else print(reportAsText({ seed, levels, changes }));
  if (changes?.length && seed !== (earlier?.seed ?? seed) && levels.some(({ usesChance }) => usesChance)) {
    printToStderr(`The earlier report is for seed ${earlier?.seed}, which may explain the changes.\n`);
  }
  if (flags.record !== undefined) recordWins(definition, chosen, levels, flags.record);
  if (wasInterrupted) return EXIT.interrupted;
  const hasPassed = changes ? changes.length === 0 : levels.every(({ result }) => result === 'solved');
  return hasPassed ? EXIT.success : EXIT.failure;
}

function chosenLevels(definition: GameDefinition, setup: Setup, only: number | undefined): NumberedLevel[] {
  if (only !== undefined) return [asUsage(() => numberedLevel(definition, setup, only))];
  const length = levelCountOf(definition, setup);
  return Array.from({ length }, (_, index) => numberedLevel(definition, setup, index + 1));
}

function solveWithProgress(
  job: Job,
  levels: readonly NumberedLevel[],
  { workers, maxStates = DEFAULT_LIMITS.maxStates, seconds = DEFAULT_LIMITS.seconds }: SolveFlags,
): Promise<[LevelSolution[], boolean]> {
  const progress = startProgress(levels.length, 'starting');
  let shown = 0;
  const onProgress = (done: number, states: number) => {
    progress.advance(done - shown, `${done} of ${plural(levels.length, 'level')}, ${statesText(states)}`);
    shown = done;
  };
  const limits = { maxStates, seconds };
  return runInterruptibly(workers, (pool) =>
    solveInWorkers(job, levels, { ...pool, limits }, onProgress).finally(progress.stop),
  );
}

function recordWins(
  definition: GameDefinition,
  chosen: readonly NumberedLevel[],
  solutions: readonly LevelSolution[],
  folder: string,
): void {
  let count = 0;
  for (const [index, { level, result, commands }] of solutions.entries()) {
    if (result !== 'solved' && commands.length === 0) continue;
    const session = Session.start(definition, chosen[index]!.setup);
    record(session, true, recordingTo(join(folder, `level-${level}.jsonl`)));
    for (const command of commands) session.step(command);
    count++;
  }
  printToStderr(`Wrote ${plural(count, 'recording')} to ${folder}.\n`);
}
