import { windowEnd } from '../ecs/storage/column-window.js';
import { moveCrowd } from './crowd-moves.js';
import { type Moves, makeMove } from './move-rule.js';
import type { Placement } from './placement.js';

/** What a mover can do when the cell that it heads for is not free. */
export const WHEN_BLOCKED = ['sidestep', 'stay', 'enter'] as const;

/** What a mover does when the cell that it heads for is taken. */
export type WhenBlocked = (typeof WHEN_BLOCKED)[number];

/** With fewer movers in a window, copying the columns costs more than the crowd's loop saves. */
const FEWEST_IN_CROWD = 24;

/** Makes the pending move of each of these rows, which are in rising order. */
export function moveRows(placement: Placement, rows: Int32Array, moves: Moves): void {
  const mayBeCrowd = placement.expectMoves(rows.length);
  for (let start = 0, end = 0; start < rows.length; start = end) {
    end = mayBeCrowd ? windowEnd(rows, start) : rows.length;
    if (mayBeCrowd && end - start >= FEWEST_IN_CROWD) {
      moveCrowd(placement, moves, rows, start, end);
      continue;
    }
    for (let index = start; index < end; index++) {
      if (moves.pending[rows[index]!] !== 0) makeMove(placement, rows[index]!, moves);
    }
  }
}
