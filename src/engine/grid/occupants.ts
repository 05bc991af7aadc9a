import { NO_ROW, type Row } from '../ecs/entity.js';
import { NO_INTS, newInts, withCapacity } from '../ecs/storage/arrays.js';
import type { Cell } from './area.js';

/**
 * A row's place is 0 off the grid. On the grid, the place is the cell shifted left by `CellShift`, plus `Loose` or
 * `Solid`. An enum, because the bundler writes its numbers into the hot paths.
 */
export enum Place {
  OffGrid = 0,
  Loose = 1,
  Solid = Loose << 1,
  CellShift = 2,
}

/** Who is on each cell, as linked lists of rows. The methods are given the place of each row. */
export class Occupants {
  /** By cell: the first row of its list. That of an empty cell is never cleared, and names any row. */
  private readonly heads: Int32Array;
  private next: Int32Array = NO_INTS;
  private previous: Int32Array = NO_INTS;

  constructor(size: number) {
    this.heads = newInts(size);
  }

  /** The cost follows the number of rows, however large the grid is. */
  rebuild(places: Int32Array, end: Row): void {
    const { heads } = this;
    const last = Math.min(end, places.length) - 1;
    this.reserve(places.length);
    for (let row = 1; row <= last; row++) heads[places[row]! >> Place.CellShift] = NO_ROW;
    for (let row = 1; row <= last; row++) {
      const cell = places[row]! >> Place.CellShift;
      if (places[row] !== Place.OffGrid) this.link(row, cell, heads[cell]!);
    }
  }

  /** To be called while the row is still off the grid. */
  add(places: Int32Array, row: Row, cell: Cell): void {
    this.reserve(places.length);
    this.link(row, cell, this.firstOn(places, cell));
  }

  remove(row: Row, cell: Cell): void {
    const { next, previous } = this;
    if (previous[row] === NO_ROW) this.heads[cell] = next[row]!;
    else next[previous[row]!] = next[row]!;
    previous[next[row]!] = previous[row]!;
  }

  /** One of the rows on a cell, or `NO_ROW`. `after` leads to the others, in no fixed order. */
  firstOn(places: Int32Array, cell: Cell): Row {
    const row = this.heads[cell]!;
    if (row === NO_ROW) return NO_ROW;
    return places[row] !== Place.OffGrid && places[row]! >> Place.CellShift === cell ? row : NO_ROW;
  }

  after(row: Row): Row {
    return this.next[row]!;
  }

  private link(row: Row, cell: Cell, head: Row): void {
    this.next[row] = head;
    this.previous[row] = NO_ROW;
    this.previous[head] = row;
    this.heads[cell] = row;
  }

  private reserve(capacity: number): void {
    this.next = withCapacity(this.next, capacity);
    this.previous = withCapacity(this.previous, capacity);
  }
}
