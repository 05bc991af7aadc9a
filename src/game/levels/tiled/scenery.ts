import { Glyph } from '../../../components/index.js';
import type { LevelSheet } from '../../../content/presentation/presentation.js';
import type { Entity } from '../../../engine/ecs/entity.js';
import { partOf } from '../../../engine/ecs/prefab.js';
import type { Point } from '../../../engine/grid/geometry.js';
import { BARE_FLOOR, BARE_WALL } from '../../../systems/maps/terrain.js';
import type { PictureLayer, Scenery, Sprite } from '../../scene/scenery.js';
import type { Contents, Spawn } from './contents.js';
import type { ImageLayer, Layer, MapFile, ObjectLayer, TileLayer } from './map-file.js';
import { picturesOf, spriteOfObject, spriteOfTile, stampOf } from './sprites.js';

/** The sheets of all that a map shows. A tile that is never placed adds no picture to an export. */
export function sheetsOf(map: MapFile): LevelSheet[] {
  const sheets = map.layers.filter(({ isVisible }) => isVisible).flatMap(sheetsIn);
  return [...new Map(sheets.map((sheet) => [sheet.name, sheet])).values()];
}

function sheetsIn(layer: Layer): LevelSheet[] {
  if (layer.kind === 'image') return [layer.sheet];
  const tiles =
    layer.kind === 'tiles'
      ? [...layer.tiles.values()]
      : layer.objects.map((each) => each.isVisible && each.tile);
  return tiles.flatMap((tile) => (tile ? picturesOf(tile).map(({ sheet }) => sheet) : []));
}

/** A map's picture, or nothing if the map shows none. `entities` has the entity that each spawn becomes. */
export function sceneryOf(
  map: MapFile,
  contents: Contents,
  entities: ReadonlyMap<Spawn, Entity>,
): Scenery | undefined {
  const shown = map.layers.filter((layer) => layer.isVisible && sheetsIn(layer).length > 0);
  if (shown.length === 0) return undefined;
  // Of several entities from one tile, the last gets the picture.
  const drawn = [...entities.keys()].filter(({ prefab }) => partOf(prefab, Glyph));
  const pictured = drawn.filter((spawn, index) => !isSamePlacing(spawn, drawn[index + 1]));
  const figures = new Map<Entity, { type: string; sprite: Sprite }>();
  const types = new Map<string, Sprite>();
  for (const spawn of pictured) {
    const sprite = spawn.layer.isVisible ? spriteOfSpawn(spawn, map) : undefined;
    if (!sprite) continue;
    const type = spawn.prefab.name;
    figures.set(entities.get(spawn)!, { type, sprite });
    if (!types.has(type)) types.set(type, { ...sprite, flipX: false, flipY: false, flipDiagonal: false });
  }

  const sourcesIn = (layer: Layer) =>
    new Set(drawn.filter((spawn) => spawn.layer === layer).map(({ source }) => source));
  const figuresHeight = heightOfFigures(map, shown, drawn);
  const layers = shown.map((layer) => ({
    ...pictureOf(layer, map, sourcesIn(layer)),
    opacity: layer.opacity,
    isOver: map.layers.indexOf(layer) > figuresHeight,
  }));
  const ground = groundOf(contents, shown);
  const background = ground.kinds.length > 0 ? map.background : undefined;
  return { cell: map.cell, background, layers, figures, types, ground };
}

/** Tile objects alone show no ground, so a map that has nothing else gets the usual floors and walls. */
function groundOf(
  { area, ground, terrains }: Contents,
  shown: readonly Layer[],
): NonNullable<Scenery['ground']> {
  const painted = shown.filter(({ kind }) => kind !== 'objects');
  return {
    width: area.width,
    cells: ground,
    kinds: painted.length > 0 ? [BARE_FLOOR, BARE_WALL, ...terrains] : [],
    sheets: [...new Set(painted.flatMap(sheetsIn).map(({ name }) => name))],
  };
}

function isSamePlacing(one: Spawn, other: Spawn | undefined): boolean {
  return one.source === other?.source && one.cell.x === other.cell.x && one.cell.y === other.cell.y;
}

function spriteOfSpawn({ source, layer }: Spawn, { cell }: MapFile): Sprite | undefined {
  if ('tileset' in source) return spriteOfTile(source, layer, cell);
  return source.isVisible ? spriteOfObject(source, layer, cell) : undefined;
}

/**
 * The index of the layer in which all figures are drawn: the highest that places any. If that layer is hidden, or
 * lies under the whole picture, its place says nothing about the figures, and they go on top.
 */
function heightOfFigures({ layers }: MapFile, shown: readonly Layer[], drawn: readonly Spawn[]): number {
  const highest = drawn.at(-1)?.layer;
  const height = highest?.isVisible ? layers.indexOf(highest) : -1;
  return height >= layers.indexOf(shown[0]!) ? height : layers.length;
}

/** `figures` has the tiles and objects that are drawn as figures, and so are no part of the layer. */
function pictureOf(layer: Layer, map: MapFile, figures: ReadonlySet<unknown>): PictureLayer {
  if (layer.kind === 'tiles') return pictureOfTiles(layer, map, figures);
  const { cell, bounds } = map;
  const offset: Point = {
    x: layer.offset.x - bounds.left * cell.width,
    y: layer.offset.y - bounds.top * cell.height,
  };
  return { ...(layer.kind === 'image' ? pictureOfImage(layer) : pictureOfObjects(layer, figures)), offset };
}

function pictureOfTiles(layer: TileLayer, map: MapFile, figures: ReadonlySet<unknown>): PictureLayer {
  const { bounds, gids, offset } = layer;
  const spriteOfGid = new Map<number, Sprite | undefined>();
  for (const [gid, tile] of layer.tiles) {
    if (tile && !figures.has(tile)) spriteOfGid.set(gid, spriteOfTile(tile, layer, map.cell));
  }
  const tiles = {
    bounds: { ...bounds, left: bounds.left - map.bounds.left, top: bounds.top - map.bounds.top },
    sprites: Array.from(gids, (gid) => spriteOfGid.get(gid)),
    isFromRight: map.renderOrder.startsWith('left'),
    isFromBottom: map.renderOrder.endsWith('up'),
  };
  return { tiles, offset };
}

function pictureOfObjects(layer: ObjectLayer, figures: ReadonlySet<unknown>): PictureLayer {
  const objects = layer.objects.filter((object) => object.isVisible && !figures.has(object));
  if (layer.isTopDown) objects.sort((a, b) => a.y - b.y);
  return { stamps: objects.flatMap((object) => stampOf(object, layer) ?? []) };
}

function pictureOfImage({ sheet, tints, repeatX, repeatY }: ImageLayer): PictureLayer {
  return { backdrop: { sprite: { sheet: sheet.name, frames: [0], tints }, repeatX, repeatY } };
}
