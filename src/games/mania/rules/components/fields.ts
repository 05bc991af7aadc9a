import { field } from 'undercroft';

export const MOST_TICKS = 1_000_000;

export const probability = (doc: string) => field.number({ min: 0, max: 1, doc });

/** An item that turns up by chance. */
export const luckyItem = field.record({
  item: field.prefab({ having: ['Item'], doc: 'The type of item.' }),
  chance: probability("The item's chance, from 0 to 1."),
});

export type LuckyItem = typeof luckyItem.default;

/** Something that the player did, for an older self to do again. */
export const deed = field.record({
  tick: field.int({ doc: 'The number of ticks gone by once it was done.' }),
  command: field.text({ doc: 'The command, with ids for its items and targets.' }),
});

export type Deed = typeof deed.default;
