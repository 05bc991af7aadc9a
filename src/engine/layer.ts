import type { Cell } from './area.js';
import { NO_SLOT, type Slot } from './entity.js';
import { holding, NO_INTS, newInts } from './grow.js';

/** Lies at the bottom of a pile, so that one look-up finds terrain and entities alike. */
const WALL = -1;

/** A pile of slots for each cell, kept as linked lists in two flat arrays. */
export class Layer {
  /** The top of each cell's pile; 0 where there is neither entity nor wall. */
  readonly tops: Int32Array;
  private below: Int32Array = NO_INTS;

  constructor(size: number) {
    this.tops = newInts(size);
  }

  add(slot: Slot, cell: Cell): void {
    if (slot >= this.below.length) this.below = holding(this.below, slot);
    this.below[slot] = this.tops[cell]!;
    this.tops[cell] = slot;
  }

  remove(slot: Slot, cell: Cell): void {
    let above = this.tops[cell]!;
    if (above === slot) {
      this.tops[cell] = this.below[slot]!;
      return;
    }
    while (this.below[above] !== slot) above = this.below[above]!;
    this.below[above] = this.below[slot]!;
  }

  move(slot: Slot, from: Cell, to: Cell): void {
    const { tops, below } = this;
    if (tops[from] === slot) tops[from] = below[slot]!;
    else this.remove(slot, from);
    below[slot] = tops[to]!;
    tops[to] = slot;
  }

  collect(cell: Cell, slots: Slot[]): void {
    for (let slot = this.tops[cell]!; slot > NO_SLOT; slot = this.below[slot]!) slots.push(slot);
  }

  addWall(cell: Cell): void {
    const bottom = this.bottomOf(cell);
    if (bottom === NO_SLOT) this.tops[cell] = WALL;
    else this.below[bottom] = WALL;
  }

  hasWall(cell: Cell): boolean {
    const bottom = this.bottomOf(cell);
    return (bottom === NO_SLOT ? this.tops[cell] : this.below[bottom]) === WALL;
  }

  private bottomOf(cell: Cell): Slot {
    let bottom = NO_SLOT;
    for (let slot = this.tops[cell]!; slot > NO_SLOT; slot = this.below[slot]!) bottom = slot;
    return bottom;
  }
}
