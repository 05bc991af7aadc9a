import type { Bounds, Point } from './geometry.js';

/** The smallest rectangle that holds all of these points. */
export function boxAround(points: readonly Point[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** The smallest box that holds both `bounds` and the points. */
export function boxAroundBoth({ left, top, width, height }: Bounds, points: readonly Point[]): Bounds {
  return boxAround([{ x: left, y: top }, { x: left + width - 1, y: top + height - 1 }, ...points]);
}

/** A rectangle with a margin added on each side. */
export function widened({ left, top, width, height }: Bounds, margin: number): Bounds {
  return { left: left - margin, top: top - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** Lists the cells of a rectangle, row by row. */
export function cellsIn({ left, top, width, height }: Bounds): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: left + (index % width),
    y: top + Math.floor(index / width),
  }));
}

/** The square of cells within `radius` of a centre, diagonals included. */
export function squareAround(centre: Point, radius: number): Bounds {
  return widened(boxAround([centre]), radius);
}
