import { Hazard, Health, Position, Regeneration } from '../components/index.js';
import type { Entity } from '../engine/ecs/entity.js';
import { defineQuery } from '../engine/ecs/query.js';
import type { World } from '../engine/ecs/world.js';
import { ringDistance } from '../engine/grid/geometry.js';

/** Heals up to full health, and returns how much was gained. */
export function heal(world: World, entity: Entity, amount: number): number {
  const current = world.get(entity, Health.current);
  const gained = Math.max(0, Math.min(amount, world.get(entity, Health.max) - current));
  world.set(entity, Health.current, current + gained);
  return gained;
}

/** Takes health down to 0 at the least, and returns how much was lost. */
export function harm(world: World, entity: Entity, amount: number): number {
  const current = world.get(entity, Health.current);
  const lost = Math.max(0, Math.min(amount, current));
  world.set(entity, Health.current, current - lost);
  return lost;
}

/** Applies an entity's Regeneration, if it has any, and returns how much was gained. */
export function regenerate(world: World, entity: Entity): number {
  return world.has(entity, Regeneration) ? heal(world, entity, world.get(entity, Regeneration.amount)) : 0;
}

const hazards = defineQuery(Hazard, Position);

/** The hazards that reach an entity where it stands, oldest first. What they do is up to the game. */
export function hazardsReaching(world: World, victim: Entity): Entity[] {
  const place = world.positionOf(victim);
  return world.all(hazards).filter((hazard) => {
    return (
      hazard !== victim && ringDistance(world.positionOf(hazard), place) <= world.get(hazard, Hazard.reach)
    );
  });
}
