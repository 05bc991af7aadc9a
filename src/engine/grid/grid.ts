import type { Slot } from '../ecs/entity.js';
import { Area, type Cell, NO_CELL } from './area.js';
import type { Bounds, Point } from './geometry.js';
import { Layer } from './layer.js';
import { RingSearch } from './ring-search.js';

/** Who is on each field. Solid entities and walls share one layer; all else lies in a second. */
export class Grid extends Area {
  private readonly solid: Layer;
  private loose: Layer | undefined;
  private readonly rings: RingSearch;
  private readonly walls: Cell[] = [];

  /** @internal */
  constructor(bounds: Bounds) {
    super(bounds);
    this.solid = new Layer(this.size);
    this.rings = new RingSearch(this, this.solid.contents);
  }

  /** Inside the grid, with no wall and no solid entity. */
  isFree(x: number, y: number): boolean {
    const cell = this.cellAt(x, y);
    return cell !== NO_CELL && this.solid.contents[cell] === 0;
  }

  /** The field itself if it is free, else the first free one on the rings around it. */
  firstFree(x: number, y: number): Point | undefined {
    const cell = this.settle(x, y, NO_CELL);
    return cell === NO_CELL ? undefined : this.pointOf(cell);
  }

  /** Static terrain: it blocks like a solid entity, without being one. */
  addWall(x: number, y: number): void {
    if (!Number.isInteger(x) || !Number.isInteger(y)) throw new Error(`(${x}, ${y}) is not a field`);
    if (!this.contains(x, y) || this.isWall(x, y)) return;
    const cell = this.cellAt(x, y);
    this.solid.addWall(cell);
    this.walls.push(cell);
  }

  isWall(x: number, y: number): boolean {
    const cell = this.cellAt(x, y);
    return cell !== NO_CELL && this.solid.hasWall(cell);
  }

  /** @internal */
  get wallCells(): readonly Cell[] {
    return this.walls;
  }

  /** @internal Zero for each free cell. Read it, never write it. */
  get taken(): Uint8Array {
    return this.solid.contents;
  }

  /** @internal Where something that heads for a field from the cell `own` ends up, by the ring rule. */
  settle(x: number, y: number, own: Cell): Cell {
    const cell = this.cellAt(x, y);
    if (cell !== NO_CELL && (this.solid.contents[cell] === 0 || cell === own)) return cell;
    return this.rings.around(x, y, own);
  }

  /** @internal */
  enter(slot: Slot, cell: Cell, isSolid: boolean): void {
    if (isSolid) {
      this.solid.add(slot, cell);
    } else {
      this.loose ??= new Layer(this.size);
      this.loose.add(slot, cell);
    }
  }

  /** @internal */
  leave(slot: Slot, cell: Cell, isSolid: boolean): void {
    if (isSolid) {
      this.solid.remove(slot, cell);
      this.rings.forget();
    } else {
      this.loose?.remove(slot, cell);
    }
  }

  /** @internal */
  shift(slot: Slot, from: Cell, to: Cell, isSolid: boolean): void {
    const layer = isSolid ? this.solid : this.loose!;
    layer.remove(slot, from);
    layer.add(slot, to);
    if (isSolid) this.rings.forget();
  }

  /** @internal */
  slotsAt(x: number, y: number, layers: 'solid' | 'all'): Slot[] {
    const slots: Slot[] = [];
    const cell = this.cellAt(x, y);
    if (cell === NO_CELL) return slots;
    this.solid.collect(cell, slots);
    if (layers === 'all') this.loose?.collect(cell, slots);
    return slots;
  }
}
