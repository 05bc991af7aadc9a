import type { World } from '../../engine/ecs/world.js';
import { Blocker, type Cell } from '../../engine/grid/area.js';
import { EIGHT_WAYS, type Point } from '../../engine/grid/geometry.js';
import { cheapestPath } from '../../engine/grid/paths/a-star.js';
import { TerrainMap } from './terrain.js';

/** The options of `findPath`. */
export interface PathOptions {
  /** The steps that can be taken: `EIGHT_WAYS` unless given. */
  readonly ways?: readonly Point[];
  /** What a diagonal step costs where a straight one costs 1: 1 unless given. */
  readonly diagonalCost?: number;
  /** Whether a diagonal step may pass the corner of what blocks: true unless given. */
  readonly cutsCorners?: boolean;
  /** Whether only walls block, and no solid entity. */
  readonly ignoresSolids?: boolean;
  /** What a step onto a cell costs, in place of `usual`, that of its terrain: 1 or more, or `Infinity`. */
  costOf?(cell: Point, usual: number): number;
}

/**
 * Finds a cheapest path, as the cells after `from` up to `to`. Gives `undefined` if there is no path. Someone
 * may stand on `to`. If `to` is a test, the path leads to the nearest cell that passes the test and can be
 * entered.
 */
export function findPath(
  world: World,
  from: Point,
  to: Point | ((cell: Point) => boolean),
  options: PathOptions = {},
): Point[] | undefined {
  const { ignoresSolids, ...walk } = walkFrom(world, from, options);
  const { grid } = world;
  if (typeof to !== 'function') {
    if (!Number.isInteger(to.x) || !Number.isInteger(to.y))
      throw new Error(`(${to.x}, ${to.y}) is not a cell`);
    if (!grid.contains(to.x, to.y) || grid.isWall(to.x, to.y)) return undefined;
  }
  const goal = typeof to === 'function' ? (cell: Cell) => to(grid.pointOf(cell)) : to;
  const blocked = ignoresSolids ? grid.taken.map((blockers) => blockers & Blocker.Wall) : grid.taken;
  return cheapestPath(grid, from, goal, { ...walk, blocked });
}

/** Checks the start and the options of a walk, and fills in the defaults. */
export function walkFrom(world: World, from: Point, options: PathOptions) {
  const { ways = EIGHT_WAYS, diagonalCost = 1, cutsCorners = true, ignoresSolids = false } = options;
  if (!(diagonalCost > 0)) throw new Error(`diagonalCost must be more than 0, not ${diagonalCost}`);
  world.placement.requireCell(from.x, from.y);
  return { ways, diagonalCost, cutsCorners, ignoresSolids, costOf: costsIn(world, options) };
}

/** What a step onto each cell costs, unless that is 1 for all. */
function costsIn(world: World, { costOf }: PathOptions): ((cell: Cell) => number) | undefined {
  const usual = new TerrainMap(world).costOf;
  if (!costOf) return usual;
  return (cell) => {
    const cost = costOf(world.grid.pointOf(cell), usual?.(cell) ?? 1);
    if (!(cost >= 1)) throw new Error(`costOf must give 1 or more, not ${cost}`);
    return cost;
  };
}
