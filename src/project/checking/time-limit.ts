import { type Context, createContext, runInContext } from 'node:vm';
import { InputError } from '../../content/problems.js';
import type { Game } from '../../game/game.js';
import { errorCode } from '../../node/terminal/blocking-io.js';
import { quote } from '../../text/words.js';

const MOST_SECONDS = 10;
let context: Context | undefined;

export class EndlessError extends InputError {}

export function stepWithinTimeLimit(game: Game, command: string): ReturnType<Game['step']> {
  return withinTimeLimit(`the step for ${quote(command)}`, () => game.step(command));
}

/** Runs an author's code, and throws an `EndlessError` if the code does not end. `what` names the code. */
export function withinTimeLimit<T>(what: string, run: () => T): T {
  context ??= createContext();
  context.run = run;
  try {
    return runInContext('run()', context, { timeout: MOST_SECONDS * 1000, displayErrors: false }) as T;
  } catch (error) {
    if (errorCode(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new EndlessError(`${what} has not ended after ${MOST_SECONDS} seconds; look for an endless loop`);
  }
}
