import { type Spot, spotX, spotY } from './arena.js';
import type { FlatGrid } from './flat-grid.js';

export const NO_WAY = -1;

/** The goal's mark, which is below the mark of any wall or occupant. */
const GOAL = -2;

/** The path search that the bare arrays use. */
export interface Paths {
  search(goal: Spot): void;
  /** The first of the eight ways that leads most quickly to the goal, or `NO_WAY`. */
  wayFrom(x: number, y: number): number;
}

/** One breadth-first search from the goal, shared by all chasers. */
export class FlatPaths implements Paths {
  /** Starts as a copy of the grid; each cell that the search reaches gets `GOAL - distance`. */
  private readonly marks: Int32Array;
  private readonly queue: Int32Array;

  constructor(private readonly grid: FlatGrid) {
    this.marks = new Int32Array(grid.cells.length);
    this.queue = new Int32Array(grid.cells.length);
  }

  search(goal: Spot): void {
    const { marks, queue } = this;
    const { cells, offsets } = this.grid;
    marks.set(cells);
    queue[0] = this.grid.cellAt(spotX(goal), spotY(goal));
    marks[queue[0]] = GOAL;
    for (let next = 0, end = 1; next < end; next++) {
      const cell = queue[next]!;
      const mark = marks[cell]! - 1;
      for (let way = 0; way < 8; way++) {
        const neighbour = cell + offsets[way]!;
        if (marks[neighbour] !== 0) continue;
        marks[neighbour] = mark;
        queue[end++] = neighbour;
      }
    }
  }

  wayFrom(x: number, y: number): number {
    const { marks, grid } = this;
    const cell = grid.cellAt(x, y);
    if (marks[cell] === GOAL) return NO_WAY;
    let best = NO_WAY;
    let bestMark = -marks.length;
    for (let way = 0; way < 8; way++) {
      const mark = marks[cell + grid.offsets[way]!]!;
      if (mark > GOAL || mark <= bestMark) continue;
      best = way;
      bestMark = mark;
    }
    return best;
  }
}
