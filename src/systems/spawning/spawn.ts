import { Inventory, SpawnOnDeath } from '../../components/index.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import type { Point } from '../../engine/grid/geometry.js';
import { stock } from '../items/inventory.js';

/** Spawns on exactly this field, with the items that the prefab starts with. */
export function spawnOn(world: World, prefab: Prefab, x: number, y: number): Entity {
  const entity = world.spawnAt(prefab, x, y);
  if (world.has(entity, Inventory)) stock(world, entity, world.get(entity, Inventory.startsWith));
  return entity;
}

/** As `spawnOn` for each pair of `xs` and `ys`. */
export function spawnManyOn(
  world: World,
  prefab: Prefab,
  xs: ArrayLike<number>,
  ys: ArrayLike<number>,
): Entity[] {
  if (!partOf(prefab, Inventory)?.startsWith.length) return world.spawnManyAt(prefab, xs, ys);
  // Each one's items take the serials after its own.
  const length = Math.max(xs.length, ys.length);
  return Array.from({ length }, (_, index) => spawnOn(world, prefab, xs[index]!, ys[index]!));
}

/** Spawns on this field or the first free one around it. Gives `NO_ENTITY` when the grid is full. */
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
