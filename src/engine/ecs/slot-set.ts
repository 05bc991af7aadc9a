import { NO_SLOT, type Slot } from './entity.js';
import { holding, NO_INTS } from './grow.js';

/**
 * Free slots, as a bit for each. They are taken in rising order, round and round, so that a wave of
 * spawns, and every later pass over those entities, walks the stores in one direction.
 */
export class SlotSet {
  private words: Int32Array = NO_INTS;
  private size = 0;
  /** The word in which the last slot was found. */
  private cursor = 0;

  add(slot: Slot): void {
    const index = slot >> 5;
    if (index >= this.words.length) this.words = holding(this.words, index);
    this.words[index]! |= 1 << (slot & 31);
    if (this.size++ === 0) this.cursor = index;
  }

  /** `NO_SLOT` if there is none. */
  take(): Slot {
    if (this.size === 0) return NO_SLOT;
    const { words } = this;
    while (words[this.cursor] === 0) this.cursor = (this.cursor + 1) % words.length;
    const word = words[this.cursor]!;
    const lowestBit = word & -word;
    words[this.cursor] = word ^ lowestBit;
    this.size--;
    return (this.cursor << 5) + 31 - Math.clz32(lowestBit);
  }
}
