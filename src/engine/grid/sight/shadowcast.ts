import type { Area, Cell } from '../area.js';
import { FOUR_WAYS, type Point } from '../geometry.js';

/**
 * The cells seen from `origin`, each once, by symmetric shadowcasting (after Albert Ford): of two open cells,
 * each sees the other or neither does. The opaque cells that end the view are among them.
 */
export function shadowcast(
  area: Area,
  origin: Point,
  radius: number,
  isOpaque: (cell: Cell) => boolean,
): Point[] {
  const cast = new Shadowcast(area, origin, radius, isOpaque);
  for (let quadrant = 0; quadrant < FOUR_WAYS.length; quadrant++) cast.scanQuadrant(quadrant);
  return cast.seen;
}

/** The part of a row that light reaches. Its edges are slopes, kept as fractions so that nothing is rounded. */
interface Beam {
  readonly depth: number;
  readonly startRise: number;
  readonly startRun: number;
  readonly endRise: number;
  readonly endRun: number;
}

class Shadowcast {
  readonly seen: Point[];
  private readonly beams: Beam[] = [];
  /** By depth, a bit for each diagonal whose cell is listed. Two quadrants share each. */
  private readonly diagonals: number[] = [0];

  constructor(
    private readonly area: Area,
    private readonly origin: Point,
    private readonly radius: number,
    private readonly isOpaque: (cell: Cell) => boolean,
  ) {
    this.seen = [{ x: origin.x, y: origin.y }];
  }

  scanQuadrant(quadrant: number): void {
    const { beams } = this;
    const deepest = Math.min(this.radius, this.roomTowards(quadrant));
    const [before, after] = [this.roomTowards((quadrant + 3) & 3), this.roomTowards((quadrant + 1) & 3)];
    beams.push({ depth: 1, startRise: -1, startRun: 1, endRise: 1, endRun: 1 });
    for (let beam = beams.pop(); beam; beam = beams.pop()) {
      if (beam.depth <= deepest) this.scanRow(quadrant, beam, before, after);
    }
  }

  /** Columns are counted clockwise from the quadrant's middle; the map has `before` and `after` of them. */
  private scanRow(quadrant: number, beam: Beam, before: number, after: number): void {
    const { area, origin, radius, beams, seen, isOpaque } = this;
    const { depth, endRise, endRun } = beam;
    let { startRise, startRun } = beam;
    const { x: aheadX, y: aheadY } = FOUR_WAYS[quadrant]!;
    const reach = Math.floor(Math.sqrt(radius * radius - depth * depth));
    const first = Math.max(-reach, -before, Math.floor((depth * startRise) / startRun + 0.5)) | 0;
    const last = Math.min(reach, after, Math.ceil((depth * endRise) / endRun - 0.5)) | 0;
    let x = origin.x + aheadX * depth - ((aheadY * first) | 0);
    let y = origin.y + aheadY * depth + ((aheadX * first) | 0);
    let cell = area.cellAt(x, y);
    const stride = aheadX * area.width - aheadY;
    let wasOpen = false;
    for (let column = first; column <= last; column++, x -= aheadY, y += aheadX, cell += stride) {
      const isOpen = !isOpaque(cell);
      if (isOpen && !wasOpen && column > first) {
        startRise = 2 * column - 1;
        startRun = 2 * depth;
      } else if (!isOpen && wasOpen) {
        beams.push({ depth: depth + 1, startRise, startRun, endRise: 2 * column - 1, endRun: 2 * depth });
      }
      wasOpen = isOpen;
      const isCentreLit = column * startRun >= depth * startRise && column * endRun <= depth * endRise;
      if ((isCentreLit || !isOpen) && this.isNew(quadrant, depth, column)) seen.push({ x, y });
    }
    if (wasOpen) beams.push({ depth: depth + 1, startRise, startRun, endRise, endRun });
  }

  private isNew(quadrant: number, depth: number, column: number): boolean {
    if (column !== depth && column !== -depth) return true;
    const { diagonals } = this;
    const bit = 1 << ((column > 0 ? quadrant + 1 : quadrant) & 3);
    while (diagonals.length <= depth) diagonals.push(0);
    const wasListed = (diagonals[depth]! & bit) !== 0;
    diagonals[depth]! |= bit;
    return !wasListed;
  }

  /** How many cells lie between the origin and the edge, up, right, down or left. */
  private roomTowards(quadrant: number): number {
    const { area, origin } = this;
    if (quadrant === 0) return origin.y - area.top;
    if (quadrant === 1) return area.left + area.width - 1 - origin.x;
    return quadrant === 2 ? area.top + area.height - 1 - origin.y : origin.x - area.left;
  }
}
