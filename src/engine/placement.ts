import { type Cell, NO_CELL } from './area.js';
import type { Column } from './column.js';
import type { Slot } from './entity.js';
import type { Bounds } from './geometry.js';
import { Grid } from './grid.js';
import { holding } from './grow.js';
import { Position } from './spatial.js';
import type { Stores } from './stores.js';

const OFF_GRID = 0;
const LOOSE = 1;
const SOLID = 2;

/** The only writer of Position and of the grid index, which is what keeps the two in step. */
export class Placement {
  grid: Grid;
  readonly xs: Column;
  readonly ys: Column;
  private states: Int32Array = new Int32Array(0);

  constructor(bounds: Bounds, stores: Stores) {
    this.grid = new Grid(bounds);
    this.xs = stores.column(Position.x);
    this.ys = stores.column(Position.y);
  }

  isPlaced(slot: Slot): boolean {
    return slot < this.states.length && this.states[slot] !== OFF_GRID;
  }

  xOf(slot: Slot): number {
    return (this.xs.data as Int32Array)[slot]!;
  }

  yOf(slot: Slot): number {
    return (this.ys.data as Int32Array)[slot]!;
  }

  cellOf(slot: Slot): Cell {
    return this.grid.cellAt(this.xOf(slot), this.yOf(slot));
  }

  requireField(x: number, y: number): void {
    if (Number.isInteger(x) && Number.isInteger(y) && this.grid.cellAt(x, y) !== NO_CELL) return;
    throw new Error(`(${x}, ${y}) is not a field of the grid`);
  }

  put(slot: Slot, x: number, y: number, isSolid: boolean): void {
    if (slot >= this.states.length) this.reserve(slot);
    this.states[slot] = isSolid ? SOLID : LOOSE;
    this.enter(slot, x, y, isSolid);
  }

  move(slot: Slot, x: number, y: number): void {
    const isSolid = this.states[slot] === SOLID;
    this.grid.leave(slot, this.cellOf(slot), isSolid);
    this.enter(slot, x, y, isSolid);
  }

  take(slot: Slot): void {
    this.grid.leave(slot, this.cellOf(slot), this.states[slot] === SOLID);
    this.states[slot] = OFF_GRID;
  }

  setSolid(slot: Slot, isSolid: boolean): void {
    if (!this.isPlaced(slot)) return;
    this.take(slot);
    this.put(slot, this.xOf(slot), this.yOf(slot), isSolid);
  }

  private enter(slot: Slot, x: number, y: number, isSolid: boolean): void {
    (this.xs.data as Int32Array)[slot] = x;
    (this.ys.data as Int32Array)[slot] = y;
    this.grid.enter(slot, this.grid.cellAt(x, y), isSolid);
  }

  private reserve(slot: Slot): void {
    this.states = holding(this.states, slot);
    this.xs.reserve(slot);
    this.ys.reserve(slot);
  }
}
