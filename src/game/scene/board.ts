import { isColor } from '../../components/colors.js';
import { Side } from '../../components/contest.js';
import { Glyph, Health, Item, Lock, Position, Solid } from '../../components/index.js';
import { Explored } from '../../components/maps.js';
import { Status } from '../../components/statuses.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { partOf } from '../../engine/ecs/prefab.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { World } from '../../engine/ecs/world.js';
import type { Bounds, Point } from '../../engine/grid/geometry.js';
import { stacksField, statusEntitiesOf } from '../../systems/effects/statuses.js';
import { nameOf, prefabName } from '../../systems/names.js';
import type { Game } from '../game.js';
import { lookOf, lookOfType } from './looks.js';
import type { Board, Figure, Look, StatusMark, Tile } from './scene.js';
import { Sight } from './sight.js';
import { Tiles } from './tiles.js';
import type { Focus, View } from './view.js';

/** More than any display shows at once, so that a scene of a huge map costs no more than one of this size. */
const LARGEST_VIEW = { width: 200, height: 120 };

const drawable = defineQuery(Position, Glyph);

/** Whether a cell lies inside a rectangle. */
export function isWithin({ left, top, width, height }: Bounds, { x, y }: Point): boolean {
  return x >= left && y >= top && x < left + width && y < top + height;
}

export function tileOn({ bounds, tiles }: Board, cell: Point): Tile | undefined {
  return isWithin(bounds, cell)
    ? tiles[(cell.y - bounds.top) * bounds.width + cell.x - bounds.left]
    : undefined;
}

/**
 * Builds the usual board: the map's tiles, and each entity with Position and Glyph. An actor with Vision is
 * shown only what it sees or has seen.
 */
export function boardOf<G extends Game>(
  game: G,
  view: View<G>,
  focus: Focus,
  title: string,
  sight = Sight.of(game.world, focus.actor),
): Board {
  const { world } = game;
  const whole = view.bounds?.(game, focus) ?? world.grid;
  const { x, y } =
    focus.cursor ??
    world.values(focus.actor, Position) ??
    world.values(world.root, Explored) ??
    middleOf(whole);
  const centre = { x, y };
  const bounds = around(centre, whole);
  const map = new Tiles(world, sight, view.tileAt?.bind(view, game));
  const tiles: (Tile | undefined)[] = [];
  for (let y = bounds.top; y < bounds.top + bounds.height; y++) {
    for (let x = bounds.left; x < bounds.left + bounds.width; x++) tiles.push(map.at({ x, y }));
  }
  const isShown = (cell: Point) => isWithin(bounds, cell) && (!sight || sight.has(cell));
  const shown = world
    .all(drawable)
    .filter((entity) => !view.isTile?.(game, entity) && isShown(world.positionOf(entity)));
  const figures: Figure[] = shown.map((entity) => {
    const figure = figureOf(world, entity, focus.actor);
    return { ...figure, ...view.figure?.(game, figure) };
  });
  if (sight) figures.push(...rememberedFigures(world, sight).filter(({ at }) => isWithin(bounds, at)));
  const usual: Board = {
    title,
    bounds,
    tiles,
    figures,
    centre,
    cursor: focus.cursor,
    perspective: 'top',
    marks: view.marks?.(game, focus),
    hasFog: sight !== undefined,
  };
  const board = view.board?.(game, focus, usual) ?? usual;
  return withKnownColors({ ...board, figures: board.figures.toSorted((a, b) => a.layer - b.layer) });
}

/** A game is run without a type check, so its view may give any word for a colour. */
function withKnownColors(board: Board): Board {
  const isSound = (look: Look | undefined) => !look || isColor(look.color);
  if (board.figures.every(isSound) && board.tiles.every(isSound)) return board;
  const unknown = new Set<string>();
  const mended = <T extends Look>(look: T): T => {
    if (isSound(look)) return look;
    if (look.color !== undefined) unknown.add(String(look.color));
    return { ...look, color: 'default' };
  };
  const figures = board.figures.map(mended);
  const tiles = board.tiles.map((tile) => tile && mended(tile));
  return { ...board, figures, tiles, unknownColors: [...unknown] };
}

/** A remembered figure has the look of its type, since the entity itself may have changed or gone. */
function rememberedFigures(world: World, sight: Sight): Figure[] {
  const things = world.values(world.root, Explored)?.things ?? [];
  return things.flatMap(({ entity, type, x, y }) => {
    const prefab = world.prefabs.get(type);
    const isBackInSight = world.has(entity, Position) && sight.has(world.positionOf(entity));
    if (!prefab || !partOf(prefab, Glyph) || sight.has({ x, y }) || isBackInSight) return [];
    const layer = partOf(prefab, Solid) ? 2 : partOf(prefab, Item) ? 1 : 0;
    return {
      ...lookOfType(prefab),
      entity,
      name: prefabName(prefab),
      at: { x, y },
      layer,
      statuses: [],
      isRemembered: true,
    };
  });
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
    ...stacksField(world, status),
    ...(world.has(status, Glyph) && { look: lookOf(world, status) }),
  }));
}

function sideOf(world: World, entity: Entity, actor: Entity): Figure['side'] {
  const side = world.values(entity, Side)?.name;
  if (entity === actor) return 'ally';
  if (side === undefined) return undefined;
  return side === world.values(actor, Side)?.name ? 'ally' : 'foe';
}

export function middleOf({ left, top, width, height }: Bounds): Point {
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
