import { BorneStatuses } from '../../../../components/statuses.js';
import { LIMITS } from '../../../../content/limits.js';
import { componentsByName } from '../../../../content/schema.js';
import type { AnyComponent } from '../../../../engine/ecs/component.js';
import { type Entity, NO_ENTITY } from '../../../../engine/ecs/entity.js';
import { definePrefab } from '../../../../engine/ecs/prefab.js';
import {
  addComponents,
  restoreSnapshot,
  type Snapshot,
  snapshotOf,
  takeSnapshot,
} from '../../../../engine/ecs/snapshot.js';
import type { World } from '../../../../engine/ecs/world.js';
import { interpret } from '../commands/commands.js';
import type { Deed } from '../components/fields.js';
import { Creature, Enchanted, Health, Inventory, OlderSelf } from '../components/index.js';
import type { Conditions } from '../conditions.js';
import { clockOf, playerOf } from '../entities.js';
import { perform } from '../perform.js';
import { Tick } from '../tick.js';
import { lifeAt, type Timeline } from './timeline.js';

export function restore(snapshot: Snapshot, { rules }: Conditions): World {
  return restoreSnapshot(snapshot, {
    components: rules.schema.components,
    prefabs: rules.prefabs,
    entityLimit: LIMITS.entities,
  });
}

/** The world as it was just before the tick after `target`. */
export function worldAt(timeline: Timeline, target: number, conditions: Conditions): World {
  const life = lifeAt(timeline, target);
  const world = restore(life.world, conditions);
  for (const deed of life.deeds) {
    if (deed.tick > target) break;
    const tick = new Tick(world, conditions);
    const order = tick.isCutShort ? undefined : interpret(world, conditions.rules, tick.player, deed.command);
    if (order && 'action' in order) perform(world, tick, order.action);
  }
  return world;
}

/** The world at tick `target`, with the player of the present in it, and an older self in the player's stead. */
export function travel(present: World, timeline: Timeline, target: number, conditions: Conditions): World {
  const past = takeSnapshot(worldAt(timeline, target, conditions));
  // Counting on from the present's ids means that none ever names two things.
  const nextId = Math.max(past.nextId, present.rows.serials.next);
  const world = restore({ ...past, nextId }, conditions);
  const player = playerOf(world);
  const script = lifeAt(timeline, target).deeds.filter((deed) => deed.tick > target);
  if (script.length > 0) leaveOlderSelf(world, player, script, conditions);
  world.despawnMany(world.ownership.ownedBy(player));
  const type = present.typeOf(playerOf(present));
  if (type !== world.typeOf(player)) world.changeType(player, world.prefab(type));
  copy(present, playerOf(present), world, player, conditions);
  world.set(player, Creature.arrivedAt, clockOf(world));
  return world;
}

function leaveOlderSelf(
  world: World,
  player: Entity,
  script: readonly Deed[],
  { settings }: Conditions,
): void {
  const { x, y } = world.positionOf(player);
  const self = world.spawnAt(world.prefab(settings.olderSelf), x, y);
  world.set(self, OlderSelf.script, script);
  const inherited: AnyComponent[] = [Health, Inventory, Enchanted, BorneStatuses];
  for (const component of inherited) {
    const values = world.values(player, component);
    if (values) world.add(self, component, values);
  }
  world.set(player, Inventory.items, []);
  world.remove(player, BorneStatuses);
}

/** Makes `twin` the same as an entity of another world, with new copies of all that it owns. */
function copy(from: World, original: Entity, to: World, twin: Entity, conditions: Conditions): void {
  const known = componentsByName(conditions.rules.schema.components);
  for (const component of known.values()) if (!from.has(original, component)) to.remove(twin, component);
  addComponents(to, twin, snapshotOf(from, original).components, known);
  const duplicate = (owned: Entity) => {
    if (!from.exists(owned)) return NO_ENTITY;
    const double = to.spawn(definePrefab(from.typeOf(owned), []));
    copy(from, owned, to, double, conditions);
    return double;
  };
  const duplicateAll = (list: readonly Entity[]) => list.filter((owned) => from.exists(owned)).map(duplicate);
  for (const field of from.ownership.fieldsOf(original)) {
    const owned = from.get(original, field);
    to.set(twin, field, typeof owned === 'number' ? duplicate(owned) : duplicateAll(owned));
  }
}
