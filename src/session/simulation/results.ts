import { InputError, messageOf } from '../../content/problems.js';
import type { GameDefinition } from '../../game/definition.js';
import type { Setup } from '../../game/game.js';
import { record } from '../recorder.js';
import { Session } from '../session.js';
import { playOut } from './play-out.js';
import { sumOfTallies, type Tally } from './tally.js';
import { tallyGame } from './tally-game.js';

/** Both ends are included. */
export interface SeedRange {
  first: number;
  last: number;
}

/** The same seeds without the mods, and how many of them were won one way but not the other. */
export interface BaseTally extends Tally {
  wonOnlyWithMods: number;
  wonOnlyWithoutMods: number;
}

export interface Results extends Tally {
  seeds: SeedRange[];
  base?: BaseTally;
}

/** What is played: everything but the seed. */
export interface Scenario {
  readonly definition: GameDefinition;
  readonly setup: Setup;
  readonly base?: Setup;
}

export function playSeeds({ definition, setup, base }: Scenario, { first, last }: SeedRange): Results {
  const games: Results[] = [];
  for (let seed = first; seed <= last; seed++) {
    const tally = tallySeed(definition, setup, seed);
    const baseTally = base && tallySeed(definition, base, seed);
    const comparison = baseTally && {
      ...baseTally,
      wonOnlyWithMods: Math.max(0, tally.won - baseTally.won),
      wonOnlyWithoutMods: Math.max(0, baseTally.won - tally.won),
    };
    games.push({ ...tally, seeds: [{ first: seed, last: seed }], base: comparison });
  }
  return sumOfResults(games);
}

function tallySeed(definition: GameDefinition, setup: Setup, seed: number): Tally {
  try {
    return tallyGame(definition, { ...setup, seed });
  } catch (error) {
    if (error instanceof Error) error.message = `${messageOf(error)} (seed ${seed})`;
    throw error;
  }
}

/** Throws an `InputError` if a seed would count twice. */
export function sumOfResults(parts: readonly Results[]): Results {
  const sum = { seeds: joinRanges(parts.flatMap((part) => part.seeds)), ...sumOfTallies(parts) };
  const bases = parts.flatMap((part) => part.base ?? []);
  if (bases.length === 0) return sum;
  const base = {
    wonOnlyWithMods: bases.reduce((total, part) => total + part.wonOnlyWithMods, 0),
    wonOnlyWithoutMods: bases.reduce((total, part) => total + part.wonOnlyWithoutMods, 0),
    ...sumOfTallies(bases),
  };
  return { ...sum, base };
}

function joinRanges(ranges: readonly SeedRange[]): SeedRange[] {
  const joined: SeedRange[] = [];
  for (const { first, last } of ranges.toSorted((a, b) => a.first - b.first)) {
    const previous = joined.at(-1);
    if (previous && first <= previous.last) throw new InputError(`seed ${first} would be counted twice`);
    if (previous?.last === first - 1) previous.last = last;
    else joined.push({ first, last });
  }
  return joined;
}

/** Plays one game of a run again, this time in a session that is recorded. */
export function recordGame(
  { definition, setup }: Scenario,
  seed: number,
  append: (line: string) => void,
): void {
  const session = Session.start(definition, { ...setup, seed });
  record(session, true, append);
  playOut(definition, session, (command) => session.step(command));
}
