import { NO_SLOT, type Slot } from '../ecs/entity.js';
import { holding, NO_INTS, newBytes, newInts } from '../ecs/grow.js';
import type { Cell } from './area.js';

// What a cell holds, as bits.
const WALL = 1;
const SOME = 2;
const SEVERAL = 4;

/** What is on each cell: a wall or not, and a pile of slots, kept as linked lists in flat arrays. */
export class Layer {
  /**
   * 0 for an empty cell. At a byte a cell this stays in the processor's cache, and it is all that a move
   * between lone cells reads. `tops` is then only written, and nothing waits for a write.
   */
  readonly contents: Uint8Array;
  /** By cell: the top of its pile. It means nothing unless the cell has `SOME`. */
  private readonly tops: Int32Array;
  /** By slot: the next one down. It means nothing unless the slot's cell has `SEVERAL`. */
  private below: Int32Array = NO_INTS;

  constructor(size: number) {
    this.contents = newBytes(size);
    this.tops = newInts(size);
  }

  add(slot: Slot, cell: Cell): void {
    const content = this.contents[cell]!;
    if ((content & SOME) === 0) this.contents[cell] = content | SOME;
    else this.stack(slot, cell);
    this.tops[cell] = slot;
  }

  remove(slot: Slot, cell: Cell): void {
    const content = this.contents[cell]!;
    if ((content & SEVERAL) === 0) this.contents[cell] = content & WALL;
    else this.unstack(slot, cell);
  }

  collect(cell: Cell, slots: Slot[]): void {
    const content = this.contents[cell]!;
    if ((content & SEVERAL) !== 0) {
      for (let slot = this.tops[cell]!; slot !== NO_SLOT; slot = this.below[slot]!) slots.push(slot);
    } else if ((content & SOME) !== 0) {
      slots.push(this.tops[cell]!);
    }
  }

  addWall(cell: Cell): void {
    this.contents[cell]! |= WALL;
  }

  hasWall(cell: Cell): boolean {
    return (this.contents[cell]! & WALL) !== 0;
  }

  private stack(slot: Slot, cell: Cell): void {
    const top = this.tops[cell]!;
    this.below = holding(this.below, Math.max(slot, top));
    if ((this.contents[cell]! & SEVERAL) === 0) this.below[top] = NO_SLOT;
    this.below[slot] = top;
    this.contents[cell]! |= SEVERAL;
  }

  private unstack(slot: Slot, cell: Cell): void {
    const { tops, below } = this;
    let above = tops[cell]!;
    if (above === slot) {
      tops[cell] = below[slot]!;
    } else {
      while (below[above] !== slot) above = below[above]!;
      below[above] = below[slot]!;
    }
    if (below[tops[cell]!] === NO_SLOT) this.contents[cell]! &= ~SEVERAL;
  }
}
