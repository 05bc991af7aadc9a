import { Side } from '../../components/contest.js';
import { Glyph, Health, Item, Lock, Position, Solid } from '../../components/index.js';
import { Status } from '../../components/statuses.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { World } from '../../engine/ecs/world.js';
import { type Bounds, EIGHT_WAYS, type Point } from '../../engine/grid/geometry.js';
import { statusEntitiesOf } from '../../systems/effects/statuses.js';
import { nameOf } from '../../systems/names.js';
import type { Game } from '../game.js';
import type { Board, Figure, Look, StatusMark, Tile } from './scene.js';
import type { Focus, View } from './view.js';

export const FLOOR: Tile = { name: 'Floor', kind: 'floor', char: '·', color: 'gray' };
export const WALL: Tile = { name: 'Wall', kind: 'wall', char: '#', color: 'gray' };

/** More than any display shows at once, so that a scene of a huge map costs no more than one of this size. */
const LARGEST_VIEW = { width: 200, height: 120 };
const UNKNOWN: Look = { char: '?', color: 'default' };

const drawable = defineQuery(Position, Glyph);

function lookFrom(glyph: Required<Omit<Look, 'badge'>> | undefined): Look {
  return glyph ? { char: glyph.char, color: glyph.color, icon: glyph.icon || undefined } : UNKNOWN;
}

export function lookOf(world: World, entity: Entity): Look {
  return lookFrom(world.values(entity, Glyph));
}

export function lookOfType(prefab: Prefab): Look {
  return lookFrom(partOf(prefab, Glyph));
}

export function isWithin({ left, top, width, height }: Bounds, { x, y }: Point): boolean {
  return x >= left && y >= top && x < left + width && y < top + height;
}

export function tileOn({ bounds, tiles }: Board, cell: Point): Tile | undefined {
  return isWithin(bounds, cell)
    ? tiles[(cell.y - bounds.top) * bounds.width + cell.x - bounds.left]
    : undefined;
}

/** The grid's walls and floors, and whatever has a Position and a Glyph. */
export function boardOf<G extends Game>(game: G, view: View<G>, focus: Focus, title: string): Board {
  const { world } = game;
  const whole = view.bounds?.(game, focus) ?? world.grid;
  const centre = focus.cursor ?? world.values(focus.actor, Position) ?? middleOf(whole);
  const bounds = around(centre, whole);
  const tiles: (Tile | undefined)[] = [];
  for (let y = bounds.top; y < bounds.top + bounds.height; y++) {
    for (let x = bounds.left; x < bounds.left + bounds.width; x++) {
      tiles.push(view.tileAt ? view.tileAt(game, x, y) : usualTile(world, x, y));
    }
  }
  const shown = world.all(drawable).filter((entity) => isWithin(bounds, world.positionOf(entity)));
  const figures = shown.map((entity) => {
    const figure = figureOf(world, entity, focus.actor);
    return { ...figure, ...view.figure?.(game, figure) };
  });
  const usual: Board = { title, bounds, tiles, figures, centre, cursor: focus.cursor, perspective: 'top' };
  const board = view.board?.(game, focus, usual) ?? usual;
  return { ...board, figures: board.figures.toSorted((a, b) => a.layer - b.layer) };
}

/** A wall shows only where it borders on open ground. */
function usualTile({ grid }: World, x: number, y: number): Tile | undefined {
  if (!grid.isWall(x, y)) return FLOOR;
  const isOpen = (way: Point) => grid.contains(x + way.x, y + way.y) && !grid.isWall(x + way.x, y + way.y);
  return EIGHT_WAYS.some(isOpen) ? WALL : undefined;
}

function figureOf(world: World, entity: Entity, actor: Entity): Figure {
  const isActor = entity === actor;
  return {
    ...lookOf(world, entity),
    entity,
    name: nameOf(world, entity),
    at: world.positionOf(entity),
    layer: isActor ? 3 : world.has(entity, Solid) ? 2 : world.has(entity, Item) ? 1 : 0,
    side: sideOf(world, entity, actor),
    health: world.values(entity, Health),
    statuses: statusMarksOf(world, entity),
    isLocked: world.has(entity, Lock),
    isActor,
  };
}

function statusMarksOf(world: World, bearer: Entity): StatusMark[] {
  return statusEntitiesOf(world, bearer).map((status) => ({
    name: nameOf(world, status),
    turnsLeft: world.get(status, Status.turnsLeft),
    ...(world.has(status, Glyph) && { look: lookOf(world, status) }),
  }));
}

function sideOf(world: World, entity: Entity, actor: Entity): Figure['side'] {
  const side = world.values(entity, Side)?.name;
  if (entity === actor) return 'ally';
  if (side === undefined) return undefined;
  return side === world.values(actor, Side)?.name ? 'ally' : 'foe';
}

function middleOf({ left, top, width, height }: Bounds): Point {
  return { x: left + (width >> 1), y: top + (height >> 1) };
}

function around(centre: Point, whole: Bounds): Bounds {
  const width = Math.min(whole.width, LARGEST_VIEW.width);
  const height = Math.min(whole.height, LARGEST_VIEW.height);
  const start = (middle: number, size: number, first: number, total: number) =>
    Math.max(first, Math.min(middle - (size >> 1), first + total - size));
  return {
    left: start(centre.x, width, whole.left, whole.width),
    top: start(centre.y, height, whole.top, whole.height),
    width,
    height,
  };
}
