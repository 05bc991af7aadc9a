import { type AnyComponent, type Entity, type Setup, takeSnapshot, type World } from 'undercroft';
import { BorneStatuses, copyEntity, restoreWorld } from 'undercroft/kit';
import { actionFor } from '../commands/commands.js';
import type { Deed } from '../components/fields.js';
import { Creature, Enchanted, Health, Inventory, OlderSelf } from '../components/index.js';
import { Settings } from '../content/sections.js';
import { clockOf, playerOf } from '../entities.js';
import { perform } from '../perform.js';
import { Tick } from '../tick.js';
import { lifeAt, type Timeline } from './timeline.js';

/** The world as it was just before the tick after `target`. */
function worldAt(timeline: Timeline, target: number, setup: Setup): World {
  const life = lifeAt(timeline, target);
  const world = restoreWorld(life.world, setup.rules);
  for (const deed of life.deeds) {
    if (deed.tick > target) break;
    const tick = new Tick(world, setup);
    const action = tick.isCutShort ? undefined : actionFor(world, setup.rules, tick.player, deed.command);
    if (action) perform(world, tick, action);
  }
  return world;
}

/** The world at tick `target`, with the player of the present in it, and an older self in the player's stead. */
export function travel(present: World, timeline: Timeline, target: number, setup: Setup): World {
  const { rules } = setup;
  const past = takeSnapshot(worldAt(timeline, target, setup));
  // Counting on from the present's ids means that none ever names two things.
  const nextId = Math.max(past.nextId, takeSnapshot(present).nextId);
  const world = restoreWorld({ ...past, nextId }, rules);
  const player = playerOf(world);
  const script = lifeAt(timeline, target).deeds.filter((deed) => deed.tick > target);
  if (script.length > 0) leaveOlderSelf(world, player, script, Settings.in(rules).olderSelf);
  world.despawnMany(world.ownedBy(player));
  const type = present.typeOf(playerOf(present));
  if (type !== world.typeOf(player)) world.changeType(player, world.prefab(type));
  copyEntity(present, playerOf(present), world, player, rules.schema.components);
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
