import { type AnyComponent, type Entity, takeSnapshot, type World } from 'undercroft';
import { BorneStatuses, copyEntity, restoreWorld } from 'undercroft/kit';
import { interpret } from '../commands/commands.js';
import type { Deed } from '../components/fields.js';
import { Creature, Enchanted, Health, Inventory, OlderSelf } from '../components/index.js';
import type { Conditions } from '../conditions.js';
import { clockOf, playerOf } from '../entities.js';
import { perform } from '../perform.js';
import { Tick } from '../tick.js';
import { lifeAt, type Timeline } from './timeline.js';

/** The world as it was just before the tick after `target`. */
export function worldAt(timeline: Timeline, target: number, conditions: Conditions): World {
  const life = lifeAt(timeline, target);
  const world = restoreWorld(life.world, conditions.rules);
  for (const deed of life.deeds) {
    if (deed.tick > target) break;
    const tick = new Tick(world, conditions.setup);
    const order = tick.isCutShort ? undefined : interpret(world, conditions.rules, tick.player, deed.command);
    if (order && 'action' in order) perform(world, tick, order.action);
  }
  return world;
}

/** The world at tick `target`, with the player of the present in it, and an older self in the player's stead. */
export function travel(present: World, timeline: Timeline, target: number, conditions: Conditions): World {
  const past = takeSnapshot(worldAt(timeline, target, conditions));
  // Counting on from the present's ids means that none ever names two things.
  const nextId = Math.max(past.nextId, takeSnapshot(present).nextId);
  const world = restoreWorld({ ...past, nextId }, conditions.rules);
  const player = playerOf(world);
  const script = lifeAt(timeline, target).deeds.filter((deed) => deed.tick > target);
  if (script.length > 0) leaveOlderSelf(world, player, script, conditions.settings.olderSelf);
  world.despawnMany(world.ownedBy(player));
  const type = present.typeOf(playerOf(present));
  if (type !== world.typeOf(player)) world.changeType(player, world.prefab(type));
  copyEntity(present, playerOf(present), world, player, conditions.rules.schema.components);
  world.set(player, Creature.arrivedAt, clockOf(world));
  return world;
}

function leaveOlderSelf(world: World, player: Entity, script: readonly Deed[], type: string): void {
  const { x, y } = world.positionOf(player);
  const self = world.spawnAt(world.prefab(type), x, y);
  world.set(self, OlderSelf.script, script);
  const inherited: AnyComponent[] = [Health, Inventory, Enchanted, BorneStatuses];
  for (const component of inherited) {
    const values = world.values(player, component);
    if (values) world.add(self, component, values);
  }
  world.set(player, Inventory.items, []);
  world.remove(player, BorneStatuses);
}
