import { defineComponent } from '../engine/ecs/component.js';
import type { Entity } from '../engine/ecs/entity.js';
import { field } from '../engine/ecs/field.js';
import { partOf } from '../engine/ecs/prefab.js';
import type { Furnishing, World } from '../engine/ecs/world.js';

/** The most items that one pile can hold. */
export const MAX_ITEM_COUNT = 1_000_000;

/** The field type of an `ItemAmount`. */
export const itemAmount = field.record({
  item: field.prefab({ having: ['Item'], doc: 'The type of item.' }),
  count: field.int({ default: 1, min: 0, max: MAX_ITEM_COUNT, doc: 'How many.' }),
});

/** A type of item with a count, as in `{ item: 'arrow', count: 20 }`. */
export type ItemAmount = typeof itemAmount.default;

export const Item = defineComponent('Item', {
  doc: 'Can be carried in an Inventory.',
  fields: {
    code: field.text({
      default: '',
      pattern: /^([A-Za-z][A-Za-z0-9_]*)?$/,
      expects: 'a code of letters and digits, such as DAGG',
      doc: "The item's name in the files and commands of Dungeons & Classes.",
    }),
    aliases: field.list(field.text(), { doc: 'Other spellings that level files may use.' }),
  },
});

export const Stack = defineComponent('Stack', {
  doc: 'Items of this type pile up as one entity with a count.',
  requires: [Item],
  fields: { count: field.number({ default: 1, runtime: true, doc: 'How many there are.' }) },
});

export const Durability = defineComponent('Durability', {
  doc: "Counts the uses that an item has left. A game's own rules wear the item down, and remove it at 0.",
  requires: [Item],
  fields: {
    max: field.int({ min: 1, doc: 'The number of uses when the item is new.' }),
    current: field.int({ min: 1, follows: 'max', doc: 'The uses that are left.' }),
  },
});

export const Inventory = defineComponent('Inventory', {
  doc: 'Carries items, in the order in which it got them.',
  fields: {
    startsWith: field.list(itemAmount, { doc: 'The items that the entity carries when it is spawned.' }),
    items: field.list(field.entity({ owned: true }), { doc: 'The item entities.' }),
  },
});

const startingItems: Furnishing = {
  furnisherOf(prefab) {
    const amounts = partOf(prefab, Inventory)?.startsWith ?? [];
    return amounts.length > 0 ? (world, holder) => stock(world, holder, amounts) : undefined;
  },
};
Object.assign(Inventory, startingItems);

/** Makes new items and puts them into an inventory. The items start empty, so that a bag cannot hold itself. */
export function stock(world: World, holder: Entity, amounts: readonly ItemAmount[]): void {
  for (const { item: type, count } of amounts) {
    const prefab = world.prefab(type);
    const isPile = count > 0 && partOf(prefab, Stack) !== undefined;
    const carried = world.get(holder, Inventory.items).filter((item) => world.exists(item));
    const items = world.spawnUnfurnished(prefab, isPile ? 1 : count);
    const pile = carried.find((item) => world.typeOf(item) === type && world.has(item, Stack));
    if (isPile && pile !== undefined) {
      world.set(pile, Stack.count, world.get(pile, Stack.count) + count);
      world.despawnMany(items);
    } else {
      if (isPile) world.set(items[0]!, Stack.count, count);
      world.set(holder, Inventory.items, [...carried, ...items]);
    }
  }
}
