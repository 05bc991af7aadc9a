import { chance, defineQuery, type Entity, giveItem, NO_ENTITY, spawnOn, type World } from 'undercroft';
import { checkPopulation, widened } from 'undercroft/kit';
import type { Placement } from '../level/dungeon.js';
import type { LuckyItem } from './components/fields.js';
import * as has from './components/index.js';
import type { Conditions } from './conditions.js';
import { paced } from './content/sections.js';
import { clockOf } from './entities.js';
import type { Tick } from './tick.js';

/** The grid reaches this far beyond the dungeon's bounds. Everything further out is solid. */
const OPEN_MARGIN = 32;

const portals = defineQuery(has.Portal, has.Position);

/** Fills a new world with the dungeon. */
export function populate(world: World, conditions: Conditions): void {
  const { dungeon } = conditions;
  world.replaceGrid(widened(dungeon.bounds, OPEN_MARGIN));
  world.add(world.root, has.Progress);
  const entities = dungeon.placements.map((placement) => place(world, placement));
  // Chance comes after all the placements, so that their ids are the same under every seed.
  for (const entity of entities) prepareNewcomer(world, entity, conditions);
  linkPortals(world);
}

/** Prepares an entity that was spawned in mid-game, unless the map is past its limit. */
export function onSpawn(world: World, tick: Tick, newcomer: Entity): void {
  checkPopulation(world, newcomer, tick.conditions.dungeon.placements.length);
  prepareNewcomer(world, newcomer, tick.conditions);
  linkPortals(world);
  tick.newcomers.add(newcomer);
}

function place(world: World, { prefab, x, y, as, extras }: Placement): Entity {
  const entity = spawnOn(world, prefab, x, y);
  for (const { component, values } of extras) {
    world.add(entity, component, { ...world.values(entity, component), ...values });
  }
  if (as === 'ally' && world.has(entity, has.Enemy)) world.add(entity, has.Ally);
  if (as === 'open') for (const component of [has.Lock, has.Solid]) world.remove(entity, component);
  return entity;
}

/** Settles what the mode, the clock and chance decide about an entity that has just been spawned. */
export function prepareNewcomer(world: World, entity: Entity, { mode }: Conditions): void {
  if (world.has(entity, has.Creature)) world.set(entity, has.Creature.arrivedAt, clockOf(world));
  if (world.has(entity, has.Player)) {
    for (const field of [has.Health.max, has.Health.current]) {
      world.update(entity, field, (health) => health * mode.playerHealth);
    }
  }
  if (world.has(entity, has.Spawner)) {
    for (const field of [has.Spawner.every, has.Spawner.wait]) {
      world.update(entity, field, (ticks) => paced(ticks, mode));
    }
  }
  if (world.has(entity, has.MayCarry)) {
    for (const item of rollItems(world, world.get(entity, has.MayCarry.items))) giveItem(world, entity, item);
  }
}

/** Rolls each item's chance, and spawns the items whose roll succeeds. */
export function rollItems(world: World, items: readonly LuckyItem[]): Entity[] {
  const lucky = items.filter((item) => chance(world.random, item.chance));
  return lucky.map(({ item }) => world.spawn(world.prefab(item)));
}

/** Pairs up the portals of each colour that have never had a partner. */
export function linkPortals(world: World): void {
  const waiting = new Map<string, Entity>();
  for (const portal of world.all(portals)) {
    if (world.get(portal, has.Portal.partner) !== NO_ENTITY) continue;
    const colour = world.get(portal, has.Portal.colour);
    const partner = waiting.get(colour);
    if (partner === undefined) {
      waiting.set(colour, portal);
    } else {
      world.set(portal, has.Portal.partner, partner);
      world.set(partner, has.Portal.partner, portal);
      waiting.delete(colour);
    }
  }
}
