import type { Row } from '../entity.js';
import { capacityFor, NO_INTS, withCapacity } from './arrays.js';

/** Distinct rows in the order of their arrival. Clearing takes time by the rows listed. */
export class RowList {
  /** Only the first `count` are in the list. */
  rows: Int32Array = NO_INTS;
  count = 0;
  /** By row: 1 if the row is listed. */
  private listed: Int32Array = NO_INTS;

  /** Returns false if the row was listed already. */
  add(row: Row): boolean {
    if (row >= this.listed.length) this.grow(capacityFor(row));
    if (this.listed[row] === 1) return false;
    this.listed[row] = 1;
    this.rows[this.count++] = row;
    return true;
  }

  has(row: Row): boolean {
    return row < this.listed.length && this.listed[row] === 1;
  }

  clear(): void {
    const { rows, listed, count } = this;
    for (let index = 0; index < count; index++) listed[rows[index]!] = 0;
    this.count = 0;
  }

  private grow(capacity: number): void {
    this.listed = withCapacity(this.listed, capacity);
    this.rows = withCapacity(this.rows, capacity);
  }
}
