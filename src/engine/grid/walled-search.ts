import { newBytes } from '../ecs/storage/arrays.js';
import { type Area, Blocker, type Cell, NO_CELL } from './area.js';
import { FOUR_WAYS, type Point, ringDistance } from './geometry.js';
import { ringOrder } from './ring.js';

/**
 * The ring rule among walls. A cell counts only once it can be reached, by straight steps round the walls,
 * without leaving the rings searched so far. A mover starts from its own cell and a newcomer from the centre.
 */
export class WalledSearch {
  /** 1 for each cell in `reached` or `beyond`. */
  private readonly seen: Uint8Array;
  /** Cells in the order of trying. The list is kept, so that a crowd on one centre goes on from `next`. */
  private reached: Cell[] = [];
  /** Cells next to those reached that lie on the ring after them. */
  private beyond: Cell[] = [];
  private next = 0;
  private centre: Point = { x: 0, y: 0 };
  private start: Cell = NO_CELL;

  constructor(
    private readonly area: Area,
    private readonly taken: Uint8Array,
    /** Which solid cells count as walls too. */
    private readonly isBarrier?: (cell: Cell) => boolean,
  ) {
    this.seen = newBytes(area.size);
  }

  /** To be called when a cell has been vacated. */
  forgetTaken(): void {
    this.next = 0;
  }

  /** To be called when the walls have changed. */
  forgetWalls(): void {
    this.start = NO_CELL;
  }

  /** The cell `own`, where the mover stands, counts as free. */
  around(x: number, y: number, own: Cell): Cell {
    const start = own === NO_CELL ? this.area.cellAt(x, y) : own;
    if (!Number.isInteger(start)) return NO_CELL;
    if (start !== this.start || x !== this.centre.x || y !== this.centre.y) this.restart({ x, y }, start);
    if (own !== NO_CELL) this.next = 0;
    for (; this.next < this.reached.length || this.widen(); this.next++) {
      const cell = this.reached[this.next]!;
      if (this.taken[cell] === 0 || cell === own) return cell;
    }
    return NO_CELL;
  }

  private isWall(cell: Cell): boolean {
    const blockers = this.taken[cell]!;
    return (blockers & Blocker.Wall) !== 0 || (blockers !== 0 && this.isBarrier?.(cell) === true);
  }

  private restart(centre: Point, start: Cell): void {
    for (const cell of this.reached) this.seen[cell] = 0;
    for (const cell of this.beyond) this.seen[cell] = 0;
    this.seen[start] = 1;
    this.reached = [];
    this.beyond = [start];
    this.next = 0;
    this.centre = centre;
    this.start = start;
  }

  /** Takes in one more ring. False if the walls let nothing more be reached. */
  private widen(): boolean {
    const { area, seen, centre, beyond: found } = this;
    if (found.length === 0) return false;
    const ring = ringDistance(centre, area.pointOf(found[0]!));
    this.beyond = [];
    // The loop also meets the cells that it adds.
    for (const cell of found) {
      for (const way of FOUR_WAYS) {
        const point = { x: area.xOf(cell) + way.x, y: area.yOf(cell) + way.y };
        const neighbour = area.cellAt(point.x, point.y);
        if (neighbour === NO_CELL || seen[neighbour] === 1 || this.isWall(neighbour)) continue;
        seen[neighbour] = 1;
        (ringDistance(centre, point) <= Math.max(1, ring) ? found : this.beyond).push(neighbour);
      }
    }
    const ranked = found.map((cell) => ({ cell, rank: ringOrder(centre, area.pointOf(cell)) }));
    for (const { cell } of ranked.sort((a, b) => a.rank - b.rank)) this.reached.push(cell);
    return true;
  }
}
