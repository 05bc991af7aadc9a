import type { SourceFile } from '../content/source.js';
import type { Game, Setup } from '../game/game.js';
import type { LineHost } from '../game/line-play.js';
import type { Progress } from '../session/levels/progress.js';
import type { Session } from '../session/session.js';

/** The host of the full screen and of the standard line prompt, which need whole sessions. */
export interface ShellHost<G extends Game = Game> extends LineHost<G> {
  readonly resumed: Session<G> | undefined;
  begin(options: Setup['options'], files?: readonly SourceFile[]): Session<G>;
  /** The levels that the player has solved, if they are remembered. */
  readonly progress?: Progress | undefined;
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
