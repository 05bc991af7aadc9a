import { newInts } from '../ecs/storage/arrays.js';
import { Area, type Cell, NO_CELL } from './area.js';
import { Flood } from './flood.js';
import type { Bounds, Point } from './geometry.js';

/** The distance of a cell from which no path leads to a goal. */
export const UNREACHABLE = 0x7fffffff;

/** What a step from one cell to a neighbour costs: a whole number, or 0 if it cannot be taken. */
export type StepCost = (from: Cell, to: Cell) => number;

/** Gives the distant cells from which one step leads to a cell, as through a portal. */
export type Leaps = ReadonlyMap<Cell, readonly Cell[]>;

/**
 * The cost of the cheapest path from every cell to the nearest goal. One search serves any number of walkers,
 * since each walker only looks for its cheapest neighbour.
 */
export class DistanceField extends Area {
  private readonly distances: Int32Array;
  private flood: Flood | undefined;

  /** The order of `ways` breaks ties between equally good steps. */
  constructor(
    bounds: Bounds,
    private readonly ways: readonly Point[],
  ) {
    super(bounds);
    this.distances = newInts(this.size);
  }

  at(x: number, y: number): number {
    const cell = this.cellAt(x, y);
    return cell === NO_CELL ? UNREACHABLE : this.distances[cell]!;
  }

  /** Breadth first, for a map on which every step costs 1. Cells that are not 0 in `taken` block. */
  spread(goals: readonly Point[], taken: ArrayLike<number>): void {
    this.flood ??= new Flood(this, this.ways);
    this.flood.run(this.seed(goals), taken, this.distances);
  }

  /** Dijkstra's search, for steps that differ in cost or go one way only. */
  spreadWeighted(goals: readonly Point[], costOf: StepCost, leaps?: Leaps): void {
    const { distances, ways } = this;
    const frontier = new Frontier();
    const relax = (from: Cell, to: Cell, distance: number) => {
      if (from === NO_CELL || distances[from]! <= distance) return;
      const cost = costOf(from, to);
      if (cost === 0 || distance + cost >= distances[from]!) return;
      distances[from] = distance + cost;
      frontier.add(from, distance + cost);
    };
    for (const cell of this.seed(goals)) frontier.add(cell, 0);
    for (let batch = frontier.take(); batch; batch = frontier.take()) {
      for (const cell of batch.cells) {
        if (distances[cell] !== batch.distance) continue;
        const x = this.xOf(cell);
        const y = this.yOf(cell);
        for (const way of ways) relax(this.cellAt(x - way.x, y - way.y), cell, batch.distance);
        const leapers = leaps?.get(cell);
        if (leapers) for (const from of leapers) relax(from, cell, batch.distance);
      }
    }
  }

  /**
   * The first step of the cheapest path from a cell, if there is a path. Give the `costOf` that the
   * search was given. The starting cell may be one that the search took as blocked.
   */
  stepFrom(x: number, y: number, costOf?: StepCost): Point | undefined {
    const from = this.cellAt(x, y);
    if (from !== NO_CELL && this.distances[from] === 0) return undefined;
    let best: Point | undefined;
    let bestTotal = UNREACHABLE;
    for (const way of this.ways) {
      const to = this.cellAt(x + way.x, y + way.y);
      if (to === NO_CELL) continue;
      const cost = costOf && from !== NO_CELL ? costOf(from, to) : 1;
      if (cost === 0 || this.distances[to]! + cost >= bestTotal) continue;
      best = way;
      bestTotal = this.distances[to]! + cost;
    }
    return best;
  }

  private seed(goals: readonly Point[]): Cell[] {
    const cells = new Set(goals.map((goal) => this.cellAt(goal.x, goal.y)));
    cells.delete(NO_CELL);
    this.distances.fill(UNREACHABLE);
    for (const cell of cells) this.distances[cell] = 0;
    return [...cells];
  }
}

/** Cells waiting to be visited, in a batch for each distance: a grid has few distances open at once. */
class Frontier {
  /** Farthest first, so that the nearest comes off the end. */
  private readonly batches: { distance: number; cells: Cell[] }[] = [];

  add(cell: Cell, distance: number): void {
    let index = this.batches.length;
    while (index > 0 && this.batches[index - 1]!.distance < distance) index--;
    const batch = this.batches[index - 1];
    if (batch?.distance === distance) batch.cells.push(cell);
    else this.batches.splice(index, 0, { distance, cells: [cell] });
  }

  take(): { distance: number; cells: Cell[] } | undefined {
    return this.batches.pop();
  }
}
