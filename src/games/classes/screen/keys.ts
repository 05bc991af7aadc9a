import type { KeyHint } from '../../../ui/widgets.js';

export const ALL_KEYS: readonly KeyHint[] = [
  ['Arrows', 'move the cursor'],
  ['n', 'point at the next enemy, chest or door'],
  ['Enter, Space', 'do what the bottom line says'],
  ['a', 'aim an attack at any field'],
  ['Tab, 1-9', 'choose a hero'],
  ['i', 'inventory: use, equip, put away'],
  ['Esc', 'back to the hero'],
  ['h, g', 'hint from the bot; go: let it take one action'],
  ['u', 'undo'],
  ['s, l', 'save, load'],
  [': or /', 'type a command; Tab completes, ↑ recalls'],
  ['PgUp, PgDn', 'scroll the log'],
  ['q', 'quit; the game is kept'],
];

export const MAIN_KEYS: readonly KeyHint[] = [
  ['↑↓←→', 'point'],
  ['n', 'next'],
  ['Tab', 'hero'],
  ['i', 'items'],
  ['h', 'hint'],
  ['u', 'undo'],
  [':', 'type'],
  ['?', 'keys'],
  ['q', 'quit'],
];

export const TYPING_KEYS: readonly KeyHint[] = [
  ['Enter', 'run'],
  ['Tab', 'complete'],
  ['↑↓', 'history'],
  ['Esc', 'back to the map'],
];

export const SCORE_PATH_KEYS: readonly KeyHint[] = [
  ['Enter', 'write the score'],
  ['Esc', 'cancel'],
];

export const ENDING_KEY_HINTS: readonly KeyHint[] = [
  ['w', 'write the score to a file'],
  ['u', 'undo'],
  ['l', 'load'],
  ['q', 'quit'],
];
