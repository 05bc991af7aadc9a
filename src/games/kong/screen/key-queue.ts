import type { Key } from '../../../ui/screen.js';
import { isKeys, KEY, KEYS_PER_TICK } from '../keys.js';

const ALIASES: Readonly<Record<Key, string>> = {
  left: KEY.left,
  right: KEY.right,
  up: KEY.up,
  down: KEY.down,
  ' ': KEY.stay,
  enter: KEY.hammer,
};
const MOST_WAITING = 3 * KEYS_PER_TICK;

/** The keys that wait for a tick. A held key repeats faster than ticks come, and must not build up a lag. */
export class KeyQueue {
  private readonly waiting: string[] = [];

  add(key: Key): void {
    const letter = ALIASES[key.replace('shift-', '')] ?? key;
    if (letter.length !== 1 || !isKeys(letter) || letter === this.waiting.at(-1)) return;
    if (this.waiting.length < MOST_WAITING) this.waiting.push(letter);
  }

  /** The keys for the next tick. */
  take(): string {
    return this.waiting.splice(0, KEYS_PER_TICK).join('');
  }

  clear(): void {
    this.waiting.length = 0;
  }
}
