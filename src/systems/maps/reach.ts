import type { World } from '../../engine/ecs/world.js';
import { Blocker, type Cell, NO_CELL } from '../../engine/grid/area.js';
import { inReadingOrder, offset, type Point } from '../../engine/grid/geometry.js';
import { OpenList } from '../../engine/grid/paths/open-list.js';
import { type PathOptions, walkFrom } from './paths.js';
import { TerrainMap } from './terrain.js';

/**
 * The cells to which a walk from `from` costs at most `budget`, in reading order and without `from` itself. Steps
 * cost what they do for `findPath`, which takes the same options and gives the way to any of these cells.
 *
 * @example
 * const moves = cellsInReach(world, world.positionOf(unit), 3, { ways: FOUR_WAYS });
 */
export function cellsInReach(world: World, from: Point, budget: number, options: PathOptions = {}): Point[] {
  const { ways, diagonalCost, cutsCorners, ignoresSolids, costOf } = walkFrom(world, from, options);
  const { grid } = world;
  if (typeof budget !== 'number' || Number.isNaN(budget))
    throw new Error(`the budget of a walk must be a number, not ${budget}`);
  const isOpen = (x: number, y: number) =>
    ignoresSolids ? grid.contains(x, y) && !grid.isWall(x, y) : grid.isFree(x, y);

  const start = grid.cellAt(from.x, from.y);
  const costs = new Map<Cell, number>([[start, 0]]);
  const open = new OpenList();
  for (let cell = start; cell !== NO_CELL; cell = open.take()) {
    const here = grid.pointOf(cell);
    for (const way of ways) {
      const { x, y } = offset(here, way);
      const isDiagonal = way.x !== 0 && way.y !== 0;
      if (!isOpen(x, y)) continue;
      if (isDiagonal && !cutsCorners && !(isOpen(x, here.y) && isOpen(here.x, y))) continue;
      const next = grid.cellAt(x, y);
      const cost = costs.get(cell)! + (costOf?.(next) ?? 1) * (isDiagonal ? diagonalCost : 1);
      if (cost > budget || cost >= (costs.get(next) ?? Infinity)) continue;
      costs.set(next, cost);
      open.add(next, cost);
    }
  }
  costs.delete(start);
  return [...costs.keys()].map((cell) => grid.pointOf(cell)).sort(inReadingOrder);
}

/** The options of `castRay`. */
export interface RayOptions {
  /** The most cells that the ray crosses. By default there is no limit. */
  readonly range?: number;
  /** Whether the ray goes on through solid entities. */
  readonly ignoresSolids?: boolean;
}

/**
 * The cells that a shot from `from` crosses in steps of `way`, the nearest first. The ray ends on the first solid
 * entity, and before a wall or the edge of the map. It flies over terrain that does not block sight, such as water.
 *
 * @example
 * const end = castRay(world, world.positionOf(archer), { x: 1, y: 0 }, { range: 5 }).at(-1);
 * const target = end ? world.solidAt(end.x, end.y) : NO_ENTITY;
 */
export function castRay(world: World, from: Point, way: Point, options: RayOptions = {}): Point[] {
  const { range = Infinity, ignoresSolids = false } = options;
  const { grid } = world;
  const isStep = Number.isInteger(way.x) && Number.isInteger(way.y) && (way.x !== 0 || way.y !== 0);
  if (!isStep) throw new Error(`a ray needs a step such as { x: 1, y: 0 }, not (${way.x}, ${way.y})`);
  world.placement.requireCell(from.x, from.y);
  const terrain = new TerrainMap(world);
  const cells: Point[] = [];
  for (let at = offset(from, way); cells.length + 1 <= range; at = offset(at, way)) {
    const cell = grid.cellAt(at.x, at.y);
    if (cell === NO_CELL) break;
    const type = terrain.at(cell);
    if (grid.isWall(at.x, at.y) && (!type?.blocksSteps || type.blocksSight)) break;
    cells.push(at);
    if (!ignoresSolids && (grid.taken[cell]! & Blocker.Solid) !== 0) break;
  }
  return cells;
}
