import { type LevelSheet, pathBeside } from '../../../content/presentation/presentation.js';
import type { Size } from '../../../engine/grid/generate/floor-plan.js';
import type { Bounds, Point } from '../../../engine/grid/geometry.js';
import { projectPathOf } from '../../named-files.js';
import { isBuiltIntoTiled, type NamedDocuments } from './documents.js';
import { type Element, MapError } from './element.js';
import { type Labelled, labelsOf } from './properties.js';

/** One frame of a sheet. */
export interface Picture extends Size {
  readonly sheet: LevelSheet;
  readonly frame: number;
  /** The part of the frame that is shown, if that is not all of it. */
  readonly crop?: Bounds | undefined;
}

/** A tile as a map places it: which tile of which tileset, and how it is flipped. */
export interface PlacedTile {
  readonly tileset: Tileset;
  readonly id: number;
  readonly flipX: boolean;
  readonly flipY: boolean;
  readonly flipDiagonal: boolean;
}

/** Where on its picture a tile object's position is, as shares of the width and the height. */
const ANCHORS = {
  unspecified: { x: 0, y: 1 },
  topleft: { x: 0, y: 0 },
  top: { x: 0.5, y: 0 },
  topright: { x: 1, y: 0 },
  left: { x: 0, y: 0.5 },
  center: { x: 0.5, y: 0.5 },
  right: { x: 1, y: 0.5 },
  bottomleft: { x: 0, y: 1 },
  bottom: { x: 0.5, y: 1 },
  bottomright: { x: 1, y: 1 },
};
type Alignment = keyof typeof ANCHORS;

/** A gid's four highest bits are flags. The fourth turns a hexagon, and Tiled ignores it in other maps. */
const FLIP_X = 0x8000_0000;
const FLIP_Y = 0x4000_0000;
const FLIP_DIAGONAL = 0x2000_0000;
const ID_BITS = 0x0fff_ffff;
/** Never read, since each of Tiled's frames has its own duration. */
const FRAME_MS = 100;

type Cut = Partial<Pick<LevelSheet, 'size' | 'height' | 'spacing' | 'margin'>>;

/** The sheet that an `image` element is cut into. Its name stays the same wherever the project's folder is. */
export function sheetOf(image: Element, cut: Cut = {}): LevelSheet {
  const source = image.text('source');
  if (source === '' || source.startsWith('data:')) {
    throw new MapError(image.at, 'a picture cannot be embedded; save it as a file, and name that file here');
  }
  const { file } = image.at;
  const settings = { size: 0, height: 0, spacing: 0, margin: 0, ...cut, transparent: image.color('trans') };
  return {
    ...settings,
    name: JSON.stringify([pathBeside(projectPathOf(file), source), ...Object.values(settings)]),
    file: pathBeside(file.path, source),
    frameMs: FRAME_MS,
    at: image.placeOf('source'),
  };
}

/** A tileset, which is either cut from one picture or a collection of pictures. */
export class Tileset {
  readonly name: string;
  /** Shifts each tile's picture. */
  readonly offset: Point;
  readonly anchor: Point;
  /** In a tile layer, a tile is scaled to the map's cell. */
  readonly fitsCell: boolean;
  /** A tile that is scaled keeps its proportions. */
  readonly keepsAspect: boolean;
  private readonly tileSize: Size;
  private readonly sheet: LevelSheet | undefined;
  private readonly count: number;
  private readonly tiles: ReadonlyMap<number, Element>;

