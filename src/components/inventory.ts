import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';

export const MAX_ITEM_COUNT = 1_000_000;

/** So many of a type of item. */
export const itemAmount = field.record({
  item: field.prefab({ having: ['Item'], doc: 'The type of item.' }),
  count: field.int({ default: 1, min: 0, max: MAX_ITEM_COUNT, doc: 'How many.' }),
});

export type ItemAmount = typeof itemAmount.default;

export const Item = defineComponent('Item', {
  doc: 'Can be carried in an Inventory.',
  fields: {
    code: field.text({
      default: '',
      pattern: /^([A-Za-z][A-Za-z0-9_]*)?$/,
      expects: 'a code of letters and digits, such as DAGG',
      doc: 'What files and commands call it in Dungeons & Classes.',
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
  doc: 'Wears out with use, and is gone at 0.',
  requires: [Item],
  fields: {
    max: field.int({ min: 1, doc: 'Its uses when new.' }),
    current: field.int({ min: 1, follows: 'max', doc: 'The uses that are left.' }),
  },
});

export const Inventory = defineComponent('Inventory', {
  doc: 'Carries items, in the order in which it got them.',
  fields: {
    startsWith: field.list(itemAmount, { doc: 'What it carries when it is spawned.' }),
    items: field.list(field.entity({ owned: true }), { doc: 'The item entities.' }),
  },
});
