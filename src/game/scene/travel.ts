import { Hazard, Item, Position, Solid } from '../../components/index.js';
import { Explored } from '../../components/maps.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { partOf } from '../../engine/ecs/prefab.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { World } from '../../engine/ecs/world.js';
import { Area, type Cell } from '../../engine/grid/area.js';
import {
  type Bounds,
  FOUR_WAYS,
  offset,
  type Point,
  ringDistance,
  samePoint,
} from '../../engine/grid/geometry.js';
import { cheapestPath } from '../../engine/grid/paths/a-star.js';
import { isTrap } from '../../systems/effects/traps.js';
import { TerrainMap } from '../../systems/maps/terrain.js';
import { plural } from '../../text/words.js';
import { isWithin, tileOn } from './board.js';
import type { Action, Board, Figure, Leg } from './scene.js';

/** Tells `routeTo` which steps and cells are allowed. */
export interface RouteOptions {
  readonly ways: readonly Point[];
  /** Whether a cell may be walked over. The goal is never asked about. */
  isOpen(cell: Point): boolean;
  /** Where to search: the grid, unless given. */
  readonly bounds?: Bounds;
  /** The cells to keep off: those of `dangerFor`, unless given. */
  isDangerous?(cell: Point): boolean;
}

/** More than any detour. */
const DANGER_COST = 1_000_000;
/** Of equally short ways, people expect the one that does not zigzag. */
const DIAGONAL_COST = 1.0001;

const hazards = defineQuery(Hazard, Position);

/** A test for the cells on which the traveller would be hurt by a hazard, or would set off a trap. */
export function dangerFor(world: World, traveller: Entity): (cell: Point) => boolean {
  const zones = world
    .all(hazards)
    .filter((hazard) => hazard !== traveller)
    .map((hazard) => ({ at: world.positionOf(hazard), reach: world.get(hazard, Hazard.reach) }));
  const hasTraps = [...world.prefabs.values()].some((prefab) => isTrap(prefab));
  const isTrapFor = (entity: Entity) => entity !== traveller && isTrapType(world, world.typeOf(entity));
  return (cell) =>
    zones.some(({ at, reach }) => ringDistance(at, cell) <= reach) ||
    (hasTraps && world.entitiesAt(cell.x, cell.y).some(isTrapFor));
}

function isTrapType(world: World, type: string): boolean {
  const prefab = world.prefabs.get(type);
  return prefab !== undefined && isTrap(prefab);
}

/** The cells of a walk to `goal`. Of the walks that cross the fewest dangerous cells, this is a shortest. */
export function routeTo(
  world: World,
  traveller: Entity,
  goal: Point | ((cell: Point) => boolean),
  { ways, isOpen, bounds = world.grid, isDangerous = dangerFor(world, traveller) }: RouteOptions,
): Point[] | undefined {
  const area = new Area(bounds);
  const from = world.positionOf(traveller);
  const isPoint = typeof goal !== 'function';
  if (!area.contains(from.x, from.y) || (isPoint && !area.contains(goal.x, goal.y))) return undefined;
  const terrainCost = new TerrainMap(world).costOf;
  const costOf = (cell: Cell) => {
    const place = area.pointOf(cell);
    if (isPoint && samePoint(place, goal)) return 1;
    if (!isOpen(place)) return Infinity;
    return (terrainCost?.(world.grid.cellAt(place.x, place.y)) ?? 1) + (isDangerous(place) ? DANGER_COST : 0);
  };
  const walk = { ways, diagonalCost: DIAGONAL_COST, cutsCorners: true, costOf };
  return cheapestPath(area, from, isPoint ? goal : (cell) => goal(area.pointOf(cell)), walk);
}

/** Walks to a cell by the game's own keys: those whose actions have a way. */
export function walkTo(
  world: World,
  board: Board,
  actions: readonly Action[],
  goal: Point,
): Action | undefined {
  const walker = Walker.on(world, board, actions);
  if (!walker || samePoint(walker.from, goal)) return undefined;
  const legs = walker.isKnownFloor(goal) ? walker.legsTo(goal) : undefined;
  if (!legs) return { label: 'There is no way there' };
  const travel = (label: string, taken: Leg[]): Action => ({
    label,
    preview: plural(taken.length, 'step'),
    intent: { kind: 'travel', legs: taken },
  });
  // A walk stops before a danger that it cannot go round. To go on from there is the player's choice.
  const risky = legs.findIndex(({ to }, index) => index < legs.length - 1 && walker.dangerAt(to));
  if (risky > 0 && !walker.dangerAt(walker.from))
    return travel(`Walk up to ${walker.dangerAt(legs[risky]!.to)!.name}`, legs.slice(0, risky));
  const foe = board.figures.find(({ side, at }) => side === 'foe' && samePoint(at, goal));
  const danger = legs.map(({ to }) => walker.dangerAt(to)).find((figure) => figure && figure !== foe);
  const walk = travel(foe ? `Go at ${foe.name}` : 'Walk there', legs);
  return danger ? { ...walk, warning: `It leads into ${danger.name}.` } : walk;
}

