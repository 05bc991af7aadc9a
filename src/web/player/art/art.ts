import { isColor } from '../../../components/colors.js';
import { FrameGrid, parseSprite } from '../../../content/presentation/frames.js';
import type { Presentation, Sheet } from '../../../content/presentation/presentation.js';
import { NO_PRESENTATION } from '../../../content/presentation/sections.js';
import type { Look } from '../../../game/scene/scene.js';
import type { Sprite } from '../../../game/scene/scenery.js';
import { tintOf } from '../board/theme.js';
import type { Frame } from './frame.js';
import type { FrameClock } from './frame-clock.js';
import { type PictureSource, tinted, withoutColor } from './recolor.js';
import { loadFont } from './theme-style.js';

/** The kinds of tile to which a theme can give a colour or a sprite. */
export type ThemedKind = 'floor' | 'wall' | 'platform' | 'ladder';

interface LoadedSheet extends Pick<Sheet, 'frameMs'> {
  readonly picture: PictureSource;
  readonly grid: FrameGrid;
}

/** A game's presentation, with its pictures loaded. Whatever cannot be loaded is drawn as if it had no sprite. */
export class Art {
  private readonly parsed = new Map<string, Sprite | undefined>();

  constructor(
    readonly presentation: Presentation,
    private readonly sheets: ReadonlyMap<string, LoadedSheet> = new Map(),
    readonly titlePicture?: HTMLImageElement,
  ) {}

  /** Each file of `presentation` is a data URL. */
  static async load(presentation: Presentation): Promise<Art> {
    void loadFont(presentation.theme);
    const loadSheet = async ([name, sheet]: [string, Sheet]): Promise<[string, LoadedSheet][]> => {
      const loaded = await loadPicture(sheet.file);
      const picture = loaded && sheet.transparent ? withoutColor(loaded, sheet.transparent) : loaded;
      return picture
        ? [[name, { picture, grid: new FrameGrid(sheet, picture), frameMs: sheet.frameMs }]]
        : [];
    };
    const [title, ...sheets] = await Promise.all([
      loadPicture(presentation.theme.title),
      ...Object.entries(presentation.sheets).map(loadSheet),
    ]);
    return new Art(presentation, new Map(sheets.flat()), title);
  }

  get hasLighting(): boolean {
    return this.presentation.theme.lighting;
  }

  /** The width of the frames of the floor's sheet or, failing that, of the first sheet. */
  get cellPixels(): number | undefined {
    const [first] = this.sheets.values();
    return (this.frameOf(this.spriteOfKind('floor')) ?? first?.grid)?.width;
  }

  hasSheet(name: string): boolean {
    return this.sheets.has(name);
  }

  /** A look's own sprite, or else that of its entity type. */
  spriteOf({ sprite, type = '' }: Look): Look['sprite'] {
    const { sprites } = this.presentation;
    return sprite ?? (Object.hasOwn(sprites, type) ? sprites[type] : undefined);
  }

  spriteOfKind(kind: ThemedKind): string | undefined {
    const look = this.presentation.theme[kind];
    return look && !isColor(look) ? look : undefined;
  }

  /** As `#rrggbb`. */
  colorOfKind(kind: ThemedKind): string | undefined {
    const look = this.presentation.theme[kind];
    return look && isColor(look) ? tintOf(look) : undefined;
  }

  /** The frame that a sprite shows now or, without a clock, its first frame. */
  frameOf(named: Look['sprite'], clock?: FrameClock): Frame | undefined {
    const sprite = typeof named === 'string' ? this.parse(named) : named;
    const first = sprite && this.sheets.get(sprite.sheet);
    if (!sprite || !first) return undefined;
    const { frames, durations, sources, tints = [], flipX, flipY, flipDiagonal } = sprite;
    const isAnimated = clock && frames.length > 1;
    const index = isAnimated ? clock.indexIn(durations ?? frames.map(() => first.frameMs)) : 0;
    const [frame, source] = [frames[index], sources?.[index]];
    const sheet = source ? this.sheets.get(source.sheet) : first;
    if (frame === undefined || !sheet || !(frame < sheet.grid.count)) return undefined;
    const { x, y } = sheet.grid.cornerOf(frame);
    const { left = 0, top = 0, width = sheet.grid.width, height = sheet.grid.height } = source?.crop ?? {};
    const picture = tints.reduce(tinted, sheet.picture);
    return { picture, x: x + left, y: y + top, width, height, flipX, flipY, flipDiagonal };
  }

  private parse(name: string): Sprite | undefined {
    if (!this.parsed.has(name)) this.parsed.set(name, parseSprite(name));
    return this.parsed.get(name);
  }
}

function loadPicture(url: string): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    if (!url) return resolve(undefined);
    const picture = new Image();
    picture.onload = () => resolve(picture);
    picture.onerror = () => resolve(undefined);
    picture.src = url;
  });
}

// A page shows one game, so every board and icon in it shares one art.
let current = new Art(NO_PRESENTATION);

export function currentArt(): Art {
  return current;
}

/** Takes effect when the page is next drawn. */
export function setArt(art: Art): void {
  current = art;
}
