import { Position, Spawner } from '../../components/index.js';
import type { Field } from '../../engine/ecs/component.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { World } from '../../engine/ecs/world.js';
import type { Point } from '../../engine/grid/geometry.js';
import { canAct } from '../effects/statuses.js';
import { spawnOn } from './spawn.js';

/** A spawner, and the entity that it has just spawned. */
export interface Birth {
  readonly spawner: Entity;
  readonly newcomer: Entity;
}

/** Chooses the cell for a spawner's newcomer. `undefined` skips the spawn. */
export type BirthPlace = (world: World, spawner: Entity) => Point | undefined;

const spawners = defineQuery(Spawner, Position);

function nearestFreeCell(world: World, spawner: Entity): Point | undefined {
  const { x, y } = world.positionOf(spawner);
  return world.grid.firstFree(x, y);
}

/** Counts every spawner down by one round or tick, and spawns for those that are due. */
export function runSpawners(world: World, choosePlace: BirthPlace = nearestFreeCell): Birth[] {
  const births: Birth[] = [];
  for (const spawner of world.all(spawners)) {
    if (!canAct(world, spawner) || !isDueNow(world, spawner, Spawner)) continue;
    const limit = world.get(spawner, Spawner.limit);
    const brood = world.get(spawner, Spawner.brood).filter((child) => world.exists(child));
    if (limit > 0 && brood.length >= limit) continue;
    const place = choosePlace(world, spawner);
    if (!place) continue;
    const newcomer = spawnOn(world, world.prefab(world.get(spawner, Spawner.entity)), place.x, place.y);
    if (limit > 0) world.set(spawner, Spawner.brood, [...brood, newcomer]);
    births.push({ spawner, newcomer });
  }
  return births;
}

/** Counts a timer down by one, and gives `true` if the timer has run out. The timer then starts again. */
export function isDueNow(
  world: World,
  entity: Entity,
  timer: Record<'wait' | 'every', Field<number>>,
): boolean {
  const wait = world.get(entity, timer.wait) - 1;
  world.set(entity, timer.wait, wait > 0 ? wait : world.get(entity, timer.every));
  return wait <= 0;
}
