import type { Row } from '../entity.js';
import { survivorsWithin } from './arrays.js';

/** An enum, because the bundler writes its numbers into the hot paths. */
export enum Span {
  /** How many rows a window holds. A window starts at a multiple of this number. */
  Rows = 1024,
  /** `row & Span.Mask` is a row's index in its window. */
  Mask = Rows - 1,
}

/** The index after the last of the rising `rows` that shares a window with the row at `index`. */
export function windowEnd(rows: Int32Array, index: number): number {
  return survivorsWithin(rows, (rows[index]! | Span.Mask) + 1);
}

/**
 * Copies of a stretch of some int columns, for a loop over a crowd. V8 fetches a column's address and length anew for
 * each access, but writes those of a constant array into its code, which saves more than the copying costs.
 * The loop must reach the copies through constants of an enclosing function, since bundlers turn a module's own
 * `const` into `var`.
 */
export class ColumnWindow {
  readonly copies: readonly Int32Array[];
  /** The rows that the loop is to visit. */
  readonly rows = new Int32Array(Span.Rows);
  /** A view of the first rows of each copy, for a column's last window. Making a view is slow, so views are kept. */
  private readonly fronts: Int32Array[];
  private base: Row = 0;

  /** The first `outputCount` of the columns are written back. */
  constructor(
    columnCount: number,
    private readonly outputCount: number,
  ) {
    this.copies = Array.from({ length: columnCount }, () => new Int32Array(Span.Rows));
    this.fronts = [...this.copies];
  }

  /** Copies the window of `rows[start]` to `rows[end - 1]`. */
  load(columns: readonly Int32Array[], rows: Int32Array, start: number, end: number): void {
    const base = rows[start]! & ~Span.Mask;
    this.base = base;
    this.rows.set(end - start === rows.length ? rows : rows.subarray(start, end));
    for (let index = 0; index < columns.length; index++) {
      const column = columns[index]!;
      this.copies[index]!.set(column.length <= Span.Rows ? column : column.subarray(base, base + Span.Rows));
    }
  }

  /** Copies one row again, after the columns themselves have been changed. */
  reload(columns: readonly Int32Array[], row: Row): void {
    for (let index = 0; index < this.outputCount; index++)
      this.copies[index]![row & Span.Mask] = columns[index]![row]!;
  }

  store(columns: readonly Int32Array[]): void {
    const { base, copies, fronts } = this;
    for (let index = 0; index < this.outputCount; index++) {
      const column = columns[index]!;
      const length = Math.min(Span.Rows, column.length - base);
      if (length < Span.Rows && fronts[index]!.length !== length)
        fronts[index] = copies[index]!.subarray(0, length);
      column.set(length < Span.Rows ? fronts[index]! : copies[index]!, base);
    }
  }
}
