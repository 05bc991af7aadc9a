import { constants } from 'node:os';

/** The alternate screen, with no cursor, no wrapping at the right edge and pastes in brackets. */
export const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
export const LEAVE_SCREEN = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export interface Terminal {
  readonly input: NodeJS.ReadableStream & { setRawMode(isRaw: boolean): unknown };
  readonly output: NodeJS.WritableStream & { readonly columns: number; readonly rows: number };
  readonly usesColor: boolean;
  /** For a screen in a worker thread, which gets no signals of its own. */
  readonly job?: SupervisedJob;
}

/** What the main thread does for a screen that runs in a worker. */
export interface SupervisedJob {
  readonly signals: NodeJS.EventEmitter;
  /** Stops the job. `signals` emits SIGCONT when the job goes on. */
  suspend(): void;
  /** Says that the screen has begun to end, and so is not stuck. */
  noteStop(): void;
}

/** Ending by a signal tells the shell what happened. Windows cannot raise them all. */
export function raise(signal: NodeJS.Signals): void {
  if (process.platform === 'win32') process.exit(128 + constants.signals[signal]);
  process.kill(process.pid, signal);
}

/**
 * Stops the whole job, as the terminal would outside raw mode: `npx` may stand between this program and the shell.
 * `listener` is the one that catches SIGTSTP at other times.
 */
export function stopJob(listener: () => void): void {
  process.off('SIGTSTP', listener);
  process.kill(0, 'SIGTSTP');
  process.on('SIGTSTP', listener);
}
