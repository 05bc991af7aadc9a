import { Console } from 'node:console';

/** Sends what a game's code logs to standard error, for when standard output holds data. */
export function logToStderr(): void {
  globalThis.console = new Console(process.stderr);
}
