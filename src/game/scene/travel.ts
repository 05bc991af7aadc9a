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
export function dangerFor(world: World, traveller: Entity): (cell: Point) => boolean {
  const zones = world
    .all(hazards)
    .filter((hazard) => hazard !== traveller)
    .map((hazard) => ({ at: world.positionOf(hazard), reach: world.get(hazard, Hazard.reach) }));
  return (cell) => zones.some(({ at, reach }) => ringDistance(at, cell) <= reach);
}

/** The cells of a walk to `goal`: a shortest of those that cross the fewest dangerous cells. */
export function routeTo(
  world: World,
  traveller: Entity,
  goal: Point,
  { ways, isOpen }: RouteOptions,
): Point[] | undefined {
  const from = world.positionOf(traveller);
  const isDangerous = dangerFor(world, traveller);
  const keyOf = ({ x, y }: Point) => `${x},${y}`;
  const cameFrom = new Map<string, Point>([[keyOf(from), from]]);
  // Each wave is breadth-first over safe cells, and leaves the dangerous ones that it meets to the next.
  for (let wave = [from], next: Point[] = []; wave.length > 0; wave = next, next = []) {
    for (const cell of wave) {
      if (samePoint(cell, goal)) {
        const route: Point[] = [];
        for (let at = cell; at !== from; at = cameFrom.get(keyOf(at))!) route.push(at);
        return route.reverse();
      }
      for (const neighbour of ways.map((way) => offset(cell, way))) {
        const isGoal = samePoint(neighbour, goal);
        if (cameFrom.has(keyOf(neighbour)) || !(isGoal || isOpen(neighbour))) continue;
        cameFrom.set(keyOf(neighbour), cell);
        (!isGoal && isDangerous(neighbour) ? next : wave).push(neighbour);
      }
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
