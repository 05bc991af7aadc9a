import type { Entity } from '../../engine/ecs/entity.js';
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
  /** For each frame, a sheet in place of `sheet`, and the part of the frame to show. */
  readonly sources?: readonly { readonly sheet: string; readonly crop?: Bounds | undefined }[] | undefined;
  /** Colours, as `#rrggbb` or `#rrggbbaa`, by each of which the pixels are multiplied. */
  readonly tints?: readonly string[];
  /** On a cell of a scenery: the size at which a frame is drawn before it is flipped, if that is not its own. */
  readonly size?: { readonly width: number; readonly height: number };
  /** On a cell of a scenery: how far a frame is shifted from the cell's bottom left corner. */
  readonly offset?: Point;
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
  /** From 0 to 1. */
  readonly opacity?: number;
}

/** One layer of a level's picture. Its backdrop is drawn first, then its tiles, row by row, and then its stamps. */
export interface PictureLayer {
  /** A picture at its own size, whose top left corner is the layer's. It may repeat without end. */
  readonly backdrop?: { readonly sprite: Sprite; readonly repeatX?: boolean; readonly repeatY?: boolean };
  readonly tiles?: {
    /** In the cells of the board. */
    readonly bounds: Bounds;
    /** Row by row. A frame keeps its own size, and stands on the bottom left corner of its cell. */
    readonly sprites: readonly (Sprite | undefined)[];
    /** Where drawing begins, which matters if frames overlap. By default, at the left and the top. */
    readonly isFromRight?: boolean;
    readonly isFromBottom?: boolean;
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
  /** The pictures of single entities, each of which holds for as long as its entity keeps that type. */
  readonly figures?: ReadonlyMap<Entity, { readonly type: string; readonly sprite: Sprite }>;
  /** By entity type: the picture of any other entity whose type has no sprite. */
  readonly types?: ReadonlyMap<string, Sprite>;
  /** The ground that the layers show. A cell whose ground is another by now is drawn as it would be without them. */
  readonly ground?: {
    readonly width: number;
    /** Row by row from 0,0: an index into `kinds`. */
    readonly cells: ArrayLike<number>;
    /** Each is the name of a terrain type, or `#` for a bare wall, or `.` for a bare floor. */
    readonly kinds: readonly string[];
    /** If one of these sheets cannot be loaded, all the ground is drawn as it would be without the layers. */
    readonly sheets: readonly string[];
  };
}
