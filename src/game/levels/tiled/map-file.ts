import { formatCount, LIMITS } from '../../../content/limits.js';
import type { LevelSheet } from '../../../content/presentation/presentation.js';
import type { Location, SourceFile } from '../../../content/source.js';
import { boxAround } from '../../../engine/grid/bounds.js';
import type { Size } from '../../../engine/grid/generate/floor-plan.js';
import type { Bounds, Point } from '../../../engine/grid/geometry.js';
import { quote } from '../../../text/words.js';
import { documentOf, type NamedDocuments } from './documents.js';
import { type Element, MapError } from './element.js';
import { type MapObject, ObjectReader } from './objects.js';
import { type Labelled, labelsOf, type Property, propertiesOf } from './properties.js';
import { readGids } from './tile-data.js';
import { type PlacedTile, sheetOf, TilesetList } from './tileset.js';

/** What every layer has, combined with the values of the groups around the layer. */
interface LayerBase {
  readonly at: Location;
  /** The labels of the layer's groups, from the outermost, and then the layer's own. */
  readonly labels: readonly Labelled[];
  /** In pixels. */
  readonly offset: Point;
  readonly opacity: number;
  /** CSS colours, by each of which the layer's colours are multiplied. */
  readonly tints: readonly string[];
  readonly isVisible: boolean;
}

export interface TileLayer extends LayerBase {
  readonly kind: 'tiles';
  readonly bounds: Bounds;
  /** Row by row. */
  readonly gids: Uint32Array;
  /** The tile for each gid that the layer uses. */
  readonly tiles: ReadonlyMap<number, PlacedTile | undefined>;
}

export interface ObjectLayer extends LayerBase {
  readonly kind: 'objects';
  readonly objects: readonly MapObject[];
  /** Lower objects cover higher ones. Otherwise later objects cover earlier ones. */
  readonly isTopDown: boolean;
}

