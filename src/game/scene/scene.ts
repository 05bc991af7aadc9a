import type { Color } from '../../components/colors.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { Bounds, Point } from '../../engine/grid/geometry.js';
import type { Status } from '../game.js';
import type { Scenery, Sprite } from './scenery.js';

/** All that a player sees and can do at one instant, as plain data. The terminal and the browser draw it. */
export interface Scene {
  readonly board: Board;
  readonly panels: readonly Panel[];
  /** What has happened since the scene before this one. */
  readonly log: readonly LogLine[];
  /** The animations for what has happened, in order. */
  readonly cues: readonly Cue[];
  /** What keys and buttons do now. */
  readonly actions: readonly Action[];
  /** What Enter or a click would do at the cursor. */
  readonly aim?: Action | undefined;
  /** What is at the cursor: a card for each thing. */
  readonly examined: readonly Panel[];
  /** The cells worth pointing at, the likeliest first. */
  readonly targets: readonly Point[];
  readonly hold?: Hold | undefined;
  readonly ending?: EndingScreen | undefined;
}

/** What a text means. Each display has its own colour for each tone. */
export type Tone = 'plain' | 'dim' | 'heading' | 'good' | 'bad' | 'warning' | 'story' | 'loot' | 'magic';

/** How something is drawn. */
export interface Look {
  readonly char: string;
  readonly color: Color;
  /** A display with pictures shows this in place of `char`. */
  readonly icon?: string | undefined;
  /** Frames of a sheet, such as `tiles/3-4`. A display with pictures shows them in place of `icon`. */
  readonly sprite?: string | Sprite | undefined;
  /** The entity type that this is the look of. Without a `sprite`, a display shows the sprite of that type. */
  readonly type?: string | undefined;
  /** A short mark that tells two figures of one type apart, such as the 1 of `Z1`. */
  readonly badge?: string | undefined;
}

/** What is drawn on a cell, under any figures. */
export interface Tile extends Look {
  readonly name: string;
  /** How a display with pictures paints the tile. `decor` draws the tile's icon or character on a floor. */
  readonly kind: 'floor' | 'wall' | 'platform' | 'ladder' | 'decor';
  /** The cell has been seen, but is out of sight now. */
  readonly isRemembered?: boolean;
}

/** A value and its maximum, which are drawn as a bar. */
export interface Gauge {
  readonly current: number;
  readonly max: number;
}

/** A status, as it is shown on its bearer's figure. */
export interface StatusMark {
  readonly name: string;
  readonly turnsLeft: number;
  /** Only for a status that stacks. */
  readonly stacks?: number | undefined;
  readonly look?: Look | undefined;
}

/** An entity on the board. */
export interface Figure extends Look {
  readonly entity: Entity;
  readonly name: string;
  readonly at: Point;
  /** On one cell, a figure on a higher layer hides the others. */
  readonly layer: number;
  readonly side?: 'ally' | 'foe' | undefined;
  readonly health?: Gauge | undefined;
  readonly statuses: readonly StatusMark[];
  readonly isLocked?: boolean;
  /** The player steers this entity now. */
  readonly isActor?: boolean;
  readonly isRemembered?: boolean;
  /** -1 if the figure looks to the left. */
  readonly facing?: number;
}

/** The map as it is shown: its tiles, and the figures on them. */
export interface Board {
  readonly title: string;
  /** The whole map, or the part around `centre` if the map is very large. */
  readonly bounds: Bounds;
  /** Row by row, over `bounds`. A cell has no tile if it is empty space or has never been seen. */
  readonly tiles: readonly (Tile | undefined)[];
  /** From the lowest layer up. */
  readonly figures: readonly Figure[];
  /** The cell to keep in view. */
  readonly centre: Point;
  readonly cursor?: Point | undefined;
  /** `side` is a platformer's view, whose cells are one character wide and twice as tall. */
  readonly perspective: 'top' | 'side';
  /** The invalid colours that the game's view has given. The default colour is shown in their place. */
  readonly unknownColors?: readonly string[];
  /** Rows and columns are numbered from 1, for commands that name them. */
  readonly hasRulers?: boolean;
  /** Text that is part of the picture, such as a score in its corner. */
  readonly labels?: readonly { readonly at: Point; readonly text: string }[];
  /** Tinted cells, lines and arrows, such as a move's range or an enemy's next attack. Later marks cover earlier marks. */
  readonly marks?: readonly Mark[] | undefined;
  /** The level's own picture. A display with pictures draws it in place of the tiles that have no sprite. */
  readonly scenery?: Scenery | undefined;
  /** A cell without a tile has not been seen yet, so its scenery is hidden too. */
  readonly hasFog?: boolean;
}

