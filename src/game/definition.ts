import { InputError } from '../content/problems.js';
import type { SourceFile } from '../content/source.js';
import type { CommandSet } from './commands/command-set.js';
import type { GameCore } from './core.js';
import type { Game } from './game.js';
import type { LevelFormat } from './level-format.js';
import type { LinePlay } from './line-play.js';
import type { Action } from './scene/scene.js';
import type { View } from './scene/view.js';
import type { Simulation } from './simulation.js';
import type { Flag, Proposal, StartMenu } from './start.js';

export interface Advice {
  readonly command: string;
  /** Such as `to fight Zombie 1`. */
  readonly reason?: string | undefined;
}

/** A pure function from a game to its next command. It gives nothing when it sees none. */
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

/** A whole game, as `defineGame` gives it. The programs and the browser know a game by this alone. */
export interface GameDefinition<G extends Game = Game, Level = unknown, Context = unknown>
  extends GameCore<G, Level, Context> {
  readonly name: string;
  readonly commands: CommandSet<Context>;
  readonly level: LevelFormat<Level>;
  readonly flags: Readonly<Record<string, Flag<Level>>>;
  /** Those of the game's `keys`. */
  readonly boundActions: readonly Action[];
  readonly view: View<G>;
  readonly realTime?: RealTime<G> | undefined;
  readonly bot?: Bot<G> | undefined;
  readonly simulation?: Simulation<G, Level> | undefined;
  readonly linePlay?: LinePlay<G, Level> | undefined;
  startMenu?(proposal: Proposal<Level>): StartMenu;
  /** The same game, with each path of its content and its level replaced by the files found there. */
  withFiles(
    read: (path: string, purpose: 'content' | 'level') => readonly SourceFile[],
  ): GameDefinition<G, Level, Context>;
}
