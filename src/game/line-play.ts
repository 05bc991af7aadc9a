import type { SourceFile } from '../content/source.js';
import type { EventOf, Game, Setup, Sink, StepResult } from './game.js';
import type { Proposal } from './start.js';

// What a game needs of the program to word its own line prompt, where a specification fixes that text.

/** A conversation in lines: it writes, then `yield`s for the next line of input. It does no I/O itself. */
export type Dialog<Result = void> = Generator<void, Result, string>;

export type Write = (text: string) => void;

/** A game in progress. Undo and load replace `game`, so do not keep it between steps. */
export interface Playthrough<G extends Game = Game> {
  readonly game: G;
  readonly setup: Setup;
  step(command: string, sink?: Sink<EventOf<G>>): StepResult<EventOf<G>>;
}

/** The answer to a command of the session's, such as `save` or `hint`. */
export interface Reply {
  /** `replaced`: the session now holds another game, which should be shown afresh. */
  readonly outcome: 'saved' | 'replaced' | 'shown' | 'failed';
  readonly message: string;
  /** The key of its event under `play --json`. */
  readonly key: string;
  /** The bot's advice. */
  readonly command?: string;
  /** Whoever asked is to carry out `command`. */
  readonly isOrder?: boolean;
}

export interface LineHost<G extends Game = Game, Level = unknown> {
  readonly proposal: Proposal<Level>;
  /** The game to go on with, if one was loaded. There is then nothing to set up. */
  readonly resumed: Playthrough<G> | undefined;
  /** Starts a game that is autosaved and recorded as the user asked. `files` replace the level. */
  begin(options: Setup['options'], files?: readonly SourceFile[]): Playthrough<G>;
  /** Carries out a session's command on the game last begun or resumed. Any other line gives nothing. */
  answer(line: string): Reply | undefined;
  /** Whether the file could be written. A save or a recording is never replaced. */
  writeFile(path: string, text: string): boolean;
}

export type RecordedStep =
  { readonly kind: 'step'; readonly command: string } | { readonly kind: 'undo' | 'load' };

export interface Recording<G extends Game = Game> {
  readonly session: Playthrough<G>;
  /** What `advance` will do next; nothing at the end. */
  peek(): RecordedStep | undefined;
  advance(sink?: Sink<EventOf<G>>): RecordedStep | undefined;
}

export interface LinePlay<G extends Game = Game, Level = unknown> {
  /** For standard error, before the first line. */
  readonly note?: string;
  dialog(host: LineHost<G, Level>, write: Write): Dialog;
  printReplay(recording: Recording<G>, write: Write): void;
}
