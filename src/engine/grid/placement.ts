import { type Entity, NO_ENTITY, NO_ROW, type Row } from '../ecs/entity.js';
import { closeUpInts, NO_INTS, withCapacity } from '../ecs/storage/arrays.js';
import type { Column } from '../ecs/storage/column.js';
import type { Columns } from '../ecs/storage/columns.js';
import type { ByRow, Rows } from '../ecs/storage/rows.js';
import { Blocker, type Cell, NO_CELL } from './area.js';
import type { Bounds } from './geometry.js';
import { Grid } from './grid.js';
import { Occupants, Place } from './occupants.js';
import { Position } from './spatial.js';

/** To move fewer rows than this, or than this share of all, costs less than to index all afresh. */
const MASS = 32;
const MASS_SHARE = 1 / 8;

/** Writes Position and the grid together, which is what keeps the two in step. */
export class Placement implements ByRow {
  grid: Grid;
  readonly xs: Column;
  readonly ys: Column;
  /** The `Place` of each row. */
  places: Int32Array = NO_INTS;
  /** Whether `occupants` is up to date. The index is built on demand, and dropped when a crowd moves. */
  isIndexed = false;
  private occupants: Occupants | undefined;

  constructor(
    bounds: Bounds,
    private readonly rows: Rows,
    columns: Columns,
  ) {
    this.grid = new Grid(bounds);
    this.xs = columns.of(Position.x);
    this.ys = columns.of(Position.y);
    this.xs.isWatched = true;
    this.ys.isWatched = true;
    rows.follow(this);
  }

  /** Takes every entity off the grid. A grid with the same bounds and no walls is reused. */
  emptyGrid(bounds: Bounds, placedRows: Int32Array): void {
    this.isIndexed = false;
    for (let index = 0; index < placedRows.length; index++) this.lift(placedRows[index]!);
    const { left, top, width, height, wallCells } = this.grid;
    const isSameSize = width === bounds.width && height === bounds.height;
    if (isSameSize && left === bounds.left && top === bounds.top && wallCells.length === 0) return;
    this.grid = new Grid(bounds);
    this.occupants = undefined;
  }

  isPlaced(row: Row): boolean {
    return row < this.places.length && this.places[row] !== Place.OffGrid;
  }

  /** The cell at a point that must be on the grid. */
  requireCell(x: number, y: number): Cell {
    const cell = Number.isInteger(x) && Number.isInteger(y) ? this.grid.cellAt(x, y) : NO_CELL;
    if (cell === NO_CELL)
      throw new Error(
        `(${x}, ${y}) is not a cell of the grid, which is ${this.grid.width} x ${this.grid.height}`,
      );
    return cell;
  }

  requireCells(xs: ArrayLike<number>, ys: ArrayLike<number>): void {
    if (xs?.length === undefined || xs.length !== ys?.length) {
      throw new Error('expected a list of x and a list of y, of one length');
    }
    for (let index = 0; index < xs.length; index++) this.requireCell(xs[index]!, ys[index]!);
  }

  /** Puts a row that is off the grid on the cell at (x, y). */
  put(row: Row, cell: Cell, x: number, y: number, isSolid: boolean): void {
    if (row >= this.places.length) this.reserve(row);
    if (isSolid) this.grid.block(cell);
    if (this.isIndexed) this.occupants!.add(this.places, row, cell);
    this.places[row] = (cell << Place.CellShift) | (isSolid ? Place.Solid : Place.Loose);
    this.xs.ints[row] = x;
    this.ys.ints[row] = y;
  }

  /** As `put` for rows that follow each other. */
  putMany(first: Row, xs: ArrayLike<number>, ys: ArrayLike<number>, isSolid: boolean): void {
    const count = xs.length;
    if (count === 0) return;
    this.reserve(first + count - 1);
    this.expectMoves(count);
    this.xs.ints.set(xs, first);
    this.ys.ints.set(ys, first);
    const { grid, places } = this;
    const kind = isSolid ? Place.Solid : Place.Loose;
    for (let index = 0; index < count; index++) {
      const cell = grid.cellAt(xs[index]!, ys[index]!);
      if (this.isIndexed) this.occupants!.add(places, first + index, cell);
      places[first + index] = (cell << Place.CellShift) | kind;
    }
    // In a short loop of its own, the processor can wait for many far-flung cells at once.
    for (let row = first; isSolid && row < first + count; row++) grid.block(places[row]! >> Place.CellShift);
  }

