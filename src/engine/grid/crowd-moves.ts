import { ColumnWindow, Span } from '../ecs/storage/column-window.js';
import { Blocker } from './area.js';
import type { Grid } from './grid.js';
import { type Moves, makeMove, Rule } from './move-rule.js';
import { Place } from './occupants.js';
import type { Placement } from './placement.js';
import { Block, blockCell, blockersOf, cellsOffGrid, isInBlock, sidestepTables } from './sidesteps.js';

/**
 * V8 optimises a function whose first call is long before it has watched the function's opening lines. That code is
 * then thrown away, and what replaces it can be half as fast for good.
 */
const MOVES_IN_A_CALL = 128;

/** Whether 0 <= `value` < `limit`, in one comparison. */
function isBelow(value: number, limit: number): boolean {
  return value >>> 0 < limit >>> 0;
}

/**
 * As `makeMove` for each of `rows[start]` to `rows[end - 1]` that has a pending move. These rows must share a window,
 * and the index of occupants must not be in use.
 */
export const moveCrowd = (() => {
  const window = new ColumnWindow(6, 4);
  const movers = window.rows;
  const pending = window.copies[0]!;
  const places = window.copies[1]!;
  const xs = window.copies[2]!;
  const ys = window.copies[3]!;
  const toX = window.copies[4]!;
  const toY = window.copies[5]!;

  /**
   * Makes the common moves: those of a solid mover, alone on its cell, that finds the cell ahead free, stays, or
   * sidesteps on ring 1. Stops at the first other mover and gives its index, since a loop that calls nothing compiles
   * far better.
   */
  function makePlainMoves(grid: Grid, rules: Int32Array, first: number, count: number): number {
    const { taken, padded } = grid;
    const { reach, firstStep } = sidestepTables();
    // `| 0` has each of these checked once, and not in every turn of the loop.
    const width = grid.width | 0;
    const height = grid.height | 0;
    const left = grid.left | 0;
    const top = grid.top | 0;
    const lastColumn = (width - 1) | 0;
    const lastLine = (height - 1) | 0;
    grid.hasVacancy = true;
    for (let index = first | 0, end = count | 0; index < end; index++) {
      const row = movers[index]!;
      const at = row & Span.Mask;
      if (pending[at] === 0) continue;
      const place = places[at]!;
      const from = place >> Place.CellShift;
      if ((place & Place.Solid) === 0 || taken[from] !== Blocker.Solid) return index;
      let x = toX[at]!;
      let y = toY[at]!;
      const column = (x - left) | 0;
      const line = (y - top) | 0;
      let to = (Math.imul(line, width) + column) | 0;
      if (!isBelow(column, width) || !isBelow(line, height) || taken[to] !== 0) {
        const rule = rules[row]!;
        if (rule === Rule.Stay) {
          pending[at] = 0;
          continue;
        }
        const ownX = (xs[at]! - x) | 0;
        const ownY = (ys[at]! - y) | 0;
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
      places[at] = (to << Place.CellShift) | Place.Solid;
      xs[at] = x;
      ys[at] = y;
      pending[at] = 0;
    }
    return count;
  }

  return (placement: Placement, moves: Moves, rows: Int32Array, start: number, end: number): void => {
    const columns = [
      moves.pending,
      placement.places,
      placement.xs.ints,
      placement.ys.ints,
      moves.toX,
      moves.toY,
    ];
    const count = end - start;
    window.load(columns, rows, start, end);
    for (let index = 0; index < count; ) {
      const stop = Math.min(count, index + MOVES_IN_A_CALL);
      index = makePlainMoves(placement.grid, moves.rules, index, stop);
      if (index === stop) continue;
      // The general rule uses only the grid and the mover's own row, which is still the same in the columns.
      makeMove(placement, movers[index]!, moves);
      window.reload(columns, movers[index++]!);
    }
    window.store(columns);
  };
})();
