import { type Point, positionText } from 'undercroft';
import type { Phrasebook } from 'undercroft/kit';
import type { Story } from '../../level/story.js';
import type { StoryKey } from '../../level/story-keys.js';
import type { ClassesEvent, ItemLine } from '../../rules/events.js';

export const ENDING_KEYS = { won: 'N_COMPLETION', lost: 'N_DEFEAT', fled: 'N_FLIGHT' } as const;

const ITEM_GROUPS = { armor: 'Armor', weapon: 'Weapons', consumable: 'Consumables' } as const;

export function place(point: Point): string {
  return `(${positionText(point)})`;
}

export function itemList(items: readonly ItemLine[]): string {
  let text = '';
  for (const [kind, heading] of Object.entries(ITEM_GROUPS)) {
    const entries = items
      .filter((item) => item.kind === kind)
      .map(({ code, name, count }) => `[${code}] ${name} (${count})`);
    if (entries.length > 0) text += `  ${heading}: ${entries.join(', ')}\n`;
  }
  return text;
}

export function roomStoryKeys(event: ClassesEvent & { type: 'roomEntered' }): StoryKey[] {
  if (!event.firstVisit) return [];
  return [`N_ROOM_${event.room}`, ...event.newEnemies.map((letter): StoryKey => `N_ENEMY_${letter}`)];
}

const silence = () => '';

/** Each event as the line prompt prints it. */
export const NARRATION: Phrasebook<ClassesEvent, string, [Story]> = {
  moved: ({ who, to }) => `${who.title} moved to ${place(to)}.\n`,
  enemyTurn: () => '\n',
  waited: ({ who }) => `${who.title} waits.\n`,
  rolled: ({ count, sides, total }) =>
    `[Dice Roll] ${count} d${sides} resulting in a total value of ${total}.\n\n`,
  attacked: ({ who, weapon, target, fields }) =>
    `${who.title} used "${weapon}" on ${place(target)} affecting ${fields.map(place).join(', ')}.\n`,
  damaged({ who, lost, damage, percent, armor, spared }) {
    const change = spared ? ` ${spared > 0 ? '-' : '+'} ${Math.abs(spared)}` : '';
    return `${who.name} loses ${lost} health (${damage} * ${percent} % - ${armor}${change}).\n`;
  },
  defeated: ({ who }) => `${who.name} was defeated.\n`,
  healed: ({ who, amount }) => `${who.title} regenerates ${amount} health.\n`,
  consumed: ({ who, item }) => `${who.title} consumed "${item}".\n`,
  warded: ({ who, damageType }) =>
    `${who.title} is now resistant to "${damageType}" until leaving the room.\n`,
  lockTried: ({ needed, difficulty }) =>
    `** To unlock this chest you need to roll at least ${needed} to reach the ${difficulty} needed.\n`,
  lockHeld: ({ key }, story) =>
    key ? `** It is locked, and needs "${key}".\n` : story.print('N_LOOT_CHEST_LOCKED'),
  unlocked: ({ who, key }) => `${who.title} unlocked it with "${key}".\n`,
  looted: ({ items }, story) => story.print('N_LOOT_SUCCESSFUL') + itemList(items),
  spawned: ({ who, at }) => `${who.title} appeared on ${place(at)}.\n`,
  hazard: ({ who, victim }) => `\n${who.title} hurts ${victim.title}.\n`,
  effect: ({ text }) => `${text}\n`,
  message: ({ text }) => `${text}\n`,
  roomEntered: (event, story) => roomStoryKeys(event).reduce((text, key) => text + story.print(key), ''),
  ended: ({ status }, story) => story.print(ENDING_KEYS[status]),
  display: silence,
  equipped: silence,
  unequipped: silence,
  roomCompleted: silence,
};
