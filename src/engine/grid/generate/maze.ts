import { pick, type Random } from '../../random.js';
import { type Cell, NO_CELL } from '../area.js';
import type { Point } from '../geometry.js';
import { FloorPlan, requireWithin, type Size } from './floor-plan.js';

/** The options of `generateMaze`. */
export interface MazeOptions extends Size {
  /** Two cells that will be open. By default, the top left and the bottom right inside the edge. */
  readonly start?: Point;
  readonly end?: Point;
}

/** Generates a maze by Prim's algorithm. Dungeonmania's seeds depend on the order of its random draws. */
export function generateMaze(random: Random, options: MazeOptions): FloorPlan {
  const plan = new FloorPlan(options);
  const { width, height } = plan;
  const { start = { x: 1, y: 1 }, end = { x: width - 2, y: height - 2 } } = options;
  for (const [name, { x, y }] of Object.entries({ start, end })) {
    requireWithin(`${name}.x`, x, 1, width - 2);
    requireWithin(`${name}.y`, y, 1, height - 2);
  }
  const carver = new Carver(plan, random);
  carver.carveFrom(plan.cellAt(start.x, start.y));
  carver.join(plan.cellAt(end.x, end.y));
  return plan;
}

class Carver {
  private readonly frontier: Int32Array;
  private frontierLength = 0;
  /** 1 for each cell that is or was in the frontier. */
  private readonly found: Uint8Array;
  /** Filled anew by `lookAround`: up, right, down and left, as far as they are inside the edge. */
  private readonly around = new Int32Array(4);

  constructor(
    private readonly plan: FloorPlan,
    private readonly random: Random,
  ) {
    this.frontier = new Int32Array(plan.size);
    this.found = new Uint8Array(plan.size);
  }

  carveFrom(start: Cell): void {
    const { frontier, found, around, random } = this;
    const { open } = this.plan;
    for (let cell = start; cell !== NO_CELL; cell = this.takeFromFrontier()) {
      const count = this.lookAround(cell, 2);
      let joinable = 0;
      for (let index = 0; index < count; index++) {
        const next = around[index]!;
        if (open[next] === 1) around[joinable++] = next;
        else if (found[next] === 0) frontier[this.frontierLength++] = next;
        found[next] = 1;
      }
      open[cell] = 1;
      if (joinable > 0) open[(cell + around[random.draw(joinable) - 1]!) >> 1] = 1;
    }
  }

  /** Opens a cell that the carving may have missed, and connects the cell to the maze. */
  join(cell: Cell): void {
    const { open } = this.plan;
    const neighbours = [...this.around.subarray(0, this.lookAround(cell, 1))];
    open[cell] = 1;
    if (neighbours.length > 0 && neighbours.every((other) => open[other] === 0))
      open[pick(this.random, neighbours)] = 1;
  }

  private takeFromFrontier(): Cell {
    const { frontier } = this;
    if (this.frontierLength === 0) return NO_CELL;
    const index = this.random.draw(this.frontierLength) - 1;
    const cell = frontier[index]!;
    frontier.copyWithin(index, index + 1, this.frontierLength--);
    return cell;
  }

  /** Fills `around` with the cells that lie so many steps away, and gives their count. */
  private lookAround(cell: Cell, steps: number): number {
    const { around } = this;
    const { width, height } = this.plan;
    const y = (cell / width) | 0;
    const x = cell - y * width;
    let count = 0;
    if (y > steps) around[count++] = cell - steps * width;
    if (x + steps < width - 1) around[count++] = cell + steps;
    if (y + steps < height - 1) around[count++] = cell + steps * width;
    if (x > steps) around[count++] = cell - steps;
    return count;
  }
}
