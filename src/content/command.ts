import { remembered } from '../engine/memoised.js';
import { parse } from '../generated/command.js';

/** A word of a typed command, as grammar/command.peggy gives it. */
export interface Word {
  readonly text: string;
  /** The text in upper case, for what ignores case. */
  readonly upper: string;
  /** Set when the word has the form `row,column`. */
  readonly position?: { readonly row: number; readonly column: number };
}

const LONGEST_REMEMBERED = 40;

// A game has only so many different commands, and setting up the parser costs more than a whole move.
const parsed = new Map<string, readonly Word[]>();

/** Splits a typed command into its words. */
export function parseWords(line: string): readonly Word[] {
  if (line.length > LONGEST_REMEMBERED) return parse(line) as Word[];
  return parsed.get(line) ?? remembered(parsed, line, parse(line) as Word[]);
}
