import { ColumnWindow, Span, windowEnd } from '../ecs/storage/column-window.js';

/** The columns of a step. All but the last two are written. */
export type StepColumns = readonly [
  dx: Int32Array,
  dy: Int32Array,
  toX: Int32Array,
  toY: Int32Array,
  proposed: Int32Array,
  x: Int32Array,
  y: Int32Array,
];

/** With fewer movers in a window, copying the columns costs more than the crowd's loop saves. */
const FEWEST_IN_CROWD = 200;

/** Turns the step of each of these rising rows into a proposed cell, and clears the step. */
export function proposeRows(columns: StepColumns, rows: Int32Array): void {
  for (let start = 0, end = 0; start < rows.length; start = end) {
    end = rows.length < FEWEST_IN_CROWD ? rows.length : windowEnd(rows, start);
    if (end - start < FEWEST_IN_CROWD) proposeEach(columns, rows, start, end);
    else proposeCrowd(columns, rows, start, end);
  }
}

function proposeEach(columns: StepColumns, rows: Int32Array, start: number, end: number): void {
  // Taking the columns by index is quicker than by an array pattern, which runs an iterator.
  const { 0: dx, 1: dy, 2: toX, 3: toY, 4: proposed, 5: x, 6: y } = columns;
  for (let index = start | 0, stop = end | 0; index < stop; index++) {
    const row = rows[index]!;
    const stepX = dx[row]!;
    const stepY = dy[row]!;
    if ((stepX | stepY) === 0) continue;
    toX[row] = x[row]! + stepX;
    toY[row] = y[row]! + stepY;
    proposed[row] = 1;
    dx[row] = 0;
    dy[row] = 0;
  }
}

/** As `proposeEach`, for rows that share a window. */
const proposeCrowd = (() => {
  const window = new ColumnWindow(7, 5);
  const movers = window.rows;
  const [dx, dy, toX, toY, proposed, x, y] = window.copies as StepColumns;

  function proposeCopies(count: number): void {
    for (let index = 0, stop = count | 0; index < stop; index++) {
      const at = movers[index]! & Span.Mask;
      const stepX = dx[at]!;
      const stepY = dy[at]!;
      if ((stepX | stepY) === 0) continue;
      toX[at] = x[at]! + stepX;
      toY[at] = y[at]! + stepY;
      proposed[at] = 1;
      dx[at] = 0;
      dy[at] = 0;
    }
  }

  return (columns: StepColumns, rows: Int32Array, start: number, end: number): void => {
    window.load(columns, rows, start, end);
    proposeCopies(end - start);
    window.store(columns);
  };
})();
