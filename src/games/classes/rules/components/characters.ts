import { defineComponent, field, Glyph, Health, Inventory, Motion, Name, Solid } from 'undercroft';
import { itemAmount } from 'undercroft/kit';

const figure = (doc: string) => field.int({ default: 0, min: -1_000_000, max: 1_000_000, doc });

export const Stats = defineComponent('Stats', {
  doc: "A character's base armour, strength and vitality.",
  fields: {
    armor: figure('Base armour value. Worn armour counts instead if it is higher.'),
    strength: figure('`STR` in formulas.'),
    vitality: figure('`VIT` in formulas.'),
  },
});

export const Equipment = defineComponent('Equipment', {
  doc: 'Has a weapon slot and an armour slot. An equipped item is not in the Inventory.',
  requires: [Inventory],
  fields: {
    startsWith: field.list(field.prefab({ having: ['Item'] }), {
      doc: 'The weapon and the armour that are equipped at the start.',
    }),
    weapon: field.entity({ owned: true, doc: 'The weapon in hand.' }),
    armor: field.entity({ owned: true, doc: 'The armour worn.' }),
  },
});

export const Hero = defineComponent('Hero', {
  doc: 'Makes the type a hero that players can choose for the party.',
  requires: [Name, Glyph, Health, Stats, Inventory, Equipment, Motion, Solid],
});

export const Player = defineComponent('Player', {
  doc: 'A hero of the party. A fallen hero keeps this component, but has no Position.',
  runtime: true,
  fields: { name: field.text({ runtime: true, doc: 'The name that the player chose.' }) },
});

export const Enemy = defineComponent('Enemy', {
  doc: 'Acts in the enemy phase with the weapons in its Inventory, and keeps the doors shut while it lives.',
  requires: [Name, Glyph, Health, Stats, Solid],
  fields: {
    id: field.int({
      runtime: true,
      doc: "The enemy's number among the room's enemies with the same letter.",
    }),
  },
});

export const Loot = defineComponent('Loot', {
  doc: 'The items that the entity leaves in its death location.',
  fields: { items: field.list(itemAmount, { doc: 'The items.' }) },
});

export const Boss = defineComponent('Boss', {
  doc: 'The game is won when this entity falls.',
  requires: [Health],
});

export const Caster = defineComponent('Caster', {
  doc: "Attacks with a weapon's Spell component in place of its Weapon component.",
});

export const Resistance = defineComponent('Resistance', {
  doc: 'Always takes reduced damage of some types.',
  fields: { to: field.list(field.row('damageTypes'), { doc: 'The damage types.' }) },
});

export const Warded = defineComponent('Warded', {
  doc: 'Takes reduced damage of one type until the party leaves the room.',
  runtime: true,
  fields: { type: field.text({ runtime: true, doc: 'The damage type.' }) },
});
