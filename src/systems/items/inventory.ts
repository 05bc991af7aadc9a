import { Durability, Inventory, Position, Stack } from '../../components/index.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';

/** The items that an entity carries, in the order in which it got them. */
export function itemsOf(world: World, holder: Entity): readonly Entity[] {
  if (!world.has(holder, Inventory)) return [];
  const stored = world.get(holder, Inventory.items);
  const items: Entity[] = [];
  // A stored list is frozen, and V8's `filter` is several times slower on such a one.
  for (let index = 0; index < stored.length; index++)
    if (world.exists(stored[index]!)) items.push(stored[index]!);
  return items;
}

/** The earliest carried item of a type, or `NO_ENTITY`. */
export function findItem(world: World, holder: Entity, type: string): Entity {
  return itemsOf(world, holder).find((item) => world.typeOf(item) === type) ?? NO_ENTITY;
}

/** The number of pieces in an item: its Stack's count, or 1. */
export function countOf(world: World, item: Entity): number {
  return world.has(item, Stack) ? world.get(item, Stack.count) : 1;
}

/** Takes an item from the grid or its owner into an inventory. A Stack joins the pile of its type, if any. */
export function giveItem(world: World, holder: Entity, item: Entity): void {
  const carried = itemsOf(world, holder);
  if (carried.includes(item)) return;
  world.remove(item, Position);
  world.disown(item);
  const pile = world.has(item, Stack) ? findItem(world, holder, world.typeOf(item)) : NO_ENTITY;
  if (world.has(pile, Stack)) {
    world.set(pile, Stack.count, countOf(world, pile) + countOf(world, item));
    world.despawn(item);
  } else {
    world.set(holder, Inventory.items, [...carried, item]);
  }
}

/** Takes a single item out of an inventory, splitting it off its pile if need be. */
export function takeOne(world: World, holder: Entity, item: Entity): Entity {
  const count = countOf(world, item);
  if (count > 1) {
    world.set(item, Stack.count, count - 1);
    return world.spawn(world.prefab(world.typeOf(item)));
  }
  const others = itemsOf(world, holder).filter((other) => other !== item);
  world.set(holder, Inventory.items, others);
  return item;
}

/** Uses up a carried item, or one piece of a Stack. */
export function spendOne(world: World, holder: Entity, item: Entity): void {
  world.despawn(takeOne(world, holder, item));
}

/** Moves all items from one inventory to another. */
export function transferAll(world: World, from: Entity, to: Entity): void {
  const items = itemsOf(world, from);
  if (items.length === 0) return;
  world.set(from, Inventory.items, []);
  for (const item of items) giveItem(world, to, item);
}

/** Takes one use off an item that has Durability. Returns `true` if that was the item's last use. */
export function wearDown(world: World, holder: Entity, item: Entity): boolean {
  if (!world.has(item, Durability)) return false;
  const left = world.get(item, Durability.current) - 1;
  if (left > 0) world.set(item, Durability.current, left);
  else spendOne(world, holder, item);
  return left <= 0;
}
