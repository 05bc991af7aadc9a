import { Frame } from '../../../ui/frame.js';
import { Progress } from '../components/index.js';
import { widened } from '../dungeon/dungeon.js';
import { clockOf, idOf } from '../entities.js';
import type { ManiaEvent } from '../events.js';
import type { ManiaGame } from '../game.js';
import { buildablesOf } from '../state.js';
import { CELL_WIDTH, drawMap, extentOf, playerPlace } from './marks.js';
import { narrate } from './narrate.js';
import { healthText, interactables, packLines, potionText } from './sheets.js';

/** How many cells the line prompt shows around the player. */
const WINDOW = { width: 39, height: 21 };
const MOST_TARGETS_LISTED = 4;

/** The map as plain text; all of it, if the window allows. */
export function mapText(game: ManiaGame, window = WINDOW): string {
  const focus = playerPlace(game) ?? game.conditions.dungeon.entry;
  const { width, height } = widened(extentOf(game, focus), 1);
  const frame = Frame.blank(Math.min(width, window.width) * CELL_WIDTH, Math.min(height, window.height));
  drawMap(frame, game, focus);
  return `${String(frame).replace(/^\n+|\n+$/g, '')}\n`;
}

/** The map, and under it all that the screen's panels would show. */
export function sceneText(game: ManiaGame): string {
  const { world, conditions } = game;
  const targets = interactables(world).slice(0, MOST_TARGETS_LISTED);
  const status = [`Tick ${clockOf(world)}`, `health ${healthText(world)}`, potionText(world)];
  const lists = {
    Inventory: packLines(world).map(({ label }) => label),
    'Can build': buildablesOf(world),
    'Interact with': targets.map((target) => idOf(world, target)),
    Goals: [world.get(world.root, Progress.goals)].filter(Boolean),
  };
  const lines = [
    `${conditions.dungeon.name} (${conditions.modeName}). ${status.filter(Boolean).join(', ')}`,
    ...Object.entries(lists).flatMap(([title, list]) =>
      list.length > 0 ? `${title}: ${list.join(', ')}` : [],
    ),
  ];
  return `${mapText(game)}${lines.join('\n')}\n`;
}

export function eventsText(events: readonly ManiaEvent[]): string {
  return narrate(events)
    .map(({ text }) => `${text}\n`)
    .join('');
}
