import { type Bounds, FOUR_WAYS, type Point, type World } from 'undercroft';
import { type Cell, type DistanceField, type Leaps, NO_CELL, searchFor, UNREACHABLE } from 'undercroft/kit';
import type { Terrain } from './terrain.js';

/** How a creature gets about. Creatures that are alike in this share a search. */
export interface Gait {
  readonly usesPortals: boolean;
  readonly slowedBySwamps: boolean;
}

/** The cheapest paths to the player for one gait. The next Pursuit on the same grid overwrites them. */
export class Pursuit {
  private readonly search: DistanceField;
  /** What it costs to enter each cell of the grid; 0 outside the bounds. */
  private readonly costs: Int32Array;

  /** No path leaves `bounds`. */
  constructor(
    private readonly world: World,
    private readonly terrain: Terrain,
    private readonly gait: Gait,
    goal: Point,
    bounds: Bounds,
  ) {
    const { grid } = world;
    const costs = this.costsWithin(bounds);
    this.costs = costs;
    const hasPortals = gait.usesPortals && terrain.partners.size > 0;
    const costOf = (from: Cell, to: Cell) => {
      if (!grid.isFreeCell(from) || costs[from] === 0) return 0;
      return hasPortals && !this.leadsTo(from, to) ? 0 : costs[to]!;
    };
    this.search = searchFor(grid, FOUR_WAYS);
    this.search.spreadWeighted([goal], costOf, hasPortals ? this.leaps() : undefined);
  }

  /** Where the first step of the cheapest path lands, or `NO_CELL`. Ties go up, right, down, left. */
  nextCell(from: Point): Cell {
    const { grid } = this.world;
    let best = NO_CELL;
    let bestTotal = UNREACHABLE;
    for (const way of FOUR_WAYS) {
      const cell = this.terrain.landing(from, way, this.gait.usesPortals);
      if (cell === NO_CELL) continue;
      const total = this.search.at(grid.xOf(cell), grid.yOf(cell)) + this.costs[cell]!;
      if (total < bestTotal) [best, bestTotal] = [cell, total];
    }
    // A player who stands on something solid cannot be reached, and stepping away again is no nearer.
    const isNearer = best !== NO_CELL && bestTotal <= this.search.at(from.x, from.y);
    return isNearer ? best : NO_CELL;
  }

  private costsWithin({ left, top, width, height }: Bounds): Int32Array {
    const { grid } = this.world;
    const costs = new Int32Array(grid.size);
    const first = Math.max(left, grid.left);
    const last = Math.min(left + width, grid.left + grid.width) - 1;
    for (let y = top; y < top + height; y++) {
      if (grid.contains(first, y)) costs.fill(1, grid.cellAt(first, y), grid.cellAt(last, y) + 1);
    }
    if (!this.gait.slowedBySwamps) return costs;
    for (const [cell, factor] of this.terrain.swampFactors) costs[cell]! *= factor;
    return costs;
  }

  /** A portal can only be stood on by coming out of another one; a plain step onto it lands elsewhere. */
  private leadsTo(from: Cell, to: Cell): boolean {
    if (!this.terrain.partners.has(to)) return true;
    const start = this.world.grid.pointOf(from);
    return FOUR_WAYS.some((way) => this.terrain.landing(start, way, true) === to);
  }

  private leaps(): Leaps {
    const { grid } = this.world;
    const leaps = new Map<Cell, Cell[]>();
    for (const portal of this.terrain.partners.keys()) {
      for (const way of FOUR_WAYS) {
        const from = { x: grid.xOf(portal) - way.x, y: grid.yOf(portal) - way.y };
        const to = this.terrain.landing(from, way, true);
        if (to !== NO_CELL) leaps.set(to, [...(leaps.get(to) ?? []), grid.cellAt(from.x, from.y)]);
      }
    }
    return leaps;
  }
}
