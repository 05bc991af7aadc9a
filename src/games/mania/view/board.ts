import {
  type Board,
  type Bounds,
  defineQuery,
  type Entity,
  type Figure,
  findCarried,
  type Gauge,
  NO_ENTITY,
  type Point,
  type StatusMark,
  type Tile,
  type World,
} from 'undercroft';
import { boxAroundBoth, capitalised, FLOOR_TILE, isWithin, widened } from 'undercroft/kit';
import * as has from '../rules/components/index.js';
import { conditionsOf } from '../rules/conditions.js';
import { isHostile, playerOf } from '../rules/entities.js';
import type { ManiaGame } from '../rules/game.js';
import { markOf, rankOf, wallTile } from './marks.js';
import { rounded } from './words.js';

export const BEYOND: Tile = { name: 'The end of the world', kind: 'wall', char: '░', color: 'gray' };

/** A creature within so many steps deserves the player's eye. */
export const NEAR = 6;

const creatures = defineQuery(has.Creature, has.Position);

/** Where the player is or, after its death, where it last stepped. */
export function placeOfPlayer({ world, level }: ManiaGame): Point {
  const player = playerOf(world);
  const { toX: x, toY: y } = world.values(player, has.Motion)!;
  return world.values(player, has.Position) ?? (x !== 0 || y !== 0 ? { x, y } : level.entry);
}

/** The dungeon's bounds, stretched to take in a player who has left them. */
export function extentOf({ level }: ManiaGame, player: Point): Bounds {
  return boxAroundBoth(level.bounds, [player]);
}

/** The margin is where spiders circle, so that the map keeps still while they do. */
export function boundsOf(game: ManiaGame): Bounds {
  const { world } = game;
  const places = world.all(creatures).map((creature) => world.positionOf(creature));
  return boxAroundBoth(widened(extentOf(game, placeOfPlayer(game)), 1), places);
}

export function tileAt({ world }: ManiaGame, x: number, y: number): Tile {
  if (!world.grid.contains(x, y)) return BEYOND;
  const solid = world.solidAt(x, y);
  if (solid === NO_ENTITY) return FLOOR_TILE;
  const amongOthers = () =>
    world
      .entitiesAt(x, y)
      .map((other) => wallTile(world, other))
      .find(Boolean);
  return wallTile(world, solid) || amongOthers() || FLOOR_TILE;
}

export function boardOf(game: ManiaGame, usual: Board): Board {
  const { left, top, width, height } = usual.bounds;
  const place = placeOfPlayer(game);
  const extent = extentOf(game, place);
  // What has strayed beyond the dungeon stands on blank ground.
  const tiles = [...usual.tiles];
  for (let y = top, index = 0; y < top + height; y++) {
    for (let x = left; x < left + width; x++, index++) {
      if (tiles[index] === FLOOR_TILE && !isWithin(extent, { x, y })) tiles[index] = undefined;
    }
  }
  return { ...usual, centre: usual.cursor ?? place, tiles };
}

export function figureOf(game: ManiaGame, usual: Figure): Partial<Figure> {
  const { world } = game;
  const { entity } = usual;
  const isFriend = usual.isActor || world.has(entity, has.Ally);
  return {
    ...markOf(world, entity),
    layer: rankOf(world, entity),
    side: isFriend ? 'ally' : isFoe(game, entity) ? 'foe' : undefined,
    health: healthOf(world, entity),
    statuses: [...timersOf(world, entity), ...usual.statuses],
    isLocked: world.has(entity, has.Lock) && world.has(entity, has.Solid),
  };
}

/** Whether meeting an entity means battle, for a player who can be seen. */
export function isFoe({ world, setup }: ManiaGame, entity: Entity): boolean {
  if (!conditionsOf(setup).mode.battles) return false;
  if (world.has(entity, has.OlderSelf)) return !findCarried(world, playerOf(world), has.Disguise);
  return isHostile(world, entity);
}

export function healthOf(world: World, entity: Entity): Gauge | undefined {
  const health = world.values(entity, has.Health);
  return health && { current: rounded(health.current), max: rounded(health.max) };
}

/** A timed potion and mind control are shown as any other status is. */
export function timersOf(world: World, entity: Entity): StatusMark[] {
  const potion = world.values(entity, has.Enchanted);
  const controlled = world.values(entity, has.Ally)?.ticksLeft;
  return [
    ...(potion ? [{ name: capitalised(potion.effect), turnsLeft: potion.ticksLeft }] : []),
    ...(controlled ? [{ name: 'Mind control', turnsLeft: controlled }] : []),
  ];
}

/** Such as `marsh (hard)`. */
export function titleOf({ level, setup }: ManiaGame): string {
  return `${level.name} (${conditionsOf(setup).modeName})`;
}
