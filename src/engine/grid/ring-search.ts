import { type Area, type Cell, NO_CELL } from './area.js';
import { ringX, ringY } from './ring.js';

/**
 * Finds the first free cell on the rings around a centre. The search remembers where it last stopped:
 * while nothing is vacated, a crowd that spawns on one cell goes on from there and not from ring 1.
 */
export class RingSearch {
  private centreX = 0;
  private centreY = 0;
  private ring = 0;
  private place = 0;

  constructor(
    private readonly area: Area,
    private readonly taken: Uint8Array,
  ) {}

  /** To be called whenever a cell is vacated. */
  forget(): void {
    this.ring = 0;
  }

  /** The cell `own`, where the mover stands, counts as free. */
  around(x: number, y: number, own: Cell): Cell {
    const { area, taken } = this;
    const resumes = this.ring > 0 && own === NO_CELL && x === this.centreX && y === this.centreY;
    const endRing = this.lastRingAround(x, y) + 1;
    let place = resumes ? this.place : 0;
    for (let ring = resumes ? this.ring : Math.max(1, this.stepsOutside(x, y)); ring < endRing; ring++) {
      while (place < 8 * ring) {
        const atX = x + ringX(ring, place);
        const atY = y + ringY(ring, place);
        const cell = area.cellAt(atX, atY);
        if (cell !== NO_CELL && (taken[cell] === 0 || cell === own)) {
          this.remember(x, y, ring, place);
          return cell;
        }
        // A ring cannot come back to the grid in fewer places than it is away from it.
        place += cell === NO_CELL ? Math.max(1, this.stepsOutside(atX, atY)) : 1;
      }
      place = 0;
    }
    this.remember(x, y, endRing, 0);
    return NO_CELL;
  }

  /** How far a point is from the nearest cell of the grid. */
  private stepsOutside(x: number, y: number): number {
    const { left, top, width, height } = this.area;
    return Math.max(0, left - x, x - (left + width - 1), top - y, y - (top + height - 1));
  }

  private remember(x: number, y: number, ring: number, place: number): void {
    this.centreX = x;
    this.centreY = y;
    this.ring = ring;
    this.place = place;
  }

  private lastRingAround(x: number, y: number): number {
    const { left, top, width, height } = this.area;
    return Math.max(x - left, left + width - 1 - x, y - top, top + height - 1 - y);
  }
}
