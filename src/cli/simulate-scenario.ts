import { FileError, type Problems } from '../content/problems.js';
import type { SourceFile } from '../content/source.js';
import { moddedRules } from '../game/mods.js';
import { builtInRules } from '../game/rules.js';
import { classes } from '../games/classes/definition.js';
import type { ClassesSetup } from '../games/classes/game.js';
import { partyFrom } from '../games/classes/party.js';
import type { Scenario } from '../games/classes/simulation/results.js';
import { withoutMods } from '../games/classes/simulation/without-mods.js';
import { type CompiledMods, runMods } from '../project/mods.js';
import { asUsage, UsageError } from '../project/usage.js';

/** All that a worker needs, as plain data. Files go as text, since a pipe can be read only once. */
export interface Job {
  readonly files: readonly SourceFile[];
  readonly mods: CompiledMods;
  readonly party: string | undefined;
  readonly againstBase: boolean;
}

/** The name under which workers find the job. */
export const JOB_KEY = 'undercroft simulate';

export interface PreparedScenario extends Scenario {
  /** What the dungeon loses when it is played without the mods. */
  readonly dropped: readonly string[];
}

/** Throws for an error in a file, and leaves warnings in `problems`. */
export async function scenarioOf(job: Job, problems: Problems): Promise<PreparedScenario> {
  const { files } = job;
  const rules = moddedRules(classes, await runMods(job.mods), problems);
  const level = rules && classes.readLevel(files, rules, problems);
  if (!rules || !level || problems.errorCount > 0) throw new FileError(problems);
  const party = asUsage(() => partyFrom(job.party, rules, level.dungeon));
  const setup = { rules, files, level, seed: 0, options: { party } };
  return job.againstBase ? withBase(setup) : { setup, dropped: [] };
}

/**
 * Runs `work` with a `process.exit` that throws, so that a plugin which calls it fails at that line.
 * Otherwise the run would end with no report, and tinypool does not even notice that a thread has exited.
 */
export async function withoutExit<T>(work: () => Promise<T>): Promise<T> {
  const { exit } = process;
  process.exit = () => {
    throw new Error('it called process.exit, which would end the whole simulation');
  };
  try {
    return await work();
  } finally {
    process.exit = exit;
  }
}

function withBase(setup: ClassesSetup): PreparedScenario {
  const rules = builtInRules(classes);
  const { dungeon, dropped } = withoutMods(setup.level.dungeon, setup.rules, rules);
  const base = { ...setup, rules, level: { ...setup.level, dungeon } };
  try {
    asUsage(() => classes.start(base));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(`--against-base needs a party that can play without the mods: ${error.message}`);
  }
  return { setup, base, dropped };
}
