import { defineComponent, field, Item } from 'undercroft';
import { MOST_TICKS } from './fields.js';

const requires = [Item];
const factor = (doc: string) => field.number({ default: 1, min: 0, max: 1e6, doc });

export const Gear = defineComponent('Gear', {
  doc: 'Is used in battle. One item counts for each slot: the item with the highest rank, or among equals the earliest.',
  requires,
  fields: {
    slot: field.text({ doc: 'Any name, such as `blade`, `bow`, `shield` or `body`.' }),
    rank: field.int({ default: 0, doc: 'A higher rank is preferred.' }),
    bonus: field.number({ default: 0, min: 0, max: 1e9, doc: 'Added to each blow, before the multiplier.' }),
    multiplier: factor('Each blow is multiplied by this.'),
    blows: field.int({
      default: 1,
      min: 1,
      max: 100,
      doc: 'The blows in each round. Of all the gear in use, the highest number counts.',
    }),
    damageTaken: factor('Each blow on the bearer is multiplied by this.'),
    stopsRegrowth: field.boolean({
      default: false,
      doc: "Whether the bearer's blows never heal an enemy with Regrowth.",
    }),
  },
});

const ingredient = field.record({
  item: field.prefab({ having: ['Item'], doc: 'The type of item.' }),
  count: field.int({ default: 1, min: 1, max: 1000, doc: 'How many.' }),
  kept: field.boolean({ default: false, doc: 'Whether the ingredient is kept instead of being used up.' }),
});

export type Ingredient = typeof ingredient.default;

const need = field.record({
  anyOf: field.list(ingredient, { doc: 'The alternatives, which are tried in this order.' }),
});

export type Need = typeof need.default;

export const Recipe = defineComponent('Recipe', {
  doc: 'Can be built.',
  requires,
  fields: {
    needs: field.list(need, { doc: 'All of these are needed.' }),
    barredByUndead: field.boolean({
      default: false,
      doc: 'Whether the item cannot be built while an Undead entity is on the map.',
    }),
  },
});

export const Potion = defineComponent('Potion', {
  doc: 'Is drunk with `use`. A timed potion replaces any potion that is still active.',
  requires,
  fields: {
    effect: field.choice(['health', 'invincibility', 'invisibility', 'none'], {
      doc: '`health` heals in full. With `none`, the potion has only the effects of its `On`.',
    }),
    ticks: field.int({
      default: 1,
      min: 1,
      max: MOST_TICKS,
      doc: 'How many ticks the potion lasts, counting the tick of use.',
    }),
  },
});

export const Bomb = defineComponent('Bomb', {
  doc: 'Is placed with `use`. A bomb with Logic is armed by power, and explodes a tick later. Every placed bomb has Logic.',
  requires,
  fields: {
    radius: field.int({ default: 1, min: 0, max: 64, doc: 'How far the blast reaches, diagonals included.' }),
    armed: field.boolean({ runtime: true, doc: 'Whether the bomb explodes in the next tick.' }),
  },
});

export const OnlyOne = defineComponent('OnlyOne', {
  doc: 'The player can carry only one item of this type.',
  requires,
  fields: {
    spare: field.choice(['stays', 'repairs'], {
      default: 'stays',
      doc: 'What a second item does: it `stays` on the floor, or it `repairs` the first item and disappears.',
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
  doc: 'Counts as one item of another type in a bribe, and is not spent.',
  requires,
  fields: { for: field.prefab({ having: ['Item'], doc: 'The type of item that this item counts as.' }) },
});

export const MindControl = defineComponent('MindControl', {
  doc: 'Makes a Bribable enemy an ally for a while. The player uses this item in preference to a bribe.',
  requires,
  fields: { ticks: field.int({ min: 1, max: MOST_TICKS, doc: 'How many ticks the control lasts.' }) },
});

export const Breaker = defineComponent('Breaker', {
  doc: 'Lets the player destroy entities that are Breakable.',
  requires,
});

export const Revival = defineComponent('Revival', {
  doc: 'Is spent when its bearer falls, and restores the bearer to full health.',
  requires,
});

export const Disguise = defineComponent('Disguise', {
  doc: 'An older self does not fight the player who carries this.',
  requires,
});

export const TimeTurner = defineComponent('TimeTurner', { doc: 'Lets its bearer `rewind`.', requires });

export const Treasure = defineComponent('Treasure', {
  doc: 'The `treasure` goal is met when no Treasure lies on the map.',
  requires,
});