  constructor(element: Element) {
    const offset = element.child('tileoffset');
    const image = element.child('image');
    const side = (name: string) => element.integer(name, image ? { min: 1 } : { fallback: 0 });
    const [width, height] = [side('tilewidth'), side('tileheight')];
    const gap = (name: string) => element.integer(name, { fallback: 0 });
    const alignments = Object.keys(ANCHORS) as [Alignment, ...Alignment[]];
    this.name = element.text('name');
    this.offset = { x: offset?.number('x', 0) ?? 0, y: offset?.number('y', 0) ?? 0 };
    this.anchor = ANCHORS[element.choice('objectalignment', alignments)];
    this.fitsCell = element.text('tilerendersize') === 'grid';
    this.keepsAspect = element.text('fillmode') === 'preserve-aspect-fit';
    this.tileSize = { width, height };
    this.sheet =
      image && sheetOf(image, { size: width, height, spacing: gap('spacing'), margin: gap('margin') });
    this.count = element.integer('tilecount', { fallback: 0 }) || Number.POSITIVE_INFINITY;
    this.tiles = new Map(element.all('tile').map((tile) => [tile.integer('id'), tile]));
  }

  has(id: number): boolean {
    return this.tiles.has(id) || (this.sheet !== undefined && id < this.count);
  }

  labelsOf(id: number): Labelled | undefined {
    const tile = this.tiles.get(id);
    return tile && labelsOf(tile);
  }

  pictureOf(id: number): Picture | undefined {
    if (this.sheet) return { ...this.tileSize, sheet: this.sheet, frame: id };
    const tile = this.tiles.get(id);
    const image = tile?.child('image');
    if (!tile || !image) return undefined;
    const side = (name: keyof Size) => tile.number(name, 0) || image.number(name, 0) || this.tileSize[name];
    const [width, height] = [side('width'), side('height')];
    const crop = { left: tile.number('x', 0), top: tile.number('y', 0), width, height };
    const isPart = ['x', 'y', 'width', 'height'].some((name) => tile.has(name));
    return { width, height, sheet: sheetOf(image), frame: 0, crop: isPart ? crop : undefined };
  }

  /** The frames of a tile's animation, each with its milliseconds. The list is empty for a still tile. */
  animationOf(id: number): (Picture & { readonly duration: number })[] {
    const frames = this.tiles.get(id)?.child('animation')?.all('frame') ?? [];
    return frames.flatMap((frame) => {
      const picture = this.pictureOf(frame.integer('tileid'));
      return picture ? { ...picture, duration: frame.integer('duration') } : [];
    });
  }
}

/** The gids from `first` up to the next range. A tileset that is built into Tiled has neither of the other fields. */
interface GidRange {
  readonly first: number;
  readonly tileset?: Tileset;
  /** The element that names the tileset's file, if there is no such file. */
  readonly missing?: Element;
}

/** The tilesets of a map or a template, which share one range of tile numbers (gids). */
export class TilesetList {
  /** In ascending order. */
  private readonly ranges: readonly GidRange[];

  constructor(
    owner: Element,
    private readonly documents: NamedDocuments,
  ) {
    const ranges = owner.all('tileset').map((element): GidRange => {
      const first = element.integer('firstgid', { min: 1 });
      const source = element.text('source');
      if (isBuiltIntoTiled(source)) return { first };
      // Maps often list a tileset that was tried once and has since been deleted.
      if (source && !documents.find(element, 'source')) return { first, missing: element };
      const written = source ? documents.open(element, 'source', 'tileset') : element;
      return { first, tileset: new Tileset(written) };
    });
    this.ranges = ranges.sort((a, b) => a.first - b.first);
  }

  /** The tile that a gid stands for, or `undefined` for an empty cell. `user` is blamed for a gid of no tileset. */
  tileOf(gid: number, user: Element): PlacedTile | undefined {
    const number = gid & ID_BITS;
    if (number === 0) return undefined;
    const range = this.ranges.findLast(({ first }) => first <= number);
    const id = number - (range?.first ?? 0);
    if (range?.missing) throw this.documents.missing(range.missing, 'source', 'tileset');
    if (range && !range.tileset) return undefined;
    if (!range?.tileset) throw new MapError(user.at, `tile ${number} is in none of the tilesets`);
    const has = (flag: number) => (gid & flag) !== 0;
    return {
      tileset: range.tileset,
      id,
      flipX: has(FLIP_X),
      flipY: has(FLIP_Y),
      flipDiagonal: has(FLIP_DIAGONAL),
    };
  }
}
