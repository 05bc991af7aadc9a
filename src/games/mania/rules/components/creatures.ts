import { defineComponent, field, Health, Inventory, Motion } from 'undercroft';
import { itemAmount } from 'undercroft/kit';
import { deed, luckyItem, MOST_TICKS, probability } from './fields.js';

export const Attack = defineComponent('Attack', {
  doc: 'Strikes in battle. A blow is its health times this damage, over the divisor of its side.',
  requires: [Health],
  fields: { damage: field.number({ min: 0, max: 1e9, doc: 'Its attack damage.' }) },
});

export const Creature = defineComponent('Creature', {
  doc: 'Walks and fights. Creatures may share a cell, and a boulder cannot be pushed onto one.',
  requires: [Motion, Health, Attack, Inventory],
  fields: {
    usesPortals: field.boolean({
      default: false,
      doc: 'Whether portals carry it. To others they are floor.',
    }),
    slowedBySwamps: field.boolean({ default: true, doc: 'Whether swamps hold it up.' }),
    arrivedAt: field.int({ runtime: true, doc: 'The tick in which it came to its cell.' }),
  },
});

export const Player = defineComponent('Player', {
  doc: 'Follows the commands. Of several in a dungeon file, the first is taken.',
  requires: [Creature],
});

export const OlderSelf = defineComponent('OlderSelf', {
  doc: 'What the player was before a journey in time. It does the same again, and then vanishes.',
  requires: [Creature],
  fields: { script: field.list(deed, { runtime: true, doc: 'What it has yet to do.' }) },
});

export const Enemy = defineComponent('Enemy', {
  doc: 'Fights the player and counts for the `enemies` goal, unless it is an Ally.',
  requires: [Creature],
});

export const Ally = defineComponent('Ally', {
  doc: 'Follows the player one cell off, and joins battles within the battle radius.',
  requires: [Enemy],
  fields: {
    ticksLeft: field.int({ default: 0, min: 0, max: MOST_TICKS, doc: 'Until it turns hostile; 0 is never.' }),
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
    clockwise: field.boolean({ default: true, doc: 'Which way it goes round.' }),
    place: field.int({
      default: -1,
      runtime: true,
      doc: 'Its place on the ring from north; -1 in the middle.',
    }),
  },
});

export const Rusher = defineComponent('Rusher', {
  doc: 'Moves twice in a tick in which the player fights within the battle radius.',
  requires: [Enemy],
});

export const Bribable = defineComponent('Bribable', {
  doc: 'Becomes an ally by `interact`: for good if it is paid, for a while under MindControl.',
  requires: [Enemy],
  fields: {
    reach: field.int({ default: 2, min: 0, doc: 'From how many steps away.' }),
    price: field.list(itemAmount, { doc: 'All that it asks for.' }),
  },
});

export const Regrowth = defineComponent('Regrowth', {
  doc: 'A blow may heal it instead of hurting it, up to its full health.',
  requires: [Health],
  fields: { chance: probability('The chance for each blow.') },
});

export const Undead = defineComponent('Undead', {
  doc: 'While it is on the map, a Recipe with `barredByUndead` cannot be built.',
});

export const MayCarry = defineComponent('MayCarry', {
  doc: 'May be given items when it is spawned. It uses them in battle, and the player gets them when it falls.',
  requires: [Inventory],
  fields: { items: field.list(luckyItem, { doc: 'Each is rolled for once.' }) },
});

export const Enchanted = defineComponent('Enchanted', {
  doc: 'Is under a timed potion.',
  runtime: true,
  fields: {
    effect: field.choice(['invincibility', 'invisibility'], { runtime: true, doc: 'What the potion does.' }),
    ticksLeft: field.int({ runtime: true, doc: 'Until it wears off.' }),
  },
});

export const OriginalType = defineComponent('OriginalType', {
  doc: 'Has changed its type, and keeps the id that it had.',
  runtime: true,
  fields: { name: field.text({ runtime: true, doc: 'The type that it was spawned as.' }) },
});
