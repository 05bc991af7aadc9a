import { InputError } from '../content/problems.js';

/** A word in a game's code, as a text in quotes or as the name of an option. */
export interface Written {
  readonly word: string;
  /** The option of `defineGame` under which to look first, such as `legend`. */
  readonly under?: string | undefined;
}

/** A mistake in what `defineGame` was given. No stack shows its line, so the line is found by the word at fault. */
export class SpecError extends InputError {
  constructor(
    message: string,
    readonly written: Written,
  ) {
    super(message);
  }
}