/** Something that a view draws on the board to explain it. */
export type Mark = {
  readonly color: Color;
  /** The mark covers the figures. By default it lies on the ground, under them. */
  readonly isOver?: boolean;
} & (
  | {
      readonly kind: 'cells';
      readonly cells: readonly Point[];
      /** What a terminal shows on such a cell if it is empty, so that marks differ by more than colour. */
      readonly char?: string;
    }
  /** Runs through the middles of the cells of `path`. An arrow has its head at the last cell. */
  | { readonly kind: 'line' | 'arrow'; readonly path: readonly Point[] }
);

/** A line of a panel. Only `text` is required. */
export interface Row {
  readonly text: string;
  readonly tone?: Tone;
  readonly look?: Look | undefined;
  readonly bar?: Gauge | undefined;
  /** A short text or number at the end of the row, such as `AV 3`. */
  readonly value?: string | number | undefined;
  /** A second, quieter line. A display that is short of room leaves it out. */
  readonly note?: string | undefined;
  readonly isSelected?: boolean;
  /** What choosing the row does. */
  readonly action?: Action | undefined;
}

/** A titled list of rows, beside the board or in a pop-up. */
export interface Panel {
  readonly title: string;
  readonly look?: Look | undefined;
  readonly rows: readonly Row[];
  readonly overview?: Overview | undefined;
}

/** A small map of places and the ways between them, such as rooms and doors. */
export interface Overview {
  /** `at` is on a coarse grid of its own, one place to a cell. */
  readonly places: readonly { readonly at: Point; readonly label: string; readonly state: PlaceState }[];
  /** Pairs of indices into `places`. */
  readonly links: readonly (readonly [number, number])[];
}

/** Whether a place of an overview is the present place, and whether it has been visited. */
export type PlaceState = 'here' | 'visited' | 'unvisited';

/** A line of the log. */
export interface LogLine {
  readonly text: string;
  readonly tone: Tone;
}

/** Something for a display to animate, such as a move or a blow. */
export type Cue =
  | { readonly kind: 'move'; readonly entity: Entity; readonly to: Point }
  | { readonly kind: 'strike'; readonly entity: Entity; readonly cells: readonly Point[] }
  /** `amount` is negative for harm. */
  | { readonly kind: 'health'; readonly entity: Entity; readonly amount: number }
  | { readonly kind: 'fall'; readonly entity: Entity };

/** Makes a real-time game stand still at a Scene for a while. */
export interface Hold {
  readonly milliseconds: number;
  readonly banner?: string;
  readonly blinks?: Entity;
}

/** The screen that is shown when the game has ended. */
export interface EndingScreen {
  readonly status: Exclude<Status, 'playing'>;
  readonly title: string;
  readonly rows: readonly Row[];
}

/** Something that the player can do. */
export interface Action {
  readonly label: string;
  /** Without an intent, the action is shown but cannot be taken, and `warning` says why. */
  readonly intent?: Intent | undefined;
  /** Characters, or names of keys such as `up`, `enter` and `shift-left`. */
  readonly keys?: readonly string[];
  /** Actions of one group share a line in the help, such as the four of `move`. */
  readonly group?: string;
  /** The action's direction, which gives the action a place on a touch pad. */
  readonly way?: Point | undefined;
  /** The action gets a button, or a place in the line of key hints. */
  readonly isProminent?: boolean;
  readonly look?: Look | undefined;
  /** What to expect, such as `4 to 11, 38% to kill`. */
  readonly preview?: string | undefined;
  readonly warning?: string | undefined;
  /** The cells that the action would hit. */
  readonly hits?: readonly Point[];
}

/** One step of a walk: the command, and the cell on which the command should leave the actor. */
export interface Leg {
  readonly command: string;
  readonly to: Point;
}

/** What an action does: it gives a command, opens a panel, or changes what the player points at. */
export type Intent =
  | { readonly kind: 'command'; readonly command: string }
  /** Gives the legs' commands in order, until danger, harm, an unexpected result or a key interrupts the walk. */
  | {
      readonly kind: 'travel';
      readonly legs: readonly Leg[];
      /** The walk explores: at its end, the next Scene's action of the same label follows, until something new is seen. */
      readonly explores?: boolean;
    }
  /** A pop-up: a menu if its rows have actions, and else a sheet to read. */
  | { readonly kind: 'open'; readonly panel: Panel }
  | { readonly kind: 'select'; readonly actor: Entity }
  | { readonly kind: 'point'; readonly at: Point }
  /** Has the player point at a cell. The view gets `mode` back in its focus. */
  | {
      readonly kind: 'aim';
      readonly mode: string;
      /** The cursor jumps to the likeliest target, even if the player is pointing already. */
      readonly movesCursor?: boolean;
    }
  /** Opens the command line with this text in it. */
  | { readonly kind: 'type'; readonly text: string }
  /** Offers a text to keep as a file, such as a score. */
  | { readonly kind: 'write'; readonly name: string; readonly text: string };
