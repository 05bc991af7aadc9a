import type { Bounds, Point } from './geometry.js';

/** A cell's number in an area. Cells are counted from 0, row by row. */
export type Cell = number;

/** The number of a cell that is outside the area. */
export const NO_CELL: Cell = -1;

/** What blocks a cell, as bits. An enum, because the bundler writes its numbers into the hot paths. */
export enum Blocker {
  Wall = 1,
  Solid = 2,
  /** More than one solid entity. */
  Pile = 4,
}

/** Bounds, with the arithmetic between coordinates and cells. */
export class Area implements Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;

  constructor(bounds: Bounds) {
    this.left = bounds.left;
    this.top = bounds.top;
    this.width = bounds.width;
    this.height = bounds.height;
  }

  /** The number of cells. */
  get size(): number {
    return this.width * this.height;
  }

  contains(x: number, y: number): boolean {
    return this.cellAt(x, y) !== NO_CELL;
  }

  /** The number of the cell at (x, y), or -1 outside the area. */
  cellAt(x: number, y: number): Cell {
    const column = x - this.left;
    const row = y - this.top;
    const inside = column >= 0 && column < this.width && row >= 0 && row < this.height;
    return inside ? row * this.width + column : NO_CELL;
  }

  /** The column of a numbered cell. */
  xOf(cell: Cell): number {
    return this.left + (cell % this.width);
  }

  /** The row of a numbered cell. */
  yOf(cell: Cell): number {
    return this.top + ((cell / this.width) | 0);
  }

  /** The coordinates of a numbered cell. */
  pointOf(cell: Cell): Point {
    return { x: this.xOf(cell), y: this.yOf(cell) };
  }
}
