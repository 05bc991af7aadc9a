import type { Row } from '../ecs/entity.js';
import { Blocker, NO_CELL } from './area.js';
import { EIGHT_WAYS } from './geometry.js';
import { Place } from './occupants.js';
import type { Placement } from './placement.js';

/** What a mover can do when the cell that it heads for is not free. */
export const WHEN_BLOCKED = ['sidestep', 'stay', 'enter'] as const;

export type WhenBlocked = (typeof WHEN_BLOCKED)[number];

/** An index into `WHEN_BLOCKED`. */
enum Rule {
  Sidestep,
  Stay,
  Enter,
}

/** Columns, by row. */
export interface Moves {
  readonly pending: Int32Array;
  readonly toX: Int32Array;
  readonly toY: Int32Array;
  readonly rules: Int32Array;
}

/** One coordinate of all `EIGHT_WAYS`, plus 1, at two bits each: a shift costs less than a look-up. */
function packed(axis: 'x' | 'y'): number {
  return EIGHT_WAYS.reduce((bits, step, way) => bits | ((step[axis] + 1) << (2 * way)), 0);
}

const WAYS_X = packed('x');
const WAYS_Y = packed('y');

/** Makes the pending move of each of these rows, in order. */
export function moveRows(placement: Placement, rows: Int32Array, moves: Moves): void {
  placement.expectMoves(rows.length);
  for (let index = 0; index < rows.length; index++) {
    if (!placement.isIndexed) index = makePlainMoves(placement, rows, index, moves);
    if (index < rows.length && moves.pending[rows[index]!] !== 0) makeMove(placement, rows[index]!, moves);
  }
}

/** The whole rule, for one mover. */
function makeMove(placement: Placement, row: Row, { pending, toX, toY, rules }: Moves): void {
  const { grid } = placement;
  const x = toX[row]!;
  const y = toY[row]!;
  pending[row] = 0;
  if (!placement.isPlaced(row)) return;
  let cell = grid.cellAt(x, y);
  if (rules[row] === Rule.Sidestep) cell = grid.settle(x, y, placement.cellOf(row));
  else if (rules[row] !== Rule.Enter && !grid.isFree(x, y)) return;
  if (cell !== NO_CELL) placement.move(row, cell);
}

/**
 * As `makeMove` for the common case: a solid, alone on its cell, that heads away from the edge. It stops at
 * the first mover that is not so plain and gives its index, since a loop that calls nothing compiles far better.
 */
function makePlainMoves(placement: Placement, rows: Int32Array, first: number, moves: Moves): number {
  const { grid, places } = placement;
  const { pending, toX, toY, rules } = moves;
  const { taken } = grid;
  const xs = placement.xs.ints;
  const ys = placement.ys.ints;
  const hasWalls = grid.wallCells.length > 0;
  // `| 0` has each of these checked once, and not in every turn of the loop.
  const width = grid.width | 0;
  const left = grid.left | 0;
  const top = grid.top | 0;
  const right = (left + width - 1) | 0;
  const bottom = (top + grid.height - 1) | 0;
  const origin = (Math.imul(top, width) + left) | 0;
  const waysX = WAYS_X | 0;
  const waysY = WAYS_Y | 0;
  const count = rows.length | 0;
  grid.hasVacancy = true;
  for (let index = first | 0; index < count; index++) {
    const row = rows[index]!;
    if (pending[row] === 0) continue;
    const place = places[row]!;
    const from = place >> Place.CellShift;
    let x = toX[row]!;
    let y = toY[row]!;
    if (x <= left || y <= top || x >= right || y >= bottom) return index;
    if ((place & Place.Solid) === 0 || taken[from] !== Blocker.Solid) return index;
    let to = (Math.imul(y, width) + x - origin) | 0;
    taken[from] = 0;
    if (taken[to] !== 0) {
      const free = freeWays(taken, to, width);
      if (free === 0 || hasWalls || rules[row] !== Rule.Sidestep) {
        taken[from] = Blocker.Solid;
        return index;
      }
      const way = 31 - Math.clz32(free & (0 - free));
      x = (x + ((waysX >> (way << 1)) & 3) - 1) | 0;
      y = (y + ((waysY >> (way << 1)) & 3) - 1) | 0;
      to = (Math.imul(y, width) + x - origin) | 0;
    }
    taken[to] = Blocker.Solid;
    places[row] = (to << Place.CellShift) | Place.Solid;
    xs[row] = x;
    ys[row] = y;
    pending[row] = 0;
  }
  return rows.length;
}

/** A bit for each of the `EIGHT_WAYS` that is free. It has no branch, which a crowd would mispredict. */
function freeWays(taken: Uint8Array, cell: number, width: number): number {
  const north = (cell - width) | 0;
  const south = (cell + width) | 0;
  return (
    ((taken[north]! - 1) >>> 31) |
    (((taken[north + 1]! - 1) >>> 31) << 1) |
    (((taken[cell + 1]! - 1) >>> 31) << 2) |
    (((taken[south + 1]! - 1) >>> 31) << 3) |
    (((taken[south]! - 1) >>> 31) << 4) |
    (((taken[south - 1]! - 1) >>> 31) << 5) |
    (((taken[cell - 1]! - 1) >>> 31) << 6) |
    (((taken[north - 1]! - 1) >>> 31) << 7)
  );
}
