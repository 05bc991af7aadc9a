import type { SourceFile } from '../content/source.js';
import type { EventOf, Game, Setup, Sink, StepResult } from './game.js';
import type { StartRequest } from './start.js';

// What a game needs of the program to word its own line prompt, where a specification fixes that text.

/**
 * A conversation in lines. A dialog writes, and then `yield`s to get the next line of input. It does no I/O
 * itself.
 */
export type Dialog<Result = void> = Generator<void, Result, string>;

/** Prints a text. */
export type Write = (text: string) => void;

/** The answer to one of the session's own commands, such as `save` or `hint`. */
export interface Reply {
  /** `replaced`: the session now holds another state, which should be shown afresh. */
  readonly outcome: 'saved' | 'replaced' | 'shown' | 'failed';
  readonly message: string;
  /** The key of the reply's event under `play --json`. */
  readonly key: string;
  /** The bot's advice. */
  readonly command?: string;
}

/** Hears what happens while a submitted line is carried out. */
export interface Audience<G extends Game = Game> {
  readonly sink?: Sink<EventOf<G>> | undefined;
  /** Receives the session's reply, before any step that the reply leads to. */
  showReply?(reply: Reply): void;
}

/** What came of a line. It has a `reply` if the line was the session's own, and a step's result in any case. */
export interface Submitted<G extends Game = Game> extends StepResult<EventOf<G>> {
  readonly reply?: Reply;
}

/** A session, as a prompt sees it. Undo and load replace `game`, so do not keep `game` between lines. */
export interface LineSession<G extends Game = Game> {
  readonly game: G;
  submit(line: string, audience?: Audience<G>): Submitted<G>;
}

/** What the program offers to a game's own line prompt. */
export interface LineHost<G extends Game = Game, Level = unknown> {
  readonly proposal: StartRequest<Level>;
  /** The game to go on with, if one was loaded. There is then nothing to set up. */
  readonly resumed: LineSession<G> | undefined;
  /** Starts a game that is autosaved and recorded as the user asked. `files` replace the level. */
  begin(options: Setup['options'], files?: readonly SourceFile[]): LineSession<G>;
  /** Whether the file could be written. A save or a recording is never replaced. */
  writeFile(path: string, text: string): boolean;
}

/** The wording of a line prompt. */
export interface Prompt<G extends Game = Game> extends Audience<G> {
  readonly session: LineSession<G>;
  /** Set by the prompt once the player has left. */
  isDone?: boolean;
  ask?(): void;
  /** Gives the line to submit, or nothing if the prompt has answered the line itself, as it does `help`. */
  read?(line: string): string | undefined;
  show(result: Submitted<G>, line: string): void;
}

/** Asks for lines and submits them, until the prompt is done. */
export function* promptLoop<G extends Game>(prompt: Prompt<G>): Dialog {
  while (!prompt.isDone) {
    prompt.ask?.();
    const typed = yield;
    const line = prompt.read ? prompt.read(typed) : typed;
    if (line !== undefined) prompt.show(prompt.session.submit(line, prompt), line);
  }
}

/** The wording of a replay. */
export interface ReplayPrinter<G extends Game = Game> {
  readonly sink: Sink<EventOf<G>>;
  /** `line` is the step's command, or else `undo`, `restart`, `load` or `next`. */
  before?(line: string): void;
  after?(isStep: boolean): void;
  /** Runs at the end, even of a recording that fails. */
  finish?(): void;
}

/** A game's own line prompt and its own way to print a replay. */
export interface LinePlay<G extends Game = Game, Level = unknown> {
  /** For standard error, before the first line. */
  readonly note?: string;
  dialog(host: LineHost<G, Level>, write: Write): Dialog;
  /** Prints the opening of a recorded game, and gives the printer for its steps. */
  openReplay(session: LineSession<G>, write: Write): ReplayPrinter<G>;
}
