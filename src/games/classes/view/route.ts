import {
  type Action,
  EIGHT_WAYS,
  type Entity,
  effectsOf,
  type Leg,
  type Point,
  ringDistance,
} from 'undercroft';
import { dangerFor, plural, routeTo } from 'undercroft/kit';
import { commandAt } from '../rules/commands/orders.js';
import { Glyph, Solid } from '../rules/components/index.js';
import type { ClassesGame } from '../rules/game.js';
import { seemingType } from './board.js';

// Straight steps first: of equally short ways, people expect the one that does not zigzag.
const ways = EIGHT_WAYS.toSorted((a, b) => Math.abs(a.x * a.y) - Math.abs(b.x * b.y));

/** In a huge room a way is sought no further than this, so that pointing stays quick. */
const HORIZON = 100;
const LONGEST_STRETCH = 80;

/** What a journey is for. It ends on its goal, or beside it; and there it may do one thing more. */
export interface Errand {
  readonly label: string;
  readonly stopsShort?: boolean;
  readonly finalCommand?: string;
  readonly preview?: string | undefined;
  readonly warning?: string | undefined;
}

/** Whether something is seen on a cell that a step onto it would set off. */
function isTrapped(game: ClassesGame, { x, y }: Point): boolean {
  const { world, rules } = game;
  return world.entitiesAt(x, y).some((thing) => {
    if (!world.has(thing, Glyph) || world.has(thing, Solid)) return false;
    return effectsOf(rules, seemingType(game, thing)).some(({ trigger }) => trigger === 'touch');
  });
}

function partWay(from: Point, goal: Point): Point {
  const toward = (start: number, end: number) =>
    Math.max(start - LONGEST_STRETCH, Math.min(start + LONGEST_STRETCH, end));
  return { x: toward(from.x, goal.x), y: toward(from.y, goal.y) };
}

/** A walk that keeps clear of traps and hazards where it can, and warns where it cannot. */
export function travel(game: ClassesGame, hero: Entity, goal: Point, errand: Errand): Action {
  const { world } = game;
  const { label, finalCommand } = errand;
  const from = world.positionOf(hero);
  if (ringDistance(from, goal) > LONGEST_STRETCH) {
    return travel(game, hero, partWay(from, goal), { label, stopsShort: true, preview: 'part of the way' });
  }
  const isFree = (cell: Point) => world.grid.isFree(cell.x, cell.y) && ringDistance(from, cell) <= HORIZON;
  const routeOver = (isOpen: (cell: Point) => boolean) => routeTo(world, hero, goal, { ways, isOpen });
  const route = routeOver((cell) => isFree(cell) && !isTrapped(game, cell)) ?? routeOver(isFree);
  if (!route) return { label, warning: 'There is no way there.' };
  const cells = errand.stopsShort ? route.slice(0, -1) : route;
  const legs = cells.map((to): Leg => ({ command: commandAt(world, 'move', hero, to), to }));
  if (finalCommand) legs.push({ command: finalCommand, to: cells.at(-1) ?? from });
  const steps = route.length > 1 && plural(cells.length, 'step');
  const isHazardous = dangerFor(world, hero);
  const peril = cells.some((cell) => isHazardous(cell) || isTrapped(game, cell))
    ? 'The way is not safe!'
    : undefined;
  return {
    label,
    intent: legs.length === 1 ? { kind: 'command', command: legs[0]!.command } : { kind: 'travel', legs },
    preview: [steps, errand.preview].filter(Boolean).join(', ') || undefined,
    warning: errand.warning ?? peril,
  };
}
