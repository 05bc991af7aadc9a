import type { Entity } from '../engine/ecs/entity.js';
import type { World } from '../engine/ecs/world.js';
import { DistanceField } from '../engine/grid/distance-field.js';
import type { Point } from '../engine/grid/geometry.js';
import type { Grid } from '../engine/grid/grid.js';
import { intend } from './movement.js';

// Scratch space that every search overwrites; it goes with its grid.
const searches = new WeakMap<Grid, Map<readonly Point[], DistanceField>>();

/** The grid's own search, to spread anew: whoever uses it next overwrites it. */
export function searchFor(grid: Grid, ways: readonly Point[]): DistanceField {
  const byWays = searches.get(grid) ?? new Map<readonly Point[], DistanceField>();
  const search = byWays.get(ways) ?? new DistanceField(grid, ways);
  searches.set(grid, byWays.set(ways, search));
  return search;
}

/** The shortest paths from everywhere to `goal`, round all that is solid. The next call overwrites them. */
export function pathsTo(world: World, goal: Point, ways: readonly Point[]): DistanceField {
  return pathsOver(world.grid, goal, ways);
}

/** @internal As `pathsTo`, on a grid that need not be a world's. */
export function pathsOver(grid: Grid, goal: Point, ways: readonly Point[]): DistanceField {
  const search = searchFor(grid, ways);
  search.spread([goal], grid.taken);
  return search;
}

/**
 * Gives each chaser the intent to take the first step of its shortest path to `goal`.
 * They share one search. A chaser with no path stays where it is.
 */
export function chase(world: World, chasers: Iterable<Entity>, goal: Point, ways: readonly Point[]): void {
  const search = pathsTo(world, goal, ways);
  for (const chaser of chasers) {
    const { x, y } = world.positionOf(chaser);
    const step = search.stepFrom(x, y);
    if (step) intend(world, chaser, step);
  }
}
