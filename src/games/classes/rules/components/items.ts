import { defineComponent, field, Item } from 'undercroft';

/** The names that formulas may use. */
export const STAT_NAMES = ['STR', 'VIT'] as const;

const attackFields = {
  pattern: field.row('patterns', { doc: 'The cells that an attack reaches and hits.' }),
  damage: field.formula({
    variables: STAT_NAMES,
    dice: true,
    entities: true,
    doc: 'The damage, which is rolled once for each attack, as in `1d8 + VIT`. `target` is each victim in turn.',
  }),
  type: field.row('damageTypes', { default: '', doc: 'The damage type. Nothing resists untyped damage.' }),
};

export const Weapon = defineComponent('Weapon', {
  doc: 'Can be equipped and attacked with.',
  requires: [Item],
  fields: {
    ...attackFields,
    ammunition: field.prefab({
      default: '',
      having: ['Item'],
      doc: 'A hero spends one item of this type for each attack.',
    }),
  },
});

export const Spell = defineComponent('Spell', {
  doc: 'What a weapon does in the hands of a Caster.',
  requires: [Weapon],
  fields: attackFields,
});

export const Armor = defineComponent('Armor', {
  doc: 'Can be worn.',
  requires: [Item],
  fields: { value: field.formula({ variables: STAT_NAMES, doc: 'The armour value, as in `1 + VIT`.' }) },
});

export const Consumable = defineComponent('Consumable', {
  doc: "Is spent by the command `use`. The item's other components say what it does.",
  requires: [Item],
});

export const Healing = defineComponent('Healing', {
  doc: 'Heals whoever consumes it.',
  requires: [Consumable],
  fields: { amount: field.formula({ variables: STAT_NAMES, dice: true, doc: 'The health regained.' }) },
});

export const Ward = defineComponent('Ward', {
  doc: 'Whoever consumes it resists one damage type until the party leaves the room.',
  requires: [Consumable],
  fields: { type: field.row('damageTypes', { doc: 'The damage type.' }) },
});
