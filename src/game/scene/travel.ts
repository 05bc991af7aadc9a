import { Hazard, Position } from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { World } from '../../engine/ecs/world.js';
import { offset, type Point, ringDistance, samePoint } from '../../engine/grid/geometry.js';
import { plural } from '../../text/words.js';
import { tileOn } from './board.js';
import type { Action, Board, Leg } from './scene.js';

export interface RouteOptions {
  readonly ways: readonly Point[];
  /** Whether a cell may be walked over. The goal is never asked about. */
  isOpen(cell: Point): boolean;
}

const hazards = defineQuery(Hazard, Position);

/** A test for the cells on which the traveller would be hurt. */
function dangerFor(world: World, traveller: Entity): (cell: Point) => boolean {
  const zones = world
    .all(hazards)
    .filter((hazard) => hazard !== traveller)
    .map((hazard) => ({ at: world.positionOf(hazard), reach: world.get(hazard, Hazard.reach) }));
  return (cell) => zones.some(({ at, reach }) => ringDistance(at, cell) <= reach);
}

/** The cells of a shortest walk to `goal`: a safe one if there is any. */
export function routeTo(
  world: World,
  traveller: Entity,
  goal: Point,
  options: RouteOptions,
): Point[] | undefined {
  const from = world.positionOf(traveller);
  const isDangerous = dangerFor(world, traveller);
  const isSafe = (cell: Point) => options.isOpen(cell) && !isDangerous(cell);
  return search(from, goal, { ...options, isOpen: isSafe }) ?? search(from, goal, options);
}

function search(from: Point, goal: Point, { ways, isOpen }: RouteOptions): Point[] | undefined {
  const keyOf = ({ x, y }: Point) => `${x},${y}`;
  const cameFrom = new Map<string, Point>([[keyOf(from), from]]);
  const queue = [from];
  for (const cell of queue) {
    if (samePoint(cell, goal)) {
      const route: Point[] = [];
      for (let at = cell; at !== from; at = cameFrom.get(keyOf(at))!) route.unshift(at);
      return route;
    }
    for (const next of ways.map((way) => offset(cell, way))) {
      if (cameFrom.has(keyOf(next)) || !(samePoint(next, goal) || isOpen(next))) continue;
      cameFrom.set(keyOf(next), cell);
      queue.push(next);
    }
  }
  return undefined;
}

/** Walks to a cell by the game's own keys: those whose actions have a way. */
export function walkTo(
  world: World,
  board: Board,
  actions: readonly Action[],
  goal: Point,
): Action | undefined {
  const actor = board.figures.find(({ isActor }) => isActor);
  const moves = actions.flatMap(({ way, intent }) =>
    way && intent?.kind === 'command' ? { way, command: intent.command } : [],
  );
  if (!actor || moves.length === 0 || samePoint(actor.at, goal)) return undefined;
  const isKnownFloor = (cell: Point) => (tileOn(board, cell)?.kind ?? 'wall') !== 'wall';
  const isOpen = (cell: Point) => isKnownFloor(cell) && world.grid.isFree(cell.x, cell.y);
  const ways = moves.map(({ way }) => way);
  const route = isKnownFloor(goal) ? routeTo(world, actor.entity, goal, { ways, isOpen }) : undefined;
  if (!route) return { label: 'There is no way there' };
  const legs = route.map((to, index): Leg => {
    const from = route[index - 1] ?? actor.at;
    return { to, command: moves.find(({ way }) => samePoint(offset(from, way), to))!.command };
  });
  return { label: 'Walk there', preview: plural(legs.length, 'step'), intent: { kind: 'travel', legs } };
}
