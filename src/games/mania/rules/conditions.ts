import { InputError, type Rules, type Setup } from 'undercroft';
import { memoised, quote, suggestion } from 'undercroft/kit';
import type { Dungeon } from '../level/dungeon.js';
import { type Mode, Modes, Settings } from './content/sections.js';

export const DEFAULT_MODE = 'standard';

/** All that stays the same throughout a game of Dungeonmania: the dungeon, the mode and the settings. */
export interface Conditions {
  readonly dungeon: Dungeon;
  readonly settings: Settings;
  readonly modeName: string;
  readonly mode: Mode;
}

export function modeNames(rules: Rules): string[] {
  return Object.keys(Modes.in(rules));
}

export function defaultMode(rules: Rules): string {
  const names = modeNames(rules);
  return names.includes(DEFAULT_MODE) ? DEFAULT_MODE : (names[0] ?? DEFAULT_MODE);
}

/** The name of a mode that may be written in any case. Throws an `InputError`. */
export function modeNamed(rules: Rules, written: string): string {
  const names = modeNames(rules);
  if (names.includes(written.toLowerCase())) return written.toLowerCase();
  throw new InputError(`unknown mode ${quote(written)}${suggestion(written, names)}`);
}

export const conditionsOf = memoised(({ rules, level, options }: Setup): Conditions => {
  const modeName = modeNamed(rules, String(options.mode));
  const mode = Modes.in(rules)[modeName]!;
  return { dungeon: level as Dungeon, settings: Settings.in(rules), modeName, mode };
});
