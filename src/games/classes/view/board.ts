import { type Entity, NO_ENTITY } from '../../../engine/ecs/entity.js';
import type { World } from '../../../engine/ecs/world.js';
import { type Bounds, FOUR_WAYS, offset, type Point, samePoint } from '../../../engine/grid/geometry.js';
import { FLOOR, lookOf, WALL } from '../../../game/scene/board.js';
import type { Figure, Look, Tile } from '../../../game/scene/scene.js';
import { who } from '../characters.js';
import { Door, Enemy, OUTSIDE, Player } from '../components/index.js';
import type { ClassesGame } from '../game.js';
import { nearestWalls } from './overview.js';

const DOOR_CHAR = '∩';
const DOORWAY: Tile = { ...FLOOR, name: 'Doorway', char: ' ' };

/** The room, and the ring of wall that is drawn around it. */
export function roomBounds({ world: { grid } }: ClassesGame): Bounds {
  return { left: -1, top: -1, width: grid.width + 2, height: grid.height + 2 };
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
  if (world.grid.contains(x, y)) return world.grid.isWall(x, y) ? WALL : FLOOR;
  return doorBefore(world, { x, y }) === NO_ENTITY ? WALL : DOORWAY;
}

/** An enemy bears its number, and a door that of the room behind it. */
export function badgedLook(world: World, entity: Entity): Look {
  const look = lookOf(world, entity);
  if (world.has(entity, Door)) return { ...look, char: DOOR_CHAR, badge: String(world.get(entity, Door.to)) };
  return world.has(entity, Enemy) ? { ...look, badge: String(world.get(entity, Enemy.id)) } : look;
}

/** `Ada`, `Zombie 1`, `Door to room 2`. */
export function titleOf(world: World, entity: Entity): string {
  const { name } = who(world, entity);
  if (!world.has(entity, Door)) return name;
  const to = world.get(entity, Door.to);
  return to === OUTSIDE ? 'Way out' : `${name} to room ${to}`;
}

export function figureOf({ world }: ClassesGame, { entity }: Figure): Partial<Figure> {
  const side = world.has(entity, Player) ? 'ally' : world.has(entity, Enemy) ? 'foe' : undefined;
  return { ...badgedLook(world, entity), name: titleOf(world, entity), side };
}
