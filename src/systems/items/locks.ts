import { Lock, Position } from '../../components/index.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { World } from '../../engine/ecs/world.js';
import { findItem, spendOne } from './inventory.js';

const locked = defineQuery(Lock, Position);

/** Opens every lock that waits for the last enemy to fall. */
export function openClearedLocks(world: World): void {
  const entities = world.all(locked);
  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index]!;
    if (world.get(entity, Lock.opensBy) === 'cleared') world.remove(entity, Lock);
  }
}

/** The carried item that opens a lock, or `NO_ENTITY`. */
export function keyFor(world: World, lock: Entity, holder: Entity): Entity {
  if (world.get(lock, Lock.opensBy) !== 'key') return NO_ENTITY;
  return findItem(world, holder, world.get(lock, Lock.key));
}

/** Opens a lock with a carried key, which is spent if the lock says so. */
export function unlockWith(world: World, lock: Entity, holder: Entity, key: Entity): void {
  if (world.get(lock, Lock.spendsKey)) spendOne(world, holder, key);
  world.remove(lock, Lock);
}
