import type { Point } from '../../../../engine/grid/geometry.js';
import { positionText } from '../../../../game/commands/parameters.js';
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

/** An event as the line prompt prints it; `''` for one that it passes over in silence. */
export function narrate(event: ClassesEvent, story: Story): string {
  switch (event.type) {
    case 'moved':
      return `${event.who.title} moved to ${place(event.to)}.\n`;
    case 'enemyTurn':
      return '\n';
    case 'waited':
      return `${event.who.title} waits.\n`;
    case 'rolled':
      return `[Dice Roll] ${event.count} d${event.sides} resulting in a total value of ${event.total}.\n\n`;
    case 'attacked': {
      const fields = event.fields.map(place).join(', ');
      return `${event.who.title} used "${event.weapon}" on ${place(event.target)} affecting ${fields}.\n`;
    }
    case 'damaged':
      return `${event.who.name} loses ${event.lost} health (${event.damage} * ${event.percent} % - ${event.armor}).\n`;
    case 'defeated':
      return `${event.who.name} was defeated.\n`;
    case 'healed':
      return `${event.who.title} regenerates ${event.amount} health.\n`;
    case 'consumed':
      return `${event.who.title} consumed "${event.item}".\n`;
    case 'warded':
      return `${event.who.title} is now resistant to "${event.damageType}" until leaving the room.\n`;
    case 'lockTried':
      return `** To unlock this chest you need to roll at least ${event.needed} to reach the ${event.difficulty} needed.\n`;
    case 'lockHeld':
      return event.key ? `** It is locked, and needs "${event.key}".\n` : story.print('N_LOOT_CHEST_LOCKED');
    case 'unlocked':
      return `${event.who.title} unlocked it with "${event.key}".\n`;
    case 'looted':
      return story.print('N_LOOT_SUCCESSFUL') + itemList(event.items);
    case 'spawned':
      return `${event.who.title} appeared on ${place(event.at)}.\n`;
    case 'hazard':
      return `\n${event.who.title} hurts ${event.victim.title}.\n`;
    case 'effect':
    case 'message':
      return `${event.text}\n`;
    case 'roomEntered':
      return roomStoryKeys(event)
        .map((key) => story.print(key))
        .join('');
    case 'ended':
      return story.print(ENDING_KEYS[event.status]);
    case 'display':
    case 'equipped':
    case 'unequipped':
    case 'roomCompleted':
      return '';
  }
}
