import { parse } from '../generated/command.js';

/** A word of a typed command, as grammar/command.peggy gives it. */
export interface Word {
  readonly text: string;
  /** Set when the word has the form `row,column`. */
  readonly position?: { readonly row: number; readonly column: number };
}

export function parseWords(line: string): Word[] {
  return parse(line) as Word[];
}