  /** Takes a row off the grid, if it is on it. */
  lift(row: Row): void {
    if (!this.isPlaced(row)) return;
    this.rows.touch(row);
    this.vacate(row);
  }

  placeOf(row: Row): number {
    return row < this.places.length ? this.places[row]! : Place.OffGrid;
  }

  /** Gives a row a place that it has had, and tells no observer. Position is the caller's to restore. */
  restore(row: Row, place: number): void {
    const before = this.placeOf(row);
    if (before === place) return;
    if (before !== Place.OffGrid) this.vacate(row);
    if (place === Place.OffGrid) return;
    const cell = place >> Place.CellShift;
    if ((place & Place.Solid) !== 0) this.grid.block(cell);
    if (this.isIndexed) this.occupants!.add(this.places, row, cell);
    this.places[row] = place;
  }

  /** Returns to a grid that was in use before. If that is another grid, every row is lifted. */
  restoreGrid(grid: Grid): void {
    if (grid === this.grid) return;
    this.isIndexed = false;
    for (let row = 1; row < this.rows.end; row++) this.restore(row, Place.OffGrid);
    this.grid = grid;
    this.occupants = undefined;
  }

  cellOf(row: Row): Cell {
    return this.places[row]! >> Place.CellShift;
  }

  move(row: Row, cell: Cell, isSolid = this.isSolid(row)): void {
    this.lift(row);
    this.put(row, cell, this.grid.xOf(cell), this.grid.yOf(cell), isSolid);
  }

  setSolid(row: Row, isSolid: boolean): void {
    if (this.isPlaced(row)) this.move(row, this.cellOf(row), isSolid);
  }

  /** To be called before so many rows may move. Says whether they are a crowd, which moves with no index kept. */
  expectMoves(count: number): boolean {
    if (count < MASS) return false;
    if (count >= this.rows.end * MASS_SHARE) this.isIndexed = false;
    return !this.isIndexed;
  }

  entitiesAt(x: number, y: number): Entity[] {
    const cell = this.grid.cellAt(x, y);
    if (cell === NO_CELL || !Number.isInteger(cell)) return [];
    const occupants = this.index();
    const { byRow } = this.rows.serials;
    const first = occupants.firstOn(this.places, cell);
    if (first === NO_ROW) return [];
    // Few cells hold more than two entities, and a list that is pushed to and sorted costs several times as much.
    const second = occupants.after(first);
    if (second === NO_ROW) return [byRow[first]!];
    const entities = [byRow[Math.min(first, second)]!, byRow[Math.max(first, second)]!];
    for (let row = occupants.after(second); row !== NO_ROW; row = occupants.after(row))
      entities.push(byRow[row]!);
    return entities.length > 2 ? entities.sort((a, b) => a - b) : entities;
  }

  solidAt(x: number, y: number): Entity {
    const cell = this.grid.cellAt(x, y);
    if (cell === NO_CELL || (this.grid.taken[cell]! & Blocker.Solid) === 0) return NO_ENTITY;
    const occupants = this.index();
    let oldest = this.rows.end;
    for (let row = occupants.firstOn(this.places, cell); row !== NO_ROW; row = occupants.after(row)) {
      if (row < oldest && this.isSolid(row)) oldest = row;
    }
    return this.rows.serials.byRow[oldest]!;
  }

  closeUp(survivors: Int32Array): void {
    closeUpInts(this.places, survivors);
    this.isIndexed = false;
  }

  private vacate(row: Row): void {
    const place = this.places[row]!;
    if ((place & Place.Solid) !== 0) this.grid.unblock(place >> Place.CellShift);
    if (this.isIndexed) this.occupants!.remove(row, place >> Place.CellShift);
    this.places[row] = Place.OffGrid;
  }

  private isSolid(row: Row): boolean {
    return (this.places[row]! & Place.Solid) !== 0;
  }

  private index(): Occupants {
    this.occupants ??= new Occupants(this.grid.size);
    if (!this.isIndexed) this.occupants.rebuild(this.places, this.rows.end);
    this.isIndexed = true;
    return this.occupants;
  }

  private reserve(row: Row): void {
    this.xs.reserve(row);
    this.ys.reserve(row);
    this.places = withCapacity(this.places, this.xs.capacity);
  }
}
