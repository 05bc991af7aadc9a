import type { Word } from '../../content/command.js';
import type { Point } from '../../engine/grid/geometry.js';
import { quote } from '../../text/words.js';
import { Refused, type Scope } from './command.js';

/** A cell as commands write it: row and column, from 1. */
export function positionText({ x, y }: Point): string {
  return `${y + 1},${x + 1}`;
}

/** The cell of the map that a word names. */
export function readPosition({ text, position }: Word, { world }: Scope): Point | Refused {
  const invalid = (message: string) => new Refused('InvalidParameter', message);
  if (!position) return invalid(`${quote(text)} is not a position; write ROW,COLUMN`);
  const cell = { x: position.column - 1, y: position.row - 1 };
  return world.grid.contains(cell.x, cell.y) ? cell : invalid(`${text} is not on the map`);
}
