import type { Bounds, Point } from './geometry.js';

/** A field's index in the arrays that cover an area, row by row. */
export type Cell = number;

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

  /** @internal */
  get size(): number {
    return this.width * this.height;
  }

  contains(x: number, y: number): boolean {
    return this.cellAt(x, y) !== NO_CELL;
  }

  /** @internal */
  cellAt(x: number, y: number): Cell {
    const column = x - this.left;
    const row = y - this.top;
    const inside = column >= 0 && column < this.width && row >= 0 && row < this.height;
    return inside ? row * this.width + column : NO_CELL;
  }

  /** @internal */
  xOf(cell: Cell): number {
    return this.left + (cell % this.width);
  }

  /** @internal */
  yOf(cell: Cell): number {
    return this.top + ((cell / this.width) | 0);
  }

  /** @internal */
  pointOf(cell: Cell): Point {
    return { x: this.xOf(cell), y: this.yOf(cell) };
  }
}
