/** A cell or a step. x grows to the right, and y grows downward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle of cells. `left` and `top` may be negative. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The most cells on a side of a game's map, whether it is generated, read from a file or loaded from a save. */
export const LONGEST_MAP_SIDE = 4096;

/** More cells would overflow the number that holds a row's place. */
const MOST_CELLS = 2 ** 28;

/** What is left out is 0. Throws unless a grid can have these bounds. */
export function completeBounds(
  { left = 0, top = 0, width = 0, height = 0 }: Partial<Bounds>,
  sideLimit = Infinity,
): Bounds {
  const areWhole =
    Number.isInteger(left) && Number.isInteger(top) && Number.isInteger(width) && Number.isInteger(height);
  if (!areWhole || width < 0 || height < 0 || width * height > MOST_CELLS) {
    throw new Error(`a grid cannot have ${width} x ${height} cells from (${left}, ${top})`);
  }
  if (Math.max(width, height) > sideLimit) {
    throw new Error(`a map of ${width} x ${height} is over the limit of ${sideLimit} x ${sideLimit}`);
  }
  return { left, top, width, height };
}

/** The four straight steps: up, right, down and left. */
export const FOUR_WAYS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** The steps to the eight neighbours of a cell, clockwise from north. */
export const EIGHT_WAYS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

/** The cell that a step leads to from a point. */
export function offset(point: Point, by: Point): Point {
  return { x: point.x + by.x, y: point.y + by.y };
}

/** Whether two points have the same coordinates. */
export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The number of straight steps between two cells. */
export function manhattanDistance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The number of steps between two cells, where a diagonal step counts as one. */
export function ringDistance(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** Compares points for sorting: by row, and then by column. */
export function inReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

/** Which of the eight ways leads most nearly from `a` to `b`. */
export function wayBetween(a: Point, b: Point): Point {
  const slightest = ringDistance(a, b) * Math.tan(Math.PI / 8);
  const along = (span: number) => (Math.abs(span) > slightest ? Math.sign(span) : 0);
  return { x: along(b.x - a.x), y: along(b.y - a.y) };
}