/** For a player with Vision: to explore, by way of each item, or, with a foe in sight, to take one step at the nearest. */
export function scoutingActions(world: World, board: Board, actions: readonly Action[]): Action[] {
  const walker = Walker.on(world, board, actions);
  if (!walker) return [];
  const free = (key: string) => (actions.some(({ keys }) => keys?.includes(key)) ? [] : [key]);
  const explore = { label: 'explore', keys: free('e') };
  const closeIn = { label: 'close in', keys: free('f') };
  const foes = board.figures
    .filter(({ side }) => side === 'foe')
    .sort((a, b) => ringDistance(a.at, walker.from) - ringDistance(b.at, walker.from));
  for (const foe of foes) {
    const command = walker.legsTo(foe.at)?.[0]?.command;
    if (command === undefined) continue;
    return [
      { ...explore, warning: `${foe.name} is in sight.` },
      { ...closeIn, intent: { kind: 'command', command }, isProminent: true },
    ];
  }
  return [
    { ...explore, ...exploration(world, board, walker), isProminent: true },
    { ...closeIn, warning: foes[0] ? `There is no way to ${foes[0].name}.` : 'No foe is in sight.' },
  ];
}

/** The walk to the nearest unvisited item, or else to the nearest edge of the known map, that enters no danger. */
function exploration(world: World, board: Board, walker: Walker): Partial<Action> {
  const isUnknown = (cell: Point) => isWithin(board.bounds, cell) && !tileOn(board, cell);
  const isEdge = (cell: Point) => FOUR_WAYS.some((way) => isUnknown(offset(cell, way)));
  const finds = (world.values(world.root, Explored)?.things ?? []).filter(({ type, wasVisited }) => {
    const prefab = world.prefabs.get(type);
    return !wasVisited && prefab && partOf(prefab, Item);
  });
  const isFind = (cell: Point) => finds.some((find) => samePoint(find, cell));
  const isFrontier = (cell: Point) => !samePoint(cell, walker.from) && isEdge(cell);
  let obstacle: Figure | undefined;
  for (const isGoal of finds.length > 0 ? [isFind, isFrontier] : [isFrontier]) {
    const legs = walker.legsTo(isGoal);
    const danger = legs?.map(({ to }) => walker.dangerAt(to)).find((figure) => figure !== undefined);
    if (legs && !danger) return { intent: { kind: 'travel', legs, explores: true } };
    obstacle ??= danger;
  }
  return { warning: obstacle ? `${obstacle.name} is in the way.` : 'There is nothing left to explore.' };
}

/** Plans the actor's steps by what the board shows, so that a route gives away nothing unseen. */
class Walker {
  /** The hazards and traps on the board, with how far each reaches. */
  private readonly dangers: readonly { readonly figure: Figure; readonly reach: number }[];

  private constructor(
    private readonly world: World,
    private readonly board: Board,
    private readonly actor: Figure,
    private readonly moves: readonly { readonly way: Point; readonly command: string }[],
  ) {
    this.dangers = board.figures.flatMap((figure) => {
      const { entity } = figure;
      if (figure === actor || !world.exists(entity)) return [];
      if (world.has(entity, Hazard)) return { figure, reach: world.get(entity, Hazard.reach) };
      return isTrapType(world, world.typeOf(entity)) ? { figure, reach: 0 } : [];
    });
  }

  static on(world: World, board: Board, actions: readonly Action[]): Walker | undefined {
    const actor = board.figures.find(({ isActor }) => isActor);
    const moves = actions.flatMap(({ way, intent }) =>
      way && intent?.kind === 'command' ? { way, command: intent.command } : [],
    );
    return actor && moves.length > 0 ? new Walker(world, board, actor, moves) : undefined;
  }

  get from(): Point {
    return this.actor.at;
  }

  /** The hazard or trap that a step onto a cell would meet. */
  dangerAt(cell: Point): Figure | undefined {
    return this.dangers.find(({ figure, reach }) => ringDistance(figure.at, cell) <= reach)?.figure;
  }

  isKnownFloor(cell: Point): boolean {
    return (tileOn(this.board, cell)?.kind ?? 'wall') !== 'wall' && !this.world.grid.isWall(cell.x, cell.y);
  }

  legsTo(goal: Point | ((cell: Point) => boolean)): Leg[] | undefined {
    const { world, board, actor, moves } = this;
    const solids = board.figures.filter(({ entity }) => world.has(entity, Solid));
    const taken = new Set(solids.map(({ at }) => world.grid.cellAt(at.x, at.y)));
    const isOpen = (cell: Point) => this.isKnownFloor(cell) && !taken.has(world.grid.cellAt(cell.x, cell.y));
    const ways = moves.map(({ way }) => way);
    const isDangerous = (cell: Point) => this.dangerAt(cell) !== undefined;
    return routeTo(world, actor.entity, goal, { ways, isOpen, isDangerous, bounds: board.bounds })?.map(
      (to, index, route) => {
        const from = route[index - 1] ?? actor.at;
        return { to, command: moves.find(({ way }) => samePoint(offset(from, way), to))!.command };
      },
    );
  }
}
