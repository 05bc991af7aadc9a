import type { Bounds, Point } from '../../engine/grid/geometry.js';

/** Frames of a sheet, with all that a name such as `tiles/3-4` cannot say. */
export interface Sprite {
  readonly sheet: string;
  /** Frames count from 0, row by row. Several are an animation. */
  readonly frames: readonly number[];
  /** How many milliseconds each frame shows. By default, the sheet's `frameMs`. */
  readonly durations?: readonly number[] | undefined;
  /** Swaps x and y. It is done before the other two flips. */
  readonly flipDiagonal?: boolean;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
}

/** A picture that lies anywhere in a layer. Lengths are in the scenery's pixels. */
export interface Stamp {
  readonly sprite: Sprite;
  /** The top left corner, before `rotation`. */
  readonly at: Point;
  readonly width: number;
  readonly height: number;
  /** Degrees clockwise, around the bottom left corner. */
  readonly rotation?: number;
}

/** One layer of a level's picture. Its tiles are drawn first, row by row, and then its stamps. */
export interface PictureLayer {
  readonly tiles?: {
    /** In the cells of the board. */
    readonly bounds: Bounds;
    /** Row by row. A frame keeps its own size, and stands on the bottom left corner of its cell. */
    readonly sprites: readonly (Sprite | undefined)[];
  };
  readonly stamps?: readonly Stamp[];
  /** Shifts the whole layer, in the scenery's pixels. */
  readonly offset?: Point;
  /** From 0 to 1. */
  readonly opacity?: number;
  /** The layer covers the figures. */
  readonly isOver?: boolean;
}

/** A level's picture, which the rules do not see. Its pixel 0,0 is the top left corner of cell 0,0. */
export interface Scenery {
  /** The size of one cell, in the scenery's pixels. */
  readonly cell: { readonly width: number; readonly height: number };
  /** A CSS colour that lies behind the layers. */
  readonly background?: string | undefined;
  /** From the bottom up. */
  readonly layers: readonly PictureLayer[];
}
