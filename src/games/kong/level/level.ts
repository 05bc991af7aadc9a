import type { Point, Prefab } from 'undercroft';
import { Area } from 'undercroft/kit';
import type { Tile } from '../rules/sections.js';

export const BOARD = new Area({ left: 0, top: 0, width: 80, height: 25 });

/** An entity that a level places. */
export interface Placement extends Point {
  readonly prefab: Prefab;
}

/** A level file, once it has been read. */
export interface Level {
  /** The name of the level's file. */
  readonly name: string;
  /** What each cell of the board shows when nothing is on it. */
  readonly scenery: readonly string[];
  /** The terrain of each cell; nothing for background. */
  readonly tiles: readonly (Tile | undefined)[];
  /** The entities that the level starts with, in the order of the file. */
  readonly placements: readonly Placement[];
}

/** A file that cannot be played. It keeps its place among the levels, so that the game can say why. */
export interface InvalidLevel {
  readonly name: string;
  readonly flaw: string;
}

/** The levels of a game, in the order of play. */
export type Levels = readonly (Level | InvalidLevel)[];

export function isPlayable(level: Level | InvalidLevel): level is Level {
  return !('flaw' in level);
}

export function rowsOf({ scenery }: Level): string[] {
  const rowAt = (y: number) => scenery.slice(y * BOARD.width, (y + 1) * BOARD.width).join('');
  return Array.from({ length: BOARD.height }, (_, y) => rowAt(y));
}

export const LEGEND_SIZE = { width: 12, height: 3 } as const;

/** What Mario has: his score, his lives and perhaps a hammer. */
export interface Standing {
  readonly score: number;
  readonly lives: number;
  readonly hasHammer: boolean;
}

export function legendLines({ score, lives, hasHammer }: Standing): string[] {
  return [`Score: ${score}`, `Lives: ${lives}`, `Hammer: ${hasHammer ? 'yes' : 'no'}`];
}
