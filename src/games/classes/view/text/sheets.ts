import { type Entity, type Field, NO_ENTITY, statusesOf, type World } from 'undercroft';
import { plural, stackedName } from 'undercroft/kit';
import {
  armorValueOf,
  enemies,
  enemiesInOrder,
  isInPlay,
  labelOf,
  livingHeroes,
  party,
  statOf,
  who,
} from '../../rules/characters.js';
import { Equipment, Health, Player, Progress } from '../../rules/components/index.js';
import type { DisplayEvent } from '../../rules/events.js';
import type { ClassesGame } from '../../rules/game.js';
import { inSlot, itemLine, itemLines } from '../../rules/gear.js';
import { helpText } from './help.js';
import { itemList, place } from './narrate.js';

const PLAYERS_HEADING = '-- Players --------------------------------------\n';

function whereabouts(world: World, character: Entity): string {
  return `${who(world, character).title} on ${place(world.positionOf(character))}\n`;
}

function positionsSheet(world: World): string {
  const characters = [...world.all(livingHeroes), ...enemiesInOrder(world)];
  return characters.map((character) => whereabouts(world, character)).join('');
}

function playerSheet(world: World, hero: Entity): string {
  const figures = Object.entries({
    'Armor Value:': armorValueOf(world, hero),
    'Current Health:': world.get(hero, Health.current),
    'Max Health:': world.get(hero, Health.max),
    'Strength:': statOf(world, hero, 'STR'),
    'Vitality:': statOf(world, hero, 'VIT'),
  });
  const lines = figures.map(([label, value]) => `  ${label.padEnd(16)}${String(value).padStart(5)}\n`);
  const statuses = statusesOf(world, hero).map(
    (status) => `  ${stackedName(status)}: ${plural(status.turnsLeft, 'turn')} left\n`,
  );
  return whereabouts(world, hero) + lines.join('') + statuses.join('');
}

function inventorySheet(world: World, hero: Entity): string {
  const slotText = (slot: Field<Entity>) => {
    const item = inSlot(world, hero, slot);
    const { code, name } = item === NO_ENTITY ? { code: '-', name: 'None' } : itemLine(world, item);
    return `[${code}] ${name}`;
  };
  return [
    `Inventory "${world.get(hero, Player.name)}"\n`,
    `  Equipped Armor: ${slotText(Equipment.armor)}\n`,
    `  Equipped Weapon: ${slotText(Equipment.weapon)}\n`,
    itemList(itemLines(world, hero)),
  ].join('');
}

export function enemyLine(world: World): string {
  if (world.count(enemies) === 0) return '\n';
  const entries = enemiesInOrder(world).map((enemy) => {
    return `${labelOf(world, enemy)}: ${world.get(enemy, Health.current)}/${world.get(enemy, Health.max)}`;
  });
  return `   ${entries.join(', ')}\n`;
}

export function partySheet(world: World): string {
  const lines = world.all(party).map((hero, index) => `  Player ${index + 1}: ${who(world, hero).title}\n`);
  return `\n${PLAYERS_HEADING}${lines.join('')}\n`;
}

export function scoreSheet(world: World): string {
  const fallen = world.all(party).filter((hero) => !isInPlay(world, hero));
  return [
    PLAYERS_HEADING,
    ...world.all(livingHeroes).map((hero) => `  ${who(world, hero).title} survived.\n`),
    ...fallen.map((hero) => `  ${who(world, hero).title}, rest in peace.\n`),
    '\n-- Statistics -----------------------------------\n',
    `  ${world.get(world.root, Progress.completedRooms)} rooms completed\n`,
    `  ${world.get(world.root, Progress.actions)} performed actions\n\n`,
  ].join('');
}

/** The answer to a display command, where the line prompt and the full screen give the same. */
export function sheetText({ world, rules }: ClassesGame, { what, hero }: DisplayEvent): string {
  if (what === 'help') return helpText(rules);
  if (what === 'positions') return positionsSheet(world);
  if (what === 'player') return playerSheet(world, Number(hero?.id));
  return what === 'inventory' ? inventorySheet(world, Number(hero?.id)) : '';
}
