import { type Bounds, type Point, statusesOf } from 'undercroft';
import {
  FLOOR_TILE,
  isWithin,
  listOf,
  type Phrasebook,
  phraseFor,
  plural,
  stackedName,
  widened,
} from 'undercroft/kit';
import { Enchanted, Health, Position, Progress } from '../../rules/components/index.js';
import { clockOf, idOf, playerOf } from '../../rules/entities.js';
import type { ManiaEvent, Who } from '../../rules/events.js';
import type { ManiaGame } from '../../rules/game.js';
import { buildablesOf } from '../../rules/state.js';
import { BEYOND, extentOf, titleOf } from '../board.js';
import { markOf, markText, rankOf } from '../marks.js';
import { interactables, piles } from '../menus.js';

// The line prompt's text. Scripts read it, so it keeps its own wording.

/** How many cells the map shows around the player. */
const WINDOW = { width: 39, height: 21 };
const MOST_TARGETS_LISTED = 4;

/** The map as plain text; all of it, if the window allows. */
export function mapText(game: ManiaGame, window = WINDOW): string {
  const focus = game.world.values(playerOf(game.world), Position) ?? game.level.entry;
  const extent = extentOf(game, focus);
  const whole = widened(extent, 1);
  const columns = span(focus.x, whole.left, whole.width, window.width);
  const rows = span(focus.y, whole.top, whole.height, window.height);
  const lines = rows.map((y) => columns.map((x) => cellText(game, extent, { x, y })).join(''));
  const text = lines.map((line) => line.trimEnd()).join('\n');
  return `${text.replace(/^\n+|\n+$/g, '')}\n`;
}

/** The rows or columns in the window. If only the margin does not fit, the map is centred. */
function span(focus: number, first: number, total: number, most: number): number[] {
  const length = Math.min(total, most);
  const scrolled = Math.max(first, Math.min(focus - (length >> 1), first + total - length));
  const start = total - 2 <= length ? first + 1 - ((length - total + 2) >> 1) : scrolled;
  return Array.from({ length }, (_, index) => start + index);
}

function cellText({ world }: ManiaGame, extent: Bounds, cell: Point): string {
  if (!world.grid.contains(cell.x, cell.y)) return markText(BEYOND);
  const [top] = world.entitiesAt(cell.x, cell.y).sort((a, b) => rankOf(world, b) - rankOf(world, a));
  if (top) return markText(markOf(world, top));
  return isWithin(extent, cell) ? markText(FLOOR_TILE) : '  ';
}

/** The map, and under it all that the panels would show. */
export function sceneText(game: ManiaGame): string {
  const { world } = game;
  const { current, max } = world.values(playerOf(world), Health)!;
  const potion = world.values(playerOf(world), Enchanted);
  const status = [`Tick ${clockOf(world)}`, `health ${figure(current)}/${figure(max)}`];
  if (potion) status.push(`${potion.effect} ${potion.ticksLeft}`);
  for (const borne of statusesOf(world, playerOf(world))) {
    status.push(`${stackedName(borne).toLowerCase()} ${borne.turnsLeft}`);
  }
  const targets = interactables(world).slice(0, MOST_TARGETS_LISTED);
  const lists = {
    Inventory: piles(world).map(({ label }) => label),
    'Can build': buildablesOf(world),
    'Interact with': targets.map((target) => idOf(world, target)),
    Goals: [world.get(world.root, Progress.goals)].filter(Boolean),
  };
  const lines = [
    `${titleOf(game)}. ${status.join(', ')}`,
    ...Object.entries(lists).flatMap(([title, list]) =>
      list.length > 0 ? `${title}: ${list.join(', ')}` : [],
    ),
  ];
  return `${mapText(game)}${lines.join('\n')}\n`;
}

/** Rounds to a tenth, but never shows a value above 0 as 0. */
function figure(value: number): string {
  return value > 0 && value < 0.1 ? '<0.1' : String(Math.round(value * 10) / 10);
}

const thing = ({ name }: Who) => name.toLowerCase();

/** Things destroyed in a row share a line. Gives their names at the last such event, and nothing before it. */
export function rubbleUpTo(events: readonly ManiaEvent[], index: number): string[] | undefined {
  if (events[index + 1]?.type === 'destroyed') return undefined;
  const first = events.findLastIndex((event, at) => at < index && event.type !== 'destroyed') + 1;
  const names = events.slice(first, index + 1).flatMap((event) => ('who' in event ? thing(event.who) : []));
  return [...new Set(names)];
}

export function eventsText(events: readonly ManiaEvent[]): string {
  const lines = events.map((event, index) => {
    if (event.type === 'moved') return '';
    if (event.type !== 'destroyed') return `${phraseFor(LINES, event)}\n`;
    const rubble = rubbleUpTo(events, index);
    return rubble ? `Destroyed: ${listOf(rubble, 'and')}.\n` : '';
  });
  return lines.join('');
}

const LINES: Phrasebook<Exclude<ManiaEvent, { type: 'destroyed' | 'moved' }>, string> = {
  effect: ({ text }) => text,
  message: ({ text }) => text,
  pickedUp: ({ who, item }) => `${who.name} takes: ${thing(item)}.`,
  used: ({ who, item }) => `${who.name} uses: ${thing(item)}.`,
  built: ({ who, item }) => `${who.name} builds: ${thing(item)}.`,
  wornOut: ({ who, item }) => `${who.name}'s ${thing(item)} is worn out.`,
  unlocked: ({ who, door }) => `${who.name} unlocks the ${thing(door)}.`,
  teleported: ({ who }) => `${who.name} goes through a portal.`,
  allied: ({ who, ticks }) => `${who.name} is an ally${ticks ? ` for ${plural(ticks, 'tick')}` : ''}.`,
  turnedHostile: ({ who }) => `${who.name} is hostile again.`,
  battle: ({ who, enemy }) => `${who.name} fights ${enemy.name}!`,
  hurt({ who, by, amount, health }) {
    const blow = by ? `${by.name} hits ${who.name} for` : `${who.name} loses`;
    return `  ${blow} ${figure(amount)}: ${figure(health)} left.`;
  },
  regrew: ({ who, amount, health }) => `  ${who.name} regrows ${figure(amount)}: ${figure(health)} left.`,
  healed: ({ who, amount }) => `${who.name} heals by ${figure(amount)}.`,
  revived: ({ who }) => `${who.name} falls, and rises again.`,
  defeated: ({ who }) => `${who.name} falls.`,
  spawned: ({ who }) => `${who.name} appears.`,
  armed: ({ who }) => `The ${thing(who)} is armed.`,
  exploded: ({ who }) => `The ${thing(who)} explodes!`,
  woreOff: ({ who, effect }) => `${who.name}'s ${effect} wears off.`,
  travelled: ({ fromTick, toTick }) => `Time runs back from tick ${fromTick} to tick ${toTick}.`,
  vanished: ({ who }) => `${who.name} vanishes.`,
  ended: ({ status }) => (status === 'won' ? 'You have won!' : 'You have lost.'),
};
