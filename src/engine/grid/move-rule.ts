import type { Row } from '../ecs/entity.js';
import { NO_CELL } from './area.js';
import type { Placement } from './placement.js';

/** An index into `WHEN_BLOCKED`. */
export enum Rule {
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

/** The general rule: makes the pending move of any one mover. */
export function makeMove(placement: Placement, row: Row, { pending, toX, toY, rules }: Moves): void {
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