export interface ImageLayer extends LayerBase {
  readonly kind: 'image';
  readonly sheet: LevelSheet;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

export type Layer = TileLayer | ObjectLayer | ImageLayer;

/** All that a map's file says, before any of it has a meaning in a game. */
export interface MapFile {
  readonly at: Location;
  /** The size of a cell, in pixels. */
  readonly cell: Size;
  /** The cells that are played, in Tiled's coordinates. The top left cell becomes 0,0. */
  readonly bounds: Bounds;
  readonly background: string | undefined;
  readonly renderOrder: (typeof RENDER_ORDERS)[number];
  readonly properties: readonly Property[];
  /** From the bottom up, without groups. */
  readonly layers: readonly Layer[];
}

const RENDER_ORDERS = ['right-down', 'right-up', 'left-down', 'left-up'] as const;
const ANY_INTEGER = { min: Number.NEGATIVE_INFINITY, fallback: 0 };

/** A rectangle of a layer's tiles that has not been unpacked yet. */
interface Chunk extends Bounds {
  readonly holder: Element;
}

/** Reads a map with its tilesets and templates. Throws a `MapError`. */
export function readMapFile(file: SourceFile, documents: NamedDocuments): MapFile {
  const map = documentOf(file, 'map');
  const orientation = map.text('orientation') || 'orthogonal';
  if (orientation !== 'orthogonal') {
    const message = `this map's orientation is ${quote(orientation)}; only orthogonal maps can be played`;
    throw new MapError(map.placeOf('orientation'), message);
  }
  const cell = { width: map.integer('tilewidth', { min: 1 }), height: map.integer('tileheight', { min: 1 }) };
  const fixed = map.flag('infinite') ? undefined : requireSides(map, { left: 0, top: 0, ...sizeOf(map, 1) });
  const top = { at: map.at, labels: [], offset: { x: 0, y: 0 }, opacity: 1, tints: [], isVisible: true };
  const written = layersIn(map, top);
  requireFewCells(written.map(([element]) => element));

  const tilesets = new TilesetList(map, documents);
  const objects = new ObjectReader(tilesets, documents);
  const layers = written.flatMap(([element, base]): Layer | [] => {
    if (element.tag === 'layer') return { ...base, kind: 'tiles', ...readTiles(element, tilesets) };
    if (element.tag === 'imagelayer') return readImageLayer(element, base) ?? [];
    const isTopDown = element.text('draworder') !== 'index';
    return {
      ...base,
      kind: 'objects',
      objects: element.all('object').map((each) => objects.read(each)),
      isTopDown,
    };
  });
  return {
    at: map.at,
    cell,
    bounds: fixed ?? requireSides(map, boundsOfTiles(map, layers, cell)),
    background: map.color('backgroundcolor'),
    renderOrder: map.choice('renderorder', RENDER_ORDERS),
    properties: propertiesOf(map),
    layers,
  };
}

/** By how many whole cells a layer's offset moves its tiles. Half a cell or less does not move them. */
export function shiftOf({ offset }: Layer, cell: Size): Point {
  const whole = (cells: number) => Math.sign(cells) * Math.ceil(Math.abs(cells) - 0.5) || 0;
  return { x: whole(offset.x / cell.width), y: whole(offset.y / cell.height) };
}

function sizeOf(element: Element, min: number): Size {
  return { width: element.integer('width', { min }), height: element.integer('height', { min }) };
}

function requireSides(element: Element, bounds: Bounds): Bounds {
  const { width, height } = bounds;
  if (Math.max(width, height) <= LIMITS.gridSide) return bounds;
  const limit = `${LIMITS.gridSide} x ${LIMITS.gridSide}`;
  throw new MapError(
    element.at,
    `this ${element.tag} is ${width} x ${height}, which is past the limit of ${limit}`,
  );
}

function layersIn(group: Element, outer: LayerBase): [Element, LayerBase][] {
  return group.children.flatMap((element): [Element, LayerBase][] => {
    if (!['layer', 'objectgroup', 'imagelayer', 'group'].includes(element.tag)) return [];
    // Early versions placed an image layer by x and y.
    const shift = (axis: 'x' | 'y') =>
      element.number(`offset${axis}`, element.tag === 'imagelayer' ? element.number(axis, 0) : 0);
    const tint = element.color('tintcolor');
    const base = {
      at: element.at,
      labels: [...outer.labels, labelsOf(element)],
      offset: { x: outer.offset.x + shift('x'), y: outer.offset.y + shift('y') },
      opacity: outer.opacity * element.number('opacity', 1),
      tints: tint ? [...outer.tints, tint] : outer.tints,
      isVisible: outer.isVisible && element.flag('visible', true),
    };
    return element.tag === 'group' ? layersIn(element, base) : [[element, base]];
  });
}

function chunksOf(layer: Element): Chunk[] {
  const data = layer.child('data');
  if (!data) return [];
  const chunkOf = (placed: Element, holder: Element) => {
    const [left, top] = [placed.integer('x', ANY_INTEGER), placed.integer('y', ANY_INTEGER)];
    return { left, top, ...sizeOf(placed, 0), holder };
  };
  const chunks = data.all('chunk');
  if (chunks.length > 0) return chunks.map((chunk) => chunkOf(chunk, chunk));
  const isEmpty =
    data.children.length === 0 && typeof data.content === 'string' && data.content.trim() === '';
  return isEmpty ? [] : [chunkOf(layer, data)];
}

function boundsOfChunks(chunks: readonly Chunk[]): Bounds {
  if (chunks.length === 0) return { left: 0, top: 0, width: 0, height: 0 };
  return boxAround(
    chunks.flatMap(({ left, top, width, height }) => [
      { x: left, y: top },
      { x: left + width - 1, y: top + height - 1 },
    ]),
  );
}

/** Goes by the sizes that the layers declare, so that nothing is unpacked for a map that is too large. */
function requireFewCells(layers: readonly Element[]): void {
  let total = 0;
  for (const layer of layers) {
    const chunks = chunksOf(layer);
    const { width, height } = boundsOfChunks(chunks);
    const inChunks = chunks.reduce((sum, chunk) => sum + chunk.width * chunk.height, 0);
    total += Math.max(width * height, inChunks);
    if (total <= LIMITS.layerCells) continue;
    const limit = formatCount(LIMITS.layerCells);
    throw new MapError(layer.at, `the map's layers together have more than the limit of ${limit} cells`);
  }
}

function readTiles(layer: Element, tilesets: TilesetList): Pick<TileLayer, 'bounds' | 'gids' | 'tiles'> {
  const chunks = chunksOf(layer);
  const bounds = boundsOfChunks(chunks);
  const gids = new Uint32Array(bounds.width * bounds.height);
  const tiles = new Map<number, PlacedTile | undefined>();
  for (const { holder, left, top, width, height } of chunks) {
    const own = readGids(layer.child('data')!, holder, width * height);
    for (let start = 0; start < own.length; start += width) {
      const row = top - bounds.top + start / width;
      gids.set(own.subarray(start, start + width), row * bounds.width + left - bounds.left);
    }
    for (const gid of own) {
      if (tiles.has(gid)) continue;
      if (tiles.size === LIMITS.layerTiles) {
        const limit = formatCount(LIMITS.layerTiles);
        throw new MapError(holder.at, `this layer has more than the limit of ${limit} different tiles`);
      }
      tiles.set(gid, tilesets.tileOf(gid, holder));
    }
  }
  return { bounds, gids, tiles };
}

function readImageLayer(layer: Element, base: LayerBase): ImageLayer | undefined {
  const image = layer.child('image');
  if (!image || (image.text('source') === '' && !image.child('data'))) return undefined;
  const [repeatX, repeatY] = [layer.flag('repeatx'), layer.flag('repeaty')];
  return { ...base, kind: 'image', sheet: sheetOf(image), repeatX, repeatY };
}

/** The smallest rectangle around the tiles of an infinite map. */
function boundsOfTiles(map: Element, layers: readonly Layer[], cell: Size): Bounds {
  const rowEnds: Point[] = [];
  for (const layer of layers) {
    if (layer.kind !== 'tiles') continue;
    const { left, top, width, height } = layer.bounds;
    const shift = shiftOf(layer, cell);
    for (let y = 0; y < height; y++) {
      const row = layer.gids.subarray(y * width, (y + 1) * width);
      const ends = [row.findIndex((gid) => gid !== 0), row.findLastIndex((gid) => gid !== 0)];
      for (const x of ends) if (x >= 0) rowEnds.push({ x: left + shift.x + x, y: top + shift.y + y });
    }
  }
  if (rowEnds.length > 0) return boxAround(rowEnds);
  throw new MapError(
    map.placeOf('infinite'),
    'an infinite map is as large as its tiles, and this map has none',
  );
}
