import { Health, Position } from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';

/** Whether an entity is on the map, with some health left if it has any to lose. */
export function isStanding(world: World, entity: Entity): boolean {
  return (
    world.has(entity, Position) && !(world.has(entity, Health) && world.get(entity, Health.current) <= 0)
  );
}
