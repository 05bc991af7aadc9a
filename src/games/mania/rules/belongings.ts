import { type Entity, findItem, giveItem, itemsOf, NO_ENTITY, type World } from 'undercroft';
import { wearDown } from 'undercroft/kit';
import { Durability, Gear, OnlyOne } from './components/index.js';
import type { Tick } from './tick.js';

/** Gives an item to its new holder, unless it must stay on the floor. Returns whether it was taken. */
export function receive(
  world: World,
  tick: Tick,
  holder: Entity,
  item: Entity,
  how: 'pickedUp' | 'built',
): boolean {
  const twin = world.has(item, OnlyOne) ? findItem(world, holder, world.typeOf(item)) : NO_ENTITY;
  if (twin !== NO_ENTITY && world.get(item, OnlyOne.spare) === 'stays') return false;
  tick.emit({ type: how, who: tick.who(holder), item: tick.who(item) });
  if (twin === NO_ENTITY) {
    giveItem(world, holder, item);
  } else {
    if (world.has(twin, Durability)) world.set(twin, Durability.current, world.get(twin, Durability.max));
    world.despawn(item);
  }
  return true;
}

/** As `receive`, for an item that is not on the map: what cannot be carried is dropped underfoot. */
export function award(
  world: World,
  tick: Tick,
  holder: Entity,
  item: Entity,
  how: 'pickedUp' | 'built',
): void {
  if (receive(world, tick, holder, item, how)) return;
  const { x, y } = world.positionOf(holder);
  world.place(item, x, y);
}

/** Takes one use off an item, and emits `wornOut` if that was the last use. */
export function wear(world: World, tick: Tick, holder: Entity, item: Entity): void {
  if (!world.exists(item)) return;
  const worn = tick.who(item);
  if (wearDown(world, holder, item)) tick.emit({ type: 'wornOut', who: tick.who(holder), item: worn });
}

/** The gear that counts in battle: of each slot the highest rank, and of those the earliest. */
export function gearOf(world: World, holder: Entity): Entity[] {
  const bySlot = new Map<string, Entity>();
  for (const item of itemsOf(world, holder)) {
    if (!world.has(item, Gear)) continue;
    const slot = world.get(item, Gear.slot);
    const rival = bySlot.get(slot);
    if (rival === undefined || world.get(item, Gear.rank) > world.get(rival, Gear.rank)) {
      bySlot.set(slot, item);
    }
  }
  return [...bySlot.values()];
}
