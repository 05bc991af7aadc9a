import { InputError, orThrow } from '../content/problems.js';
import { baseName } from '../content/source.js';
import type { GameDefinition } from '../game/definition.js';
import type { Setup } from '../game/game.js';
import { Search, type SearchLimits, type Solution } from './search.js';

/** One of the levels that some files hold. */
export interface NumberedLevel {
  /** From 1. */
  readonly level: number;
  readonly title: string;
  readonly setup: Setup;
}

/** What a search has proved of one level. */
export interface LevelSolution extends Solution {
  readonly level: number;
  readonly title: string;
}

/** How many levels a set-up's files hold: the maps of a collection, a level for each file, or just one. */
export function levelCountOf({ level: format }: GameDefinition, { level, files }: Setup): number {
  if (format.countOf) return format.countOf(level);
  const [pathName = '...', ...otherNames] = format.pathNames;
  const playsOneFile = otherNames.length === 0 && !pathName.endsWith('...');
  return playsOneFile ? Math.max(1, files.length) : 1;
}

/** The set-up that plays one level of those that `levelCountOf` counts. */
export function numberedLevel(definition: GameDefinition, all: Setup, level: number): NumberedLevel {
  const format = definition.level;
  const count = levelCountOf(definition, all);
  if (level > count) throw new InputError(`there is no level ${level}: the last is ${count}`);
  let setup = all;
  if (format.countOf) setup = { ...all, options: { ...all.options, level } };
  else if (count > 1) {
    const files = [all.files[level - 1]!];
    setup = {
      ...all,
      files,
      level: orThrow((problems) => definition.level.read(files, all.rules, problems)),
    };
  }
  const fileName = format.countOf ? '' : baseName(setup.files[0]?.path ?? '');
  return {
    level,
    title: format.titleOf?.(setup.level, setup.options) || fileName || `Level ${level}`,
    setup,
  };
}

/** A search from the start of a level. Throws an `InputError` if the level cannot be played. */
export function searchLevel(definition: GameDefinition, setup: Setup, limits: SearchLimits): Search {
  return new Search(definition, setup, () => definition.start(setup), limits);
}

/** The result for a level that was never searched to an end. */
export function unknownBecause(reason: string, states = 0): Solution {
  return { result: 'unknown', commands: [], states, reason, usesChance: false };
}
