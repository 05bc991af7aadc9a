import type { Entity } from '../../../engine/ecs/entity.js';
import type { World } from '../../../engine/ecs/world.js';
import { Walker } from './components.js';
import type { Terrain } from './terrain.js';

/** Moves by a step, unless that leads into something solid. */
export function tryStep(world: World, terrain: Terrain, entity: Entity, dx: number, dy: number): void {
  const { x, y } = world.positionOf(entity);
  if (!terrain.isSolid(x + dx, y + dy)) world.place(entity, x + dx, y + dy);
}

/** One cell the way it is headed, then one down if nothing carries it: so a fall is diagonal. */
export function walk(world: World, terrain: Terrain, walker: Entity): void {
  tryStep(world, terrain, walker, world.get(walker, Walker.heading), 0);
  if (terrain.isOnGround(world.positionOf(walker))) return;
  tryStep(world, terrain, walker, 0, 1);
  world.set(walker, Walker.fallen, world.get(walker, Walker.fallen) + 1);
}

/** Ends the fall of a walker that is on the ground, and gives its length in rows. In the air it gives 0. */
export function land(world: World, terrain: Terrain, walker: Entity): number {
  if (!terrain.isOnGround(world.positionOf(walker))) return 0;
  const rows = world.get(walker, Walker.fallen);
  world.set(walker, Walker.fallen, 0);
  return rows;
}
