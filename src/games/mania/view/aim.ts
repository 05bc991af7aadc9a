import {
  type Action,
  commandAction,
  type Entity,
  findCarried,
  manhattanDistance,
  nameOf,
  type Point,
  placed,
  samePoint,
} from 'undercroft';
import { capitalised, dangerFor, nearestFirst, plural, the, withinSteps } from 'undercroft/kit';
import { isInteractable } from '../rules/commands/interactions.js';
import * as has from '../rules/components/index.js';
import { idOf, playerOf } from '../rules/entities.js';
import type { ManiaGame } from '../rules/game.js';
import { openerOf } from '../rules/systems/player-intent.js';
import { isFoe, NEAR, placeOfPlayer, tileAt } from './board.js';
import { verdictOn } from './forecast.js';
import { rankOf } from './marks.js';
import { interactionWith } from './menus.js';
import { isOfNote, legsAlong, routeOf } from './travel.js';

/** The cells of the foes that are near, and then of whatever is of note, the nearer first. */
export function targetsOf(game: ManiaGame): Point[] {
  const { world } = game;
  const from = placeOfPlayer(game);
  const ofNote = world.all(placed).filter((entity) => isOfNote(world, entity));
  const things = nearestFirst(world, ofNote, from);
  const foes = withinSteps(world, things, from, NEAR).filter((entity) => isFoe(game, entity));
  return [...new Set([...foes, ...things])].map((entity) => world.positionOf(entity));
}

/** What Enter or a click does on a cell: it interacts if it can, and else walks there. */
export function aimAt(game: ManiaGame, cell: Point): Action | undefined {
  const { world } = game;
  const player = playerOf(world);
  if (!world.grid.contains(cell.x, cell.y)) return undefined;
  const things = world.entitiesAt(cell.x, cell.y).filter((entity) => entity !== player);
  things.sort((a, b) => rankOf(world, b) - rankOf(world, a));
  const offers = things.flatMap((thing) =>
    isInteractable(world, thing) ? interactionWith(world, thing) : [],
  );
  const interaction = offers.find(({ intent }) => intent);
  if (interaction) return interaction;
  if (samePoint(cell, world.positionOf(player))) return commandAction('Wait for a tick', 'wait');

  const foe = things.find((thing) => isFoe(game, thing));
  if (tileAt(game, cell.x, cell.y).kind === 'wall') return undefined;
  const route = routeOf(game, cell);
  if (!route) return { label: 'There is no way there on foot' };
  const obstacle = things.find((thing) => world.has(thing, has.Solid));
  if (obstacle) return approach(game, obstacle, route, offers[0]);
  if (foe) return attack(game, foe, route);
  const [top] = things;
  return walk(game, top ? `Walk to ${the(nameOf(world, top))}` : 'Walk there', route);
}

function walk({ world }: ManiaGame, label: string, route: readonly Point[], last?: string): Action {
  const player = playerOf(world);
  const start = world.positionOf(player);
  const legs = legsAlong(start, route);
  if (last) legs.push({ command: last, to: route.at(-1) ?? start });
  return {
    label,
    preview: plural(route.length, 'step'),
    warning: route.some(dangerFor(world, player)) ? 'It leads through harm.' : undefined,
    intent: { kind: 'travel', legs },
  };
}

/** A battle is only ever begun from the next cell. */
function attack(game: ManiaGame, foe: Entity, route: readonly Point[]): Action {
  const name = the(nameOf(game.world, foe));
  if (route.length > 1) return walk(game, `Walk towards ${name}`, route.slice(0, -1));
  const verdict = verdictOn(game, foe);
  if (!verdict) return walk(game, `Walk to ${name}`, route);
  const fight = { ...walk(game, `Fight ${name}`, route), hits: route };
  if (!verdict.isDeadly) return { ...fight, preview: verdict.text };
  return { ...fight, preview: undefined, warning: `${capitalised(verdict.text)}.` };
}

/** A boulder is pushed only from beside it, since the side from which to push is the player's choice. */
function approach(game: ManiaGame, obstacle: Entity, route: readonly Point[], refusal?: Action): Action {
  const { world } = game;
  const player = playerOf(world);
  const name = the(nameOf(world, obstacle));
  const isBeside = manhattanDistance(world.positionOf(player), world.positionOf(obstacle)) === 1;
  const upTo = route.slice(0, -1);
  if (world.has(obstacle, has.Door) && world.values(obstacle, has.Lock)?.opensBy === 'key') {
    if (openerOf(world, player, obstacle)) return walk(game, `Unlock ${name}`, route);
    return { ...walk(game, `Try ${name}`, route), warning: 'You have no key that fits.' };
  }
  if (isBeside && world.has(obstacle, has.Boulder)) return walk(game, `Push ${name}`, route);
  if (isBeside) return refusal ?? { label: `${capitalised(name)} is in the way` };
  if (world.has(obstacle, has.Breakable) && findCarried(world, player, has.Breaker)) {
    return walk(game, `Destroy ${name}`, upTo, `interact ${idOf(world, obstacle)}`);
  }
  return walk(game, `Walk up to ${name}`, upTo);
}
