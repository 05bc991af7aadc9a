import { defineComponent, field, Item } from 'undercroft';
import { MOST_TICKS } from './fields.js';

const requires = [Item];
const factor = (doc: string) => field.number({ default: 1, min: 0, max: 1e6, doc });

export const Gear = defineComponent('Gear', {
  doc: 'Is used in battle. Of each slot one item counts: the highest rank, and then the earliest.',
  requires,
  fields: {
    slot: field.text({ doc: 'Any name, such as `blade`, `bow`, `shield` or `body`.' }),
    rank: field.int({ default: 0, doc: 'A higher rank is preferred.' }),
    bonus: field.number({ default: 0, min: 0, max: 1e9, doc: 'Added to each blow, before the multiplier.' }),
    multiplier: factor('Each blow is multiplied by this.'),
    blows: field.int({ default: 1, min: 1, max: 100, doc: 'Blows a round; the highest in use counts.' }),
    damageTaken: factor('Each blow on the bearer is multiplied by this.'),
    stopsRegrowth: field.boolean({ default: false, doc: "Whether the bearer's blows never heal." }),
  },
});

const ingredient = field.record({
  item: field.prefab({ having: ['Item'], doc: 'The type of item.' }),
  count: field.int({ default: 1, min: 1, max: 1000, doc: 'How many.' }),
  kept: field.boolean({ default: false, doc: 'Whether it is only needed, and not used up.' }),
});

export type Ingredient = typeof ingredient.default;

export const Recipe = defineComponent('Recipe', {
  doc: 'Can be built.',
  requires,
  fields: {
    needs: field.list(field.record({ anyOf: field.list(ingredient, { doc: 'Tried in this order.' }) }), {
      doc: 'All of these are needed.',
    }),
    barredByUndead: field.boolean({ default: false, doc: 'Whether anything Undead on the map prevents it.' }),
  },
});

export const Potion = defineComponent('Potion', {
  doc: 'Is drunk with `use`. A timed potion replaces the one before.',
  requires,
  fields: {
    effect: field.choice(['health', 'invincibility', 'invisibility', 'none'], {
      doc: '`health` heals in full. With `none` it does only what its `On` says.',
    }),
    ticks: field.int({ default: 1, min: 1, max: MOST_TICKS, doc: 'How long, counting the tick of use.' }),
  },
});

export const Bomb = defineComponent('Bomb', {
  doc: 'Is placed with `use`. Power arms it if it has Logic, as every placed one has; a tick later it explodes.',
  requires,
  fields: {
    radius: field.int({ default: 1, min: 0, max: 64, doc: 'How far the blast reaches, diagonals included.' }),
    armed: field.boolean({ runtime: true, doc: 'Whether it explodes in the next tick.' }),
  },
});

export const OnlyOne = defineComponent('OnlyOne', {
  doc: 'Only one of its type can be carried.',
  requires,
  fields: {
    spare: field.choice(['stays', 'repairs'], {
      default: 'stays',
      doc: 'A second one `stays` on the floor, or `repairs` the first and is gone.',
    }),
  },
});

export const Key = defineComponent('Key', {
  doc: 'Fits only a Door with the same code.',
  requires,
  fields: { code: field.text({ default: '', doc: 'Set by `key` in a dungeon file.' }) },
});

export const MasterKey = defineComponent('MasterKey', {
  doc: 'Opens every Lock that opens by key, and is kept.',
  requires,
});

export const StandIn = defineComponent('StandIn', {
  doc: 'Counts as one of another item in a bribe, and is kept.',
  requires,
  fields: { for: field.prefab({ having: ['Item'], doc: 'The type that it stands in for.' }) },
});

export const MindControl = defineComponent('MindControl', {
  doc: 'Makes anything Bribable an ally for a while, in preference to paying.',
  requires,
  fields: { ticks: field.int({ min: 1, max: MOST_TICKS, doc: 'How long.' }) },
});

export const Breaker = defineComponent('Breaker', { doc: 'Destroys what is Breakable.', requires });

export const Revival = defineComponent('Revival', {
  doc: 'Is spent when its bearer falls, who then has full health again.',
  requires,
});

export const Disguise = defineComponent('Disguise', {
  doc: 'An older self does not fight the player who carries this.',
  requires,
});

export const TimeTurner = defineComponent('TimeTurner', { doc: 'Lets its bearer `rewind`.', requires });

export const Treasure = defineComponent('Treasure', {
  doc: 'The `treasure` goal is met when none of these lies on the map.',
  requires,
});
