import type { Row } from '../ecs/entity.js';
import { Blocker, NO_CELL } from './area.js';
import { Place } from './occupants.js';
import type { Placement } from './placement.js';
import { Block, blockCell, blockersOf, cellsOffGrid, isInBlock, sidestepTables } from './sidesteps.js';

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

/** Makes the pending move of each of these rows, in order. */
export function moveRows(placement: Placement, rows: Int32Array, moves: Moves): void {
  const isCrowd = placement.expectMoves(rows.length);
  for (let index = 0; index < rows.length; index++) {
    if (isCrowd) index = makePlainMoves(placement, rows, index, moves);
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
 * As `makeMove` for the common case: a solid mover, alone on its cell, that finds the cell ahead free, stays, or
 * sidesteps on ring 1. The loop stops at the first other mover and gives its index, since a loop that calls nothing compiles
 * far better. It does not keep up the index of occupants.
 */
function makePlainMoves(placement: Placement, rows: Int32Array, first: number, moves: Moves): number {
  const { grid, places } = placement;
  const { pending, toX, toY, rules } = moves;
  const { taken, padded } = grid;
  const { reach, firstStep } = sidestepTables();
  const xs = placement.xs.ints;
  const ys = placement.ys.ints;
  // `| 0` has each of these checked once, and not in every turn of the loop.
  const width = grid.width | 0;
  const height = grid.height | 0;
  const left = grid.left | 0;
  const top = grid.top | 0;
  const lastColumn = (width - 1) | 0;
  const lastLine = (height - 1) | 0;
  const count = rows.length | 0;
  grid.hasVacancy = true;
  for (let index = first | 0; index < count; index++) {
    const row = rows[index]!;
    if (pending[row] === 0) continue;
    const place = places[row]!;
    const from = place >> Place.CellShift;
    if ((place & Place.Solid) === 0 || taken[from] !== Blocker.Solid) return index;
    let x = toX[row]!;
    let y = toY[row]!;
    const column = (x - left) | 0;
    const line = (y - top) | 0;
    let to = (Math.imul(line, width) + column) | 0;
    if (!isBelow(column, width) || !isBelow(line, height) || taken[to] !== 0) {
      const rule = rules[row]!;
      const ownX = (xs[row]! - x) | 0;
      const ownY = (ys[row]! - y) | 0;
      if (rule === Rule.Stay) {
        pending[row] = 0;
        continue;
      }
      if (rule !== Rule.Sidestep || !isInBlock(ownX, ownY) || (ownX | ownY) === 0) return index;
      const start = blockCell(ownX, ownY);
      const blockers = blockersOf(padded, (to + width + 1) | 0, width);
      let walls = blockers & Block.All;
      if (column <= 0 || line <= 0 || column >= lastColumn || line >= lastLine) {
        walls |= cellsOffGrid(column, line, width, height);
      }
      const free = ~(blockers >> Block.Size) | (1 << start);
      const step = firstStep[free & reach[(start << Block.Size) | walls]!]!;
      x = (x + (step & 3) - 1) | 0;
      y = (y + (step >> 2)) | 0;
      to = (to + Math.imul(step >> 2, width) + (step & 3) - 1) | 0;
    }
    taken[from] = 0;
    taken[to] = Blocker.Solid;
    places[row] = (to << Place.CellShift) | Place.Solid;
    xs[row] = x;
    ys[row] = y;
    pending[row] = 0;
  }
  return count;
}

/** Whether 0 <= `value` < `limit`, in one comparison. */
function isBelow(value: number, limit: number): boolean {
  return value >>> 0 < limit >>> 0;
}
