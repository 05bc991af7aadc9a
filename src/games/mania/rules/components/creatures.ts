import { defineComponent, field, Health, Inventory, Motion } from 'undercroft';
import { itemAmount } from 'undercroft/kit';
import { deed, luckyItem, MOST_TICKS, probability } from './fields.js';

export const Attack = defineComponent('Attack', {
  doc: "Strikes in battle. A blow is the striker's health times `damage`, divided by its side's divisor in the settings.",
  requires: [Health],
  fields: { damage: field.number({ min: 0, max: 1e9, doc: 'The attack damage.' }) },
});

export const Creature = defineComponent('Creature', {
  doc: 'Walks and fights. Creatures may share a cell, and a boulder cannot be pushed onto a creature.',
  requires: [Motion, Health, Attack, Inventory],
  fields: {
    usesPortals: field.boolean({
      default: false,
      doc: 'Whether portals carry the creature. If not, it treats a portal as floor.',
    }),
    slowedBySwamps: field.boolean({ default: true, doc: 'Whether swamps slow the creature down.' }),
    arrivedAt: field.int({ runtime: true, doc: 'The tick in which the creature came to its cell.' }),
  },
});

export const Player = defineComponent('Player', {
  doc: "Follows the player's commands. If a dungeon file has several players, the first is used.",
  requires: [Creature],
});

export const OlderSelf = defineComponent('OlderSelf', {
  doc: "The player from before a journey in time. The older self repeats the player's commands, and then vanishes.",
  requires: [Creature],
  fields: { script: field.list(deed, { runtime: true, doc: 'The commands that are still to be repeated.' }) },
});

export const Enemy = defineComponent('Enemy', {
  doc: 'Fights the player and counts for the `enemies` goal, unless it is an Ally.',
  requires: [Creature],
});

export const Ally = defineComponent('Ally', {
  doc: 'Follows the player at a distance of one cell, and joins battles within the battle radius.',
  requires: [Enemy],
  fields: {
    ticksLeft: field.int({
      default: 0,
      min: 0,
      max: MOST_TICKS,
      doc: 'The ticks until the ally turns hostile. At 0 it never does.',
    }),
  },
});

export const Wanderer = defineComponent('Wanderer', {
  doc: 'Steps to a random free cell beside it.',
  requires: [Enemy],
});

export const Circler = defineComponent('Circler', {
  doc: 'Steps up, and then circles the cell it came from. At a boulder it turns back.',
  requires: [Enemy],
  fields: {
    clockwise: field.boolean({ default: true, doc: 'Whether the entity circles clockwise.' }),
    place: field.int({
      default: -1,
      runtime: true,
      doc: "The entity's place on the circle, counted from north. -1 is the middle.",
    }),
  },
});

export const Rusher = defineComponent('Rusher', {
  doc: 'Moves twice in a tick in which the player fights within the battle radius.',
  requires: [Enemy],
});

export const Bribable = defineComponent('Bribable', {
  doc: 'Becomes an ally through `interact`: permanently if it is paid, or for a while under MindControl.',
  requires: [Enemy],
  fields: {
    reach: field.int({ default: 2, min: 0, doc: 'The greatest distance for `interact`, in steps.' }),
    price: field.list(itemAmount, { doc: 'The items that a bribe costs.' }),
  },
});

export const Regrowth = defineComponent('Regrowth', {
  doc: 'A blow may heal this entity, up to full health, instead of hurting it.',
  requires: [Health],
  fields: { chance: probability('The chance for each blow.') },
});

export const Undead = defineComponent('Undead', {
  doc: 'While this entity is on the map, a Recipe with `barredByUndead` cannot be built.',
});

export const MayCarry = defineComponent('MayCarry', {
  doc: 'May be given items when it is spawned. It uses them in battle, and the player gets them when it falls.',
  requires: [Inventory],
  fields: { items: field.list(luckyItem, { doc: "The possible items. Each item's chance is rolled once." }) },
});

export const Enchanted = defineComponent('Enchanted', {
  doc: 'Is under a timed potion.',
  runtime: true,
  fields: {
    effect: field.choice(['invincibility', 'invisibility'], { runtime: true, doc: 'What the potion does.' }),
    ticksLeft: field.int({ runtime: true, doc: 'The ticks until the potion wears off.' }),
  },
});

export const OriginalType = defineComponent('OriginalType', {
  doc: 'Marks an entity that has changed its type, so that the entity keeps its old id.',
  runtime: true,
  fields: { name: field.text({ runtime: true, doc: 'The type with which the entity was spawned.' }) },
});
