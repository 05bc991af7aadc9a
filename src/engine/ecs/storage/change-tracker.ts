import type { Row } from '../entity.js';
import { newInts, withCapacity } from './arrays.js';

/** Something that follows the changes to a world's rows. Spawns are not reported: they show in `Rows.end`. */
export interface RowObserver {
  /** Called while the row is still unchanged, at least once after each `ChangeTracker.reportAgain`. */
  beforeChange(row: Row): void;
  /** Sets a 1 for each row that a close-up must keep although its entity is gone. */
  keepRows?(kept: Uint8Array): void;
  /** `survivors` has the old number of each new row. */
  closeUp(survivors: Int32Array): void;
}

const LAST_EPOCH = 2 ** 30 - 1;

/** Tells observers of the first change to each row, so that further changes cost one comparison. */
export class ChangeTracker {
  observers: readonly RowObserver[] = [];
  /** By row: the epoch in which the row was last reported. */
  private reportedIn: Int32Array;
  private epoch = 1;

  constructor(capacity: number) {
    this.reportedIn = newInts(capacity);
  }

  touch(row: Row): void {
    if (this.reportedIn[row] !== this.epoch) this.report(row);
  }

  /** From now on, the next change to any row is reported. */
  reportAgain(): void {
    if (this.epoch === LAST_EPOCH) {
      this.reportedIn.fill(0);
      this.epoch = 0;
    }
    this.epoch++;
  }

  grow(capacity: number): void {
    this.reportedIn = withCapacity(this.reportedIn, capacity);
  }

  closeUp(survivors: Int32Array): void {
    this.reportAgain();
    for (const observer of this.observers) observer.closeUp(survivors);
  }

  private report(row: Row): void {
    const { observers } = this;
    this.reportedIn[row] = this.epoch;
    for (let index = 0; index < observers.length; index++) observers[index]!.beforeChange(row);
  }
}
