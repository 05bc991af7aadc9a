import type { Entity } from '../../engine/ecs/entity.js';
import type { Bounds, Point } from '../../engine/grid/geometry.js';
import type { EventOf, Game } from '../game.js';
import type { Action, Board, Cue, EndingScreen, Figure, Hold, LogLine, Mark, Panel, Tile } from './scene.js';

/** Where the player's attention is. The focus belongs to the display, and is no part of the game's state. */
export interface Focus {
  /** The entity being steered; `NO_ENTITY` once there is none. */
  readonly actor: Entity;
  readonly cursor: Point | undefined;
  /** The `mode` of the `aim` intent in force, or `''`. */
  readonly mode: string;
}

/**
 * What a game shows, and which actions it offers. Every member is optional, and must not change the game. The
 * argument `usual` is what the engine would show by default.
 */
export interface View<G extends Game = Game> {
  /** The entities that the player can steer now. The first is chosen unless the player has chosen another. */
  actors?(game: G): readonly Entity[];
  /** The heading of the board. */
  title?(game: G): string;
  /** The cells to show, if they are not just the grid's. */
  bounds?(game: G, focus: Focus): Bounds;
  /** The tile of a cell. */
  tileAt?(game: G, x: number, y: number): Tile | undefined;
  /** Whether an entity is drawn by `tileAt`, and so is no figure. */
  isTile?(game: G, entity: Entity): boolean;
  /** The changes to an entity's figure. */
  figure?(game: G, usual: Figure): Partial<Figure>;
  /** Tinted cells, lines and arrows to draw on the board. */
  marks?(game: G, focus: Focus): readonly Mark[];
  /** The whole board, for changes such as its perspective or its labels. */
  board?(game: G, focus: Focus, usual: Board): Board;
  /** The panels beside the board. */
  panels?(game: G, focus: Focus, usual: () => Panel[]): readonly Panel[];
  /** The log lines for these events. */
  log?(game: G, events: readonly EventOf<G>[], usual: () => LogLine[]): readonly LogLine[];
  /** The animations for these events, in order. */
  cues?(game: G, events: readonly EventOf<G>[]): readonly Cue[];
  /** Further actions. The actions of the game's `keys` come first, and need not be repeated. */
  actions?(game: G, focus: Focus, walkTo: (cell: Point) => Action | undefined): readonly Action[];
  /** What Enter or a click does on a cell. By default the player walks to the cell. */
  aim?(game: G, focus: Focus, cell: Point, usual: () => Action | undefined): Action | undefined;
  /** Lines about an entity, for its card and its row in the inventory. The engine adds lines about its effects. */
  describe?(game: G, entity: Entity): readonly string[];
  /** The panel that is shown when the player points at an entity. */
  examine?(game: G, focus: Focus, entity: Entity, usual: Panel): Panel | undefined;
  /** The cells that are worth pointing at, the likeliest first. */
  targets?(game: G, focus: Focus): readonly Point[];
  /** A pause in a real-time game after these events. */
  hold?(game: G, events: readonly EventOf<G>[]): Hold | undefined;
  /** The screen that is shown when the game has ended. */
  ending?(game: G, usual: EndingScreen): EndingScreen;
  /** One short line that describes an autosave in the offer to resume it. */
  summary?(game: G): string;
}
