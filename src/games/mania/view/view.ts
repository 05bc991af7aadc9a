import {
  type Action,
  arrows,
  commandAction,
  findCarried,
  type KeyBindings,
  type LogLine,
  openAction,
  type Panel,
  type View,
} from 'undercroft';
import { capitalised } from 'undercroft/kit';
import { WAYS } from '../rules/commands/parameters.js';
import { TimeTurner } from '../rules/components/index.js';
import { clockOf, playerOf } from '../rules/entities.js';
import type { ManiaEvent } from '../rules/events.js';
import type { ManiaGame } from '../rules/game.js';
import { aimAt, targetsOf } from './aim.js';
import { boardOf, boundsOf, figureOf, tileAt, titleOf } from './board.js';
import { cuesOf } from './cues.js';
import { goalSentence } from './goals.js';
import { logOf } from './log.js';
import { wallTile } from './marks.js';
import { buildMenu, interactMenu, rewindMenu, useMenu } from './menus.js';
import { cardOf, endingOf, legendPanel, overviewPanel, panelsOf } from './panels.js';
import { legsAlong, runOf } from './travel.js';

export const KEYS: KeyBindings = arrows('move');

function runAction(game: ManiaGame, way: string): Action {
  const start = game.world.positionOf(playerOf(game.world));
  const legs = legsAlong(start, runOf(game, WAYS.get(way)!));
  const label = `Run ${way}`;
  return legs.length > 0
    ? { label, intent: { kind: 'travel', legs } }
    : { label, warning: 'Something is in the way.' };
}

/** Shift with an arrow runs. Not every terminal reports that, so `g` and then an arrow does too. */
function runActions(game: ManiaGame): Action[] {
  // In this order the rows' numbers agree with the number pad.
  const runs = ['up', 'down', 'right', 'left'].map((way) => ({ way, action: runAction(game, way) }));
  const rows = runs.map(({ way, action }) => {
    const keys = Object.keys(KEYS).filter((key) => KEYS[key] === `move ${way}`);
    return { text: capitalised(way), action: { ...action, keys } };
  });
  const panel = { title: 'Run which way?', rows };
  return [
    ...runs.map(({ way, action }) => ({ ...action, group: 'run', keys: [`shift-${way}`] })),
    { label: 'run, by the next arrow', keys: ['g'], intent: { kind: 'open', panel } },
  ];
}

function playActions(game: ManiaGame): Action[] {
  const { world } = game;
  const hasTurner = Boolean(findCarried(world, playerOf(world), TimeTurner));
  return [
    ...runActions(game),
    { ...commandAction('wait', 'wait'), keys: [' ', '.', '5', 'center'], way: { x: 0, y: 0 } },
    { ...useMenu(game), keys: ['i'], isProminent: true },
    { ...buildMenu(game), keys: ['b'], isProminent: true },
    { ...interactMenu(game), keys: ['e'], isProminent: true },
    { ...rewindMenu(game), keys: ['r'], isProminent: hasTurner },
  ];
}

/** `label` is also the word that opens the panel from the command line. */
function sheet(label: string, key: string, panel: Panel): Action {
  return { ...openAction(label, panel), group: panel.title.toLowerCase(), keys: [key] };
}

function greeting({ world, level }: ManiaGame, events: readonly ManiaEvent[]): LogLine[] {
  if (clockOf(world) > 0 || events.length > 0) return [];
  return [{ text: `${goalSentence(level.goal)} The legend says what the marks mean.`, tone: 'dim' }];
}

export const view: View<ManiaGame> = {
  title: titleOf,
  bounds: boundsOf,
  tileAt,
  isTile: ({ world }, entity) => wallTile(world, entity) !== false,
  figure: figureOf,
  board: (game, _focus, usual) => boardOf(game, usual),
  panels: panelsOf,
  log: (game, events) => [...greeting(game, events), ...logOf(game.world, events)],
  cues: ({ world }, events) => cuesOf(world, events),
  actions: (game) => [
    ...(game.status === 'playing' ? playActions(game) : []),
    sheet('legend', 'm', legendPanel(game)),
    sheet('look', 'o', overviewPanel(game)),
  ],
  aim: (game, _focus, cell) => aimAt(game, cell),
  examine: (game, _focus, entity, usual) => cardOf(game, entity, usual),
  targets: targetsOf,
  ending: endingOf,
  summary: (game) => `${titleOf(game)}, tick ${clockOf(game.world)}`,
};
