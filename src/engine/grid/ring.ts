import type { Point } from './geometry.js';

// Ring k is the square outline k cells from a centre. Its 8k places are counted clockwise from due
// north: east to the corner, then down, west, up, and east again.

/** How far east of the centre a place on a ring lies. */
export function ringX(ring: number, place: number): number {
  if (place <= ring) return place;
  if (place <= 3 * ring) return ring;
  if (place <= 5 * ring) return 4 * ring - place;
  if (place <= 7 * ring) return -ring;
  return place - 8 * ring;
}

/** How far south of the centre a place on a ring lies. */
export function ringY(ring: number, place: number): number {
  if (place <= ring) return -ring;
  if (place <= 3 * ring) return place - 2 * ring;
  if (place <= 5 * ring) return ring;
  if (place <= 7 * ring) return 6 * ring - place;
  return -ring;
}

/** A number that sorts points as a walk outward from `centre`, ring by ring, would meet them. */
export function ringOrder(centre: Point, point: Point): number {
  const x = point.x - centre.x;
  const y = point.y - centre.y;
  const ring = Math.max(Math.abs(x), Math.abs(y));
  const cellsInside = ring === 0 ? 0 : (2 * ring - 1) ** 2;
  return cellsInside + placeOnRing(ring, x, y);
}

function placeOnRing(ring: number, x: number, y: number): number {
  if (y === -ring) return x >= 0 ? x : 8 * ring + x;
  if (x === ring) return 2 * ring + y;
  if (y === ring) return 4 * ring - x;
  return 6 * ring - y;
}
