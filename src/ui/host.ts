import type { SourceFile } from '../content/source.js';
import type { Game, Setup } from '../game/game.js';
import type { Proposal } from '../game/start.js';
import type { Session } from '../session/session.js';

/** What the program gives the full screen or the line prompt: a way to begin, and all contact with files. */
export interface ShellHost<G extends Game = Game> {
  readonly proposal: Proposal;
  /** The game to go on with, if one was loaded. There is then nothing to set up. */
  readonly resumed: Session<G> | undefined;
  /** Starts a game that is autosaved and recorded as the user asked. `files` replace the level. */
  begin(options: Setup['options'], files?: readonly SourceFile[]): Session<G>;
  /** Whether the file could be written. An existing file is replaced only by a text of the same kind. */
  writeFile(path: string, text: string): boolean;
  /** What went wrong in the background since the last call, such as a failed autosave. */
  takeNotices(): string[];
}

/** An autosaved game that the player may want to go on with. */
export interface Offer<G extends Game = Game> {
  /** The saved game in a line, such as its party and room. */
  readonly summary: string;
  /** When the game was saved, in words. */
  readonly savedAt: string;
  /** The reason, if any, why the player probably wants a new game. */
  readonly caveat: string | undefined;
  /** The other games in progress, the latest first. */
  readonly others?: readonly Offer<G>[];
  resume(): Session<G>;
}
