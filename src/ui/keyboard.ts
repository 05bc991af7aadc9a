import { printable } from '../text/printable.js';
import type { Key, Screen } from './screen.js';

// How any driver hands its input to a screen.

/** Letters of other alphabets, each over what the same key gives on a US keyboard. */
const LAYOUTS = [
  // Russian, with the Ukrainian і.
  ['йцукенгшщзфывапролдячсмитьбюіЖ', 'qwertyuiopasdfghjklzxcvbnm,.s:'],
  // Hebrew, which has no letters on Q and W.
  ['קראטוןםפשדגכעיחלךזסבהנמצתץ', 'ertyuiopasdfghjklzxcvbnm,.'],
  // Greek, which has none on Q.
  ['ςερτυθιοπασδφγηξκλζχψωβνμ', 'wertyuiopasdfghjklzxcvbnm'],
] as const;

const US_KEYS = new Map(
  LAYOUTS.flatMap(([letters, keys]) => [...letters].map((letter, index) => [letter, keys[index]!] as const)),
);

/** A hot key is the same with Caps Lock on, and with the keyboard set to another alphabet. */
export function pressKey(screen: Screen, key: Key): void {
  const lower = key.toLowerCase();
  screen.press(screen.isTyping ? key : (US_KEYS.get(key) ?? US_KEYS.get(lower) ?? lower));
}

/** Pasted text becomes one line of input. A paste never acts as hot keys or as Enter. */
export function pasteText(screen: Screen, text: string): void {
  for (const character of text.replace(/[\r\n]+$/, '').replace(/\r\n|[\r\n\t]/g, ' ')) {
    if (screen.isTyping && printable(character) === character) screen.press(character);
  }
}
