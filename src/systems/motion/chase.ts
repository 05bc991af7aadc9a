import { Motion } from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { Blocker } from '../../engine/grid/area.js';
import { DistanceField, type StepCost } from '../../engine/grid/distance-field.js';
import { offset, type Point, samePoint } from '../../engine/grid/geometry.js';
import type { Grid } from '../../engine/grid/grid.js';
import { TerrainMap } from '../maps/terrain.js';
import { intend } from './movement.js';

// Scratch space that every search overwrites; it goes with its grid.
const searches = new WeakMap<Grid, Map<readonly Point[], DistanceField>>();

/**
 * A `DistanceField` that is shared by all users of a grid, to save allocating. The next user overwrites its
 * distances.
 */
export function searchFor(grid: Grid, ways: readonly Point[]): DistanceField {
  const byWays = searches.get(grid) ?? new Map<readonly Point[], DistanceField>();
  const search = byWays.get(ways) ?? new DistanceField(grid, ways);
  searches.set(grid, byWays.set(ways, search));
  return search;
}

/** The distance from each cell of a grid to a goal. The grid need not belong to a world. */
export function pathsOver(grid: Grid, goal: Point, ways: readonly Point[]): DistanceField {
  const search = searchFor(grid, ways);
  search.spread([goal], grid.taken);
  return search;
}

/** The options of `chase`. */
export interface ChaseOptions {
  /** A chaser lines up behind others that can move, unless a short way leads round them. */
  readonly queues?: boolean;
}

/** How many extra steps a chaser takes to get round an entity that can move, before it would rather queue. */
const WORTHWHILE_DETOUR = 4;

/**
 * Gives each chaser the intent to take the first step of its cheapest path to `goal`.
 * They share one search. A chaser with no path stays where it is.
 */
export function chase(
  world: World,
  chasers: Iterable<Entity>,
  goal: Point,
  ways: readonly Point[],
  { queues = false }: ChaseOptions = {},
): void {
  const costOf = stepCostsTo(world, goal, queues);
  const search = costOf ? searchFor(world.grid, ways) : pathsOver(world.grid, goal, ways);
  if (costOf) search.spreadWeighted([goal], costOf);
  for (const chaser of chasers) {
    const from = world.positionOf(chaser);
    const step = search.stepFrom(from.x, from.y, costOf);
    if (step && !(queues && mustWait(world, chaser, offset(from, step), goal))) intend(world, chaser, step);
  }
}

/** `undefined` if every step costs the same, for which there is a faster search. */
function stepCostsTo(world: World, goal: Point, queues: boolean): StepCost | undefined {
  const { grid } = world;
  const terrainCost = new TerrainMap(world).costOf;
  if (!queues && !terrainCost) return undefined;
  const goalCell = grid.cellAt(goal.x, goal.y);
  return (_from, to) => {
    const cost = terrainCost?.(to) ?? 1;
    if (grid.taken[to] === 0 || to === goalCell) return cost;
    if (!queues || (grid.taken[to]! & Blocker.Wall) !== 0) return 0;
    return world.has(world.solidAt(grid.xOf(to), grid.yOf(to)), Motion) ? cost + WORTHWHILE_DETOUR : 0;
  };
}

/** A chaser that stays when blocked may try the step, since the cell may be free by then. Others would sidestep. */
function mustWait(world: World, chaser: Entity, next: Point, goal: Point): boolean {
  const isOpen = world.grid.isFree(next.x, next.y) || samePoint(next, goal);
  return !isOpen && world.get(chaser, Motion.whenBlocked) !== 'stay';
}
