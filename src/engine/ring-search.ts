import { type Area, type Cell, NO_CELL } from './area.js';
import { EIGHT_WAYS } from './geometry.js';
import { ringX, ringY } from './ring.js';

/**
 * Finds the first free cell on the rings around a centre. It remembers where the last search stopped:
 * while nothing is vacated, a crowd that spawns on one field goes on from there and not from ring 1.
 */
export class RingSearch {
  /** From a cell to each on its first ring. */
  private readonly neighbours: readonly number[];
  private centreX = 0;
  private centreY = 0;
  private ring = 0;
  private place = 0;

  constructor(
    private readonly area: Area,
    private readonly taken: Int32Array,
  ) {
    this.neighbours = EIGHT_WAYS.map((way) => way.y * area.width + way.x);
  }

  /** To be called whenever a cell is vacated. */
  forget(): void {
    this.ring = 0;
  }

  /** The cell `own`, where the mover stands, counts as free. */
  around(x: number, y: number, own: Cell): Cell {
    const { area, taken, neighbours } = this;
    // Nearly every search ends on ring 1, which away from the edge takes no more than eight look-ups.
    if (area.surrounds(x, y, 1)) {
      const centre = area.cellAt(x, y);
      for (let way = 0; way < neighbours.length; way++) {
        const cell = centre + neighbours[way]!;
        if (taken[cell] === 0 || cell === own) return cell;
      }
    }
    return this.walkRings(x, y, own);
  }

  private walkRings(x: number, y: number, own: Cell): Cell {
    const { area, taken } = this;
    const resumes = this.ring > 0 && own === NO_CELL && x === this.centreX && y === this.centreY;
    const lastRing = this.lastRingAround(x, y);
    let place = resumes ? this.place : 0;
    for (let ring = resumes ? this.ring : 1; ring <= lastRing; ring++) {
      for (; place < 8 * ring; place++) {
        const cell = area.cellAt(x + ringX(ring, place), y + ringY(ring, place));
        if (cell === NO_CELL || (taken[cell] !== 0 && cell !== own)) continue;
        this.remember(x, y, ring, place);
        return cell;
      }
      place = 0;
    }
    this.remember(x, y, lastRing + 1, 0);
    return NO_CELL;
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
