import type { SourceFile } from '../content/source.js';
import type { Game, Setup } from '../game/game.js';
import type { Rules } from '../game/rules.js';
import type { Session } from './session.js';
import type { Storage } from './storage.js';

/** What the program gives a game's line prompt or screen: a way to begin, and all contact with files. */
export interface Host<G extends Game = Game, Level = unknown> {
  readonly rules: Rules;
  readonly level: Level;
  /** Whether the level was named on the command line, so that a menu of levels should be skipped. */
  readonly levelWasChosen: boolean;
  readonly seed: number;
  /** The options that flags have settled, such as the party. */
  readonly options: Setup['options'];
  /** The game to go on with, if one was loaded. There is then nothing to set up. */
  readonly resumed: Session<G> | undefined;
  /** Saves, by slot name or by path. */
  readonly saves: Storage;
  /** Starts a game that is autosaved and recorded as the user asked. `files` replace the level. */
  begin(options: Setup['options'], files?: readonly SourceFile[]): Session<G>;
  /** Whether the file could be written. One that exists is replaced only if its text is expendable. */
  writeFile(path: string, text: string, isExpendable: (existing: string) => boolean): boolean;
  /** What went wrong in the background since the last call, such as a failed autosave. */
  takeNotices(): string[];
}
