import {
  type AnyComponent,
  type Entity,
  FOUR_WAYS,
  headingTo,
  type Leg,
  offset,
  type Point,
  samePoint,
  type World,
} from 'undercroft';
import { boxAround, dangerFor, isWithin, routeTo, widened } from 'undercroft/kit';
import * as has from '../rules/components/index.js';
import { playerOf } from '../rules/entities.js';
import type { ManiaGame } from '../rules/game.js';
import { extentOf, isFoe } from './board.js';
import { wallTile } from './marks.js';

// Routes go by what the map shows now: never through a portal, and with no guess at where others will be.

/** How far a route may stray from the box around its ends, which bounds the search on a huge map. */
const LONGEST_DETOUR = 64;
const LONGEST_RUN = 200;

/** Stepping on an entity with one of these components takes the player elsewhere. */
const GATEWAYS = [has.Portal, has.TimePortal];
/** Stepping on one of these may end the game, fill the one place for a key, or spoil a circuit. */
const BETTER_AVOIDED = [has.Exit, has.Key, has.Bomb];

function holds(world: World, { x, y }: Point, kinds: readonly AnyComponent[]): boolean {
  return world.entitiesAt(x, y).some((entity) => kinds.some((kind) => world.has(entity, kind)));
}

/** A test for the cells that can be walked over with no push, battle or leap. */
function passableIn(game: ManiaGame): (cell: Point) => boolean {
  const { world } = game;
  const shown = widened(extentOf(game, world.positionOf(playerOf(world))), 1);
  return (cell) =>
    isWithin(shown, cell) &&
    world.grid.isFree(cell.x, cell.y) &&
    !holds(world, cell, GATEWAYS) &&
    !world.entitiesAt(cell.x, cell.y).some((entity) => isFoe(game, entity));
}

export function legsAlong(start: Point, route: readonly Point[]): Leg[] {
  return route.map((to, index) => ({ command: `move ${headingTo(route[index - 1] ?? start, to)}`, to }));
}

/** The cells of a walk that ends with a step at `goal`, whatever is there. */
export function routeOf(game: ManiaGame, goal: Point): Point[] | undefined {
  const { world } = game;
  const player = playerOf(world);
  const near = widened(boxAround([world.positionOf(player), goal]), LONGEST_DETOUR);
  const isPassable = passableIn(game);
  const isDangerous = dangerFor(world, player);
  const isPlain = (cell: Point) =>
    isPassable(cell) && !isDangerous(cell) && !holds(world, cell, BETTER_AVOIDED);
  const search = (test: typeof isPlain) =>
    routeTo(world, player, goal, { ways: FOUR_WAYS, isOpen: test, bounds: near });
  return search(isPlain) ?? search(isPassable);
}

/** The cells of a run: straight on, and round the bends of a corridor, up to a fork or anything of note. */
export function runOf(game: ManiaGame, firstWay: Point): Point[] {
  const { world } = game;
  const player = playerOf(world);
  const start = world.positionOf(player);
  const extent = extentOf(game, start);
  const isPassable = passableIn(game);
  const isDangerous = dangerFor(world, player);
  const thingsAt = ({ x, y }: Point) => world.entitiesAt(x, y).filter((entity) => isOfNote(world, entity));
  const isClear = (cell: Point) => isWithin(extent, cell) && world.grid.isFree(cell.x, cell.y);
  const sidesOf = (way: Point) => FOUR_WAYS.filter(({ x, y }) => x * way.x + y * way.y === 0);

  const route: Point[] = [];
  let [from, way] = [start, firstWay];
  while (route.length < LONGEST_RUN) {
    const at = offset(from, way);
    if (!isWithin(extent, at) || !isPassable(at) || isDangerous(at) || samePoint(at, start)) break;
    route.push(at);
    const sides = sidesOf(way);
    const ahead = offset(at, way);
    const around = [at, ...sides.map((side) => offset(at, side))];
    if (around.some((cell) => thingsAt(cell).length > 0) || holds(world, ahead, BETTER_AVOIDED)) break;
    const openings = sides.filter((side) => isClear(offset(at, side)));
    const newOpenings = openings.filter((side) => !isClear(offset(from, side)));
    const isBend = openings.length === 1 && !isClear(ahead) && thingsAt(ahead).length === 0;
    if (newOpenings.length > 0 && !isBend) break;
    [from, way] = [at, newOpenings[0] ?? way];
  }
  return route;
}

/** Walls, wires, swamps and the player's own side are no reason to stop. */
export function isOfNote(world: World, entity: Entity): boolean {
  if (wallTile(world, entity)) return false;
  const isWire = world.has(entity, has.Conductor) && !world.has(entity, has.Switch);
  const isDull = [has.Swamp, has.Ally, has.Player].some((kind) => world.has(entity, kind));
  return !isWire && !isDull;
}
