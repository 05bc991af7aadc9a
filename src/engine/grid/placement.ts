import type { Column } from '../ecs/column.js';
import type { Slot } from '../ecs/entity.js';
import { holding, NO_INTS } from '../ecs/grow.js';
import type { Stores } from '../ecs/stores.js';
import { type Cell, NO_CELL } from './area.js';
import type { Bounds } from './geometry.js';
import { Grid } from './grid.js';
import { Position } from './spatial.js';

const OFF_GRID = 0;
const LOOSE = 1;
const SOLID = 2;
const LAYER_BITS = 2;

/** The only writer of Position and of the grid index, which is what keeps the two in step. */
export class Placement {
  grid: Grid;
  readonly xs: Column;
  readonly ys: Column;
  /** By slot: where the grid has it, as its cell with its layer in the low bits, or `OFF_GRID`. */
  private places: Int32Array = NO_INTS;

  constructor(bounds: Bounds, stores: Stores) {
    this.grid = new Grid(bounds);
    this.xs = stores.column(Position.x);
    this.ys = stores.column(Position.y);
  }

  /** To be called with nothing placed. The grid that there is will do if it has the same shape. */
  emptyGrid(bounds: Bounds): void {
    const { left, top, width, height, wallCells } = this.grid;
    const isSameSize = width === bounds.width && height === bounds.height;
    const willDo = isSameSize && left === bounds.left && top === bounds.top && wallCells.length === 0;
    if (!willDo) this.grid = new Grid(bounds);
  }

  isPlaced(slot: Slot): boolean {
    return slot < this.places.length && this.places[slot] !== OFF_GRID;
  }

  cellOf(slot: Slot): Cell {
    return this.places[slot]! >> LAYER_BITS;
  }

  /** The cell of a field that must be on the grid. */
  requireField(x: number, y: number): Cell {
    const cell = Number.isInteger(x) && Number.isInteger(y) ? this.grid.cellAt(x, y) : NO_CELL;
    if (cell === NO_CELL) throw new Error(`(${x}, ${y}) is not a field of the grid`);
    return cell;
  }

  put(slot: Slot, cell: Cell, isSolid: boolean): void {
    if (slot >= this.places.length) this.reserve(slot);
    this.grid.enter(slot, cell, isSolid);
    this.record(slot, cell, isSolid ? SOLID : LOOSE);
  }

  move(slot: Slot, cell: Cell): void {
    const place = this.places[slot]!;
    this.grid.shift(slot, place >> LAYER_BITS, cell, (place & SOLID) !== 0);
    this.record(slot, cell, place & (SOLID | LOOSE));
  }

  take(slot: Slot): void {
    this.grid.leave(slot, this.cellOf(slot), (this.places[slot]! & SOLID) !== 0);
    this.places[slot] = OFF_GRID;
  }

  setSolid(slot: Slot, isSolid: boolean): void {
    if (!this.isPlaced(slot)) return;
    const cell = this.cellOf(slot);
    this.take(slot);
    this.put(slot, cell, isSolid);
  }

  private record(slot: Slot, cell: Cell, layer: number): void {
    this.places[slot] = (cell << LAYER_BITS) | layer;
    this.xs.data[slot] = this.grid.xOf(cell);
    this.ys.data[slot] = this.grid.yOf(cell);
  }

  private reserve(slot: Slot): void {
    this.places = holding(this.places, slot);
    this.xs.reserve(slot);
    this.ys.reserve(slot);
  }
}
