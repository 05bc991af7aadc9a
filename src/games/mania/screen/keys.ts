import type { KeyHint } from '../../../ui/widgets.js';

export const ALL_KEYS: readonly KeyHint[] = [
  ['Arrows', 'move, push, unlock, fight'],
  ['Space, .', 'wait for a tick'],
  ['i', 'use a potion or a bomb'],
  ['b', 'build'],
  ['e', 'interact: bribe, control, destroy'],
  ['r', 'rewind, with a time turner'],
  ['m', "what the map's marks mean"],
  ['o', 'all goals and items'],
  ['u', 'undo'],
  ['s, l', 'save, load'],
  [': or /', 'type a command; Tab completes'],
  ['PgUp, PgDn', 'scroll the log'],
  ['n', 'new game'],
  ['q', 'quit; the game is kept'],
];

export const MAIN_KEYS: readonly KeyHint[] = [
  ['↑↓←→', 'move'],
  ['i', 'use'],
  ['b', 'build'],
  ['e', 'interact'],
  ['r', 'rewind'],
  ['?', 'keys'],
  ['q', 'quit'],
];

export const TYPING_KEYS: readonly KeyHint[] = [
  ['Enter', 'run'],
  ['Tab', 'complete'],
  ['Esc', 'cancel'],
];

export const ENDING_KEYS: readonly KeyHint[] = [
  ['n', 'new game'],
  ['u', 'undo'],
  ['l', 'load'],
  ['q', 'quit'],
];
