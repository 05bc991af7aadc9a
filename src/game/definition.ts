import { InputError } from '../content/problems.js';
import type { BuiltInContent } from '../content/schema.js';
import type { SourceFile } from '../content/source.js';
import type { Fields } from '../engine/ecs/field.js';
import type { Snapshot } from '../engine/ecs/snapshot.js';
import type { World } from '../engine/ecs/world.js';
import type { RandomSource } from '../engine/random.js';
import type { CommandSet } from './commands/command-set.js';
import type { Game, Setup } from './game.js';
import type { LevelFormat } from './level-format.js';
import type { LinePlay } from './line-play.js';
import type { Mechanics } from './rules.js';
import type { Versioning } from './saved-game.js';
import type { Action } from './scene/scene.js';
import type { View } from './scene/view.js';
import type { SearchHints } from './search-hints.js';
import type { Simulation } from './simulation.js';
import type { Flag, StartMenu, StartRequest } from './start.js';

/** The command that a bot would give, and why. */
export interface Advice {
  readonly command: string;
  /** Such as `to fight Zombie 1`. */
  readonly reason?: string | undefined;
}

/** A pure function from a game to its next command. A bot that sees nothing to do gives `undefined`. */
export type Bot<G extends Game = Game> = { advise(game: G): Advice | string | undefined }['advise'];

/** For a game that goes on while the player does nothing. Each tick is one command. */
export interface RealTime<G extends Game = Game> {
  /** A function is asked again after each tick, so the pace can follow an option or the score. */
  readonly tickMs: number | { of(game: G): number }['of'];
  /** The command of a tick in which no key was pressed. */
  readonly idle: string;
  /** Makes a tick's command of those that keys have given, and removes them. By default, the oldest. */
  take?(waiting: string[], game: G): string;
}

/** How long the next tick of a game lasts. */
export function tickMsOf<G extends Game>({ tickMs }: RealTime<G>, game: G): number {
  const length = typeof tickMs === 'function' ? tickMs(game) : tickMs;
  if (Number.isFinite(length) && length > 0) return length;
  throw new InputError(`realTime.tickMs must give a number above 0, not ${length}`);
}

/** A whole game, as `defineGame` gives it. The programs and the browser know a game by its definition alone. */
export interface GameDefinition<G extends Game = Game, Level = unknown, Context = unknown>
  extends Pick<Mechanics<Context>, 'schema' | 'phases' | 'moments' | 'conventions'>,
    Versioning {
  readonly name: string;
  readonly title: string;
  /** The game's own content, before any mod. */
  readonly builtIn: BuiltInContent;
  readonly commands: CommandSet<Context>;
  readonly random: RandomSource;
  /** The choices that are made at the start, such as the party or the mode. */
  readonly options: Fields;
  readonly level: LevelFormat<Level>;
  /** The game's own flags. Without these, the flags follow from `options`. */
  readonly flags?: Readonly<Record<string, Flag<Level>>> | undefined;
  /** The actions that the game's `keys` give. */
  readonly boundActions: readonly Action[];
  readonly view: View<G>;
  readonly realTime?: RealTime<G> | undefined;
  readonly bot?: Bot<G> | undefined;
  readonly search?: SearchHints<G> | undefined;
  readonly simulation?: Simulation<G, Level> | undefined;
  readonly linePlay?: LinePlay<G, Level> | undefined;
  /** Starts a game. Throws an `InputError` if the options do not suit the level. */
  start(setup: Setup<Level>): G;
  /** Goes on with a game from its world and its memory. */
  resume(setup: Setup<Level>, world: World, memory: unknown): G;
  /** Checks the memory in a save, and throws if it is malformed. `readWorld` checks a snapshot in it. */
  readonly readMemory?:
    | ((memory: unknown, readWorld: (snapshot: unknown) => Snapshot) => unknown)
    | undefined;
  startMenu?(proposal: StartRequest<Level>): StartMenu;
  /**
   * The same game, with each path of its content and its level replaced by the files found there. A
   * path that a level's file has `named` starts at the project's folder, and gives nothing if the file is missing.
   */
  withFiles(
    read: (path: string, purpose: 'content' | 'level' | 'named') => readonly SourceFile[],
  ): GameDefinition<G, Level, Context>;
}
