import { SpawnOnDeath } from '../../components/index.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import type { Prefab } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import type { Point } from '../../engine/grid/geometry.js';

/** The same as `world.spawnAt`. */
export function spawnOn(world: World, prefab: Prefab, x: number, y: number): Entity {
  return world.spawnAt(prefab, x, y);
}

/** The same as `world.spawnManyAt`. */
export function spawnManyOn(
  world: World,
  prefab: Prefab,
  xs: ArrayLike<number>,
  ys: ArrayLike<number>,
): Entity[] {
  return world.spawnManyAt(prefab, xs, ys);
}

/** Spawns on a cell or the first free cell around it. Gives `NO_ENTITY` when the grid is full. */
export function spawnNear(world: World, prefab: Prefab, x: number, y: number): Entity {
  return spawnIfRoom(world, prefab, world.grid.firstFree(x, y));
}

/** @internal Spawns on the cell that a search has found. Gives `NO_ENTITY` if it has found none. */
export function spawnIfRoom(world: World, prefab: Prefab, cell: Point | undefined): Entity {
  return cell ? spawnOn(world, prefab, cell.x, cell.y) : NO_ENTITY;
}

/** Spawns what a fallen entity's SpawnOnDeath leaves around `place`, and returns the newcomers. */
export function spawnOnDeath(
  world: World,
  fallen: Entity,
  place: Point,
  freeCellNear = ({ x, y }: Point) => world.grid.firstFree(x, y),
): Entity[] {
  const legacy = world.values(fallen, SpawnOnDeath);
  if (!legacy) return [];
  const prefab = world.prefab(legacy.entity);
  const newcomers = Array.from({ length: legacy.count }, () =>
    spawnIfRoom(world, prefab, freeCellNear(place)),
  );
  return newcomers.filter((newcomer) => newcomer !== NO_ENTITY);
}
