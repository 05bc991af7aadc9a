import { arrows, type KeyBindings } from '../../../game/commands/keys.js';
import type { Action, Panel } from '../../../game/scene/scene.js';
import type { View } from '../../../game/scene/view.js';
import { Position, TimeTurner } from '../components/index.js';
import { clockOf, findCarried, playerOf } from '../entities.js';
import type { ManiaGame } from '../game.js';
import { WAYS } from '../parameters.js';
import { aimAt } from './aim.js';
import { boardOf, boundsOf, tileAt } from './board.js';
import { cuesOf, logOf } from './log.js';
import { buildMenu, commandAction, interactMenu, rewindMenu, useMenu } from './menus.js';
import { cardOf, endingOf, legendPanel, overviewPanel, panelsOf } from './panels.js';
import { legsAlong, runOf } from './travel.js';

export const KEYS: KeyBindings = arrows('move');

/** vi's keys, for terminals that do not tell Shift with an arrow from the arrow. */
const RUN_LETTERS = { up: 'K', down: 'J', left: 'H', right: 'L' };

function runActions(game: ManiaGame): Action[] {
  const start = game.world.positionOf(playerOf(game.world));
  return Object.entries(RUN_LETTERS).map(([name, letter]) => {
    const legs = legsAlong(start, runOf(game, WAYS.get(name)!));
    const action = { label: `run ${name}`, group: 'run', keys: [`shift-${name}`, letter] };
    if (legs.length === 0) return { ...action, warning: 'Something is in the way.' };
    return { ...action, intent: { kind: 'travel', legs } };
  });
}

function playActions(game: ManiaGame): Action[] {
  const { world } = game;
  const hasTurner = Boolean(findCarried(world, playerOf(world), TimeTurner));
  return [
    ...runActions(game),
    { ...commandAction('wait', 'wait'), keys: [' ', '.', '5'], way: { x: 0, y: 0 } },
    { ...useMenu(game), keys: ['i'], isProminent: true },
    { ...buildMenu(game), keys: ['b'], isProminent: true },
    { ...interactMenu(game), keys: ['e'], isProminent: true },
    { ...rewindMenu(game), keys: ['r'], isProminent: hasTurner },
  ];
}

/** `label` is also the word that opens it from the command line. */
function sheet(label: string, key: string, panel: Panel): Action {
  return { label, group: panel.title.toLowerCase(), keys: [key], intent: { kind: 'open', panel } };
}

export const view: View<ManiaGame> = {
  actors: ({ world }) => [playerOf(world)].filter((player) => world.has(player, Position)),
  bounds: boundsOf,
  tileAt,
  board: (game, _focus, usual) => boardOf(game, usual),
  panels: panelsOf,
  log: ({ world }, events) => logOf(world, events),
  cues: ({ world }, events) => cuesOf(world, events),
  actions: (game) => [
    ...(game.status === 'playing' ? playActions(game) : []),
    sheet('legend', 'm', legendPanel(game)),
    sheet('look', 'o', overviewPanel(game)),
  ],
  aim: (game, _focus, cell) => aimAt(game, cell),
  examine: (game, _focus, entity, usual) => cardOf(game, entity, usual),
  ending: endingOf,
  summary: ({ world, conditions }) =>
    `${conditions.dungeon.name} (${conditions.modeName}), tick ${clockOf(world)}`,
};
