import type { Entity } from '../../engine/ecs/entity.js';
import type { Bounds, Point } from '../../engine/grid/geometry.js';
import type { EventOf, Game } from '../game.js';
import type { Action, Board, Cue, EndingScreen, Figure, Hold, LogLine, Mark, Panel, Tile } from './scene.js';

/** Where the player's attention is. It belongs to the display, and is no part of the game's state. */
export interface Focus {
  /** The entity being steered; `NO_ENTITY` once there is none. */
  readonly actor: Entity;
  readonly cursor: Point | undefined;
  /** That of the `aim` intent in force, or `''`. */
  readonly mode: string;
}

/**
 * How a game looks, and what it offers. Every part may be left out, and only reads. A part that is handed
 * `usual` gets what the engine would show by itself, to change or to add to.
 */
export interface View<G extends Game = Game> {
  /** Those whom the player can steer now. The first is chosen unless the player has chosen another. */
  actors?(game: G): readonly Entity[];
  /** The heading of the board. */
  title?(game: G): string;
  /** The cells to show, if they are not just the grid's. */
  bounds?(game: G, focus: Focus): Bounds;
  tileAt?(game: G, x: number, y: number): Tile | undefined;
  /** Whether an entity is drawn by `tileAt`, and so is no figure. */
  isTile?(game: G, entity: Entity): boolean;
  /** What to change of a figure. */
  figure?(game: G, usual: Figure): Partial<Figure>;
  /** Tinted cells, lines and arrows to draw on the board. */
  marks?(game: G, focus: Focus): readonly Mark[];
  board?(game: G, focus: Focus, usual: Board): Board;
  panels?(game: G, focus: Focus, usual: () => Panel[]): readonly Panel[];
  log?(game: G, events: readonly EventOf<G>[], usual: () => LogLine[]): readonly LogLine[];
  cues?(game: G, events: readonly EventOf<G>[]): readonly Cue[];
  /** Those of the game's `keys` come first, and are not repeated here. */
  actions?(game: G, focus: Focus, walkTo: (cell: Point) => Action | undefined): readonly Action[];
  /** What Enter or a click does on a cell. The usual thing is to walk there. */
  aim?(game: G, focus: Focus, cell: Point, usual: () => Action | undefined): Action | undefined;
  /** Lines about an entity, for its card and its row in the inventory. Those about its effects follow. */
  describe?(game: G, entity: Entity): readonly string[];
  examine?(game: G, focus: Focus, entity: Entity, usual: Panel): Panel | undefined;
  targets?(game: G, focus: Focus): readonly Point[];
  hold?(game: G, events: readonly EventOf<G>[]): Hold | undefined;
  ending?(game: G, usual: EndingScreen): EndingScreen;
  /** A game in progress in one short line, for the offer to go on with it. */
  summary?(game: G): string;
}
