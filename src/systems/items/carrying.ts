import { Item } from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import type { Point } from '../../engine/grid/geometry.js';
import type { StepContext } from '../context.js';
import { nameOf } from '../names.js';
import { giveItem, takeOne } from './inventory.js';

/**
 * Picks up every Item on the holder's cell. It gives the items' names, since a Stack that joins a pile is
 * despawned.
 */
export function takeItems(world: World, holder: Entity): string[] {
  const { x, y } = world.positionOf(holder);
  const items = world.entitiesAt(x, y).filter((entity) => entity !== holder && world.has(entity, Item));
  const names = items.map((item) => nameOf(world, item));
  for (const item of items) giveItem(world, holder, item);
  return names;
}

/** Puts a carried item, or one piece of a Stack, on the holder's cell. Gives the entity that was put down. */
export function dropItem(world: World, holder: Entity, item: Entity): Entity {
  const { x, y } = world.positionOf(holder);
  const dropped = takeOne(world, holder, item);
  world.place(dropped, x, y);
  return dropped;
}

/**
 * Has the actor consume a carried item, or one piece of a Stack, which sets off its `use` effects.
 * If they report nothing, as a potion does at full health, the log says so.
 */
export function useItem(world: World, step: StepContext, item: Entity, aim?: Point): void {
  const used = takeOne(world, step.actor, item);
  const unnoticed = `${nameOf(world, step.actor)} uses ${nameOf(world, used)}. Nothing seems to happen.`;
  const eventCount = step.events.length;
  step.report('used', { entity: used, by: step.actor, ...(aim && { aim }) });
  if (step.events.length === eventCount) step.emit({ type: 'message', key: 'unnoticed', text: unnoticed });
  world.despawn(used);
}
