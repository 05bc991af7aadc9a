import {
  type Bounds,
  type Entity,
  type Figure,
  FOUR_WAYS,
  type Look,
  lookOf,
  lookOfType,
  NO_ENTITY,
  offset,
  type Point,
  type Prefab,
  partOf,
  prefabName,
  samePoint,
  type Tile,
  type World,
} from 'undercroft';
import { FLOOR_TILE, WALL_TILE } from 'undercroft/kit';
import type { RoomPlan } from '../level/dungeon.js';
import { screenName } from '../rules/characters.js';
import { Door, Enemy, Glyph, Health, Lock, Marker, OUTSIDE, Player } from '../rules/components/index.js';
import { catalogOf } from '../rules/content/catalog.js';
import type { ClassesGame } from '../rules/game.js';

const ARCH = '∩';
const PORTCULLIS = '╬';
const DOORWAY: Tile = { ...FLOOR_TILE, name: 'Doorway', kind: 'decor', char: ' ' };

/** The room, and the ring of wall that is drawn around it. */
export function roomBounds({ world: { grid } }: ClassesGame): Bounds {
  return { left: -1, top: -1, width: grid.width + 2, height: grid.height + 2 };
}

/** The four ways, from that of the wall nearest to a cell. In a corner, left or right comes first. */
export function nearestWalls({ width, height }: Pick<RoomPlan, 'width' | 'height'>, cell: Point): Point[] {
  const distance = ({ x, y }: Point) => {
    if (x !== 0) return x < 0 ? cell.x : width - 1 - cell.x;
    return 0.5 + (y < 0 ? cell.y : height - 1 - cell.y);
  };
  return FOUR_WAYS.toSorted((a, b) => distance(a) - distance(b));
}

/** The door for which the wall has a gap at this cell, or `NO_ENTITY`. */
export function doorBefore(world: World, wall: Point): Entity {
  const { grid } = world;
  const inside = FOUR_WAYS.map((way) => offset(wall, way)).find(({ x, y }) => grid.contains(x, y));
  const door = inside ? world.solidAt(inside.x, inside.y) : NO_ENTITY;
  const way = inside && world.has(door, Door) ? nearestWalls(grid, inside)[0] : undefined;
  return inside && way && samePoint(offset(inside, way), wall) ? door : NO_ENTITY;
}

export function tileAt({ world }: ClassesGame, x: number, y: number): Tile {
  if (world.grid.contains(x, y)) return world.grid.isWall(x, y) ? WALL_TILE : FLOOR_TILE;
  return doorBefore(world, { x, y }) === NO_ENTITY ? WALL_TILE : DOORWAY;
}

/** An enemy bears its number, and a door that of the room behind it. */
export function badgedLook(world: World, entity: Entity, look = lookOf(world, entity)): Look {
  if (world.has(entity, Door))
    return {
      ...look,
      char: world.has(entity, Lock) ? PORTCULLIS : ARCH,
      badge: String(world.get(entity, Door.to)),
    };
  return world.has(entity, Enemy) ? { ...look, badge: String(world.get(entity, Enemy.id)) } : look;
}

/** An item that has no Glyph is shown without one. */
export function itemLook(type: Prefab): Look | undefined {
  return partOf(type, Glyph) && lookOfType(type);
}

/** The type that a thing poses as, by having a Marker and another type's Glyph. Enemies and heroes never pose. */
export function disguiseOf({ world, rules }: ClassesGame, entity: Entity): Prefab | undefined {
  if (!world.has(entity, Marker) || world.has(entity, Enemy) || world.has(entity, Player)) return undefined;
  const model = catalogOf(rules).placeable.get(lookOf(world, entity).char.toUpperCase());
  return model?.name === world.typeOf(entity) ? undefined : model;
}

export function seemingType(game: ClassesGame, entity: Entity): string {
  return disguiseOf(game, entity)?.name ?? game.world.typeOf(entity);
}

export function seemsMortal(game: ClassesGame, entity: Entity): boolean {
  const disguise = disguiseOf(game, entity);
  return game.world.has(entity, Health) && (!disguise || partOf(disguise, Health) !== undefined);
}

/** `Ada`, `Zombie 1`, `Door to room 2`. */
export function titleOf(game: ClassesGame, entity: Entity): string {
  const { world } = game;
  const disguise = disguiseOf(game, entity);
  const name = disguise ? prefabName(disguise) : screenName(world, entity);
  if (!world.has(entity, Door)) return name;
  const to = world.get(entity, Door.to);
  return to === OUTSIDE ? 'Way out' : `${name} to room ${to}`;
}

export function figureOf(game: ClassesGame, { entity, health }: Figure): Partial<Figure> {
  const { world } = game;
  const disguise = disguiseOf(game, entity);
  return {
    ...badgedLook(world, entity, disguise && lookOfType(disguise)),
    name: titleOf(game, entity),
    side: world.has(entity, Player) ? 'ally' : world.has(entity, Enemy) ? 'foe' : undefined,
    health: seemsMortal(game, entity) ? health : undefined,
  };
}
