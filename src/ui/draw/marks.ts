import type { Color } from '../../components/colors.js';
import { type Point, ringDistance } from '../../engine/grid/geometry.js';
import type { Board, Mark, Tile } from '../../game/scene/scene.js';
import type { Frame } from '../frame.js';

/** What the marks of a board make of one cell in a terminal. */
export interface CellMark {
  readonly color: Color;
  /** A piece of a line, an arrow's head, or the character that the view has chosen. */
  readonly symbol: string | undefined;
  /** The ways in which a line leaves the cell. */
  readonly arms: readonly Point[];
  /** A figure on the cell is shown in inverse. */
  readonly isTinted: boolean;
  readonly isOver: boolean;
}

/** Clockwise from the right, an eighth of a turn apart. */
const HEADS = '→↘↓↙←↖↑↗';
const STROKES = '─╲│╱─╲│╱';
/** By the two sides that a corner joins, as places in `HEADS` with the lower first. */
const CORNERS: Readonly<Record<string, string>> = { '0,2': '┌', '2,4': '┐', '4,6': '┘', '0,6': '└' };
const TINTED_FLOOR = '░';
/** A stretch of a line is cut off after so many cells, so that a stray coordinate cannot hang the display. */
const LONGEST_STRETCH = 4096;

export function marksByCell({ marks = [] }: Board, keyOf: (cell: Point) => string): Map<string, CellMark> {
  const byCell = new Map<string, CellMark>();
  for (const mark of marks) {
    const { color, isOver = false } = mark;
    for (const { cell, symbol, arms = [] } of symbolsOf(mark)) {
      const under = byCell.get(keyOf(cell));
      const isTinted = mark.kind === 'cells' || (under?.isTinted ?? false);
      byCell.set(keyOf(cell), { color, symbol: symbol ?? under?.symbol, arms, isTinted, isOver });
    }
  }
  return byCell;
}

/** A tinted cell keeps the character of terrain that is more than a floor. */
export function symbolOn(tile: Tile | undefined, { symbol }: CellMark): string {
  return symbol ?? (tile && tile.kind !== 'floor' ? tile.char : TINTED_FLOOR);
}

function symbolsOf(mark: Mark): { cell: Point; symbol: string | undefined; arms?: Point[] }[] {
  if (mark.kind === 'cells') return mark.cells.map((cell) => ({ cell, symbol: mark.char }));
  const cells = cellsAlong(mark.path);
  if (cells.length < 2) return [];
  return cells.map((cell, index) => {
    const [before, after] = [cells[index - 1], cells[index + 1]];
    const arms = [before, after].flatMap((other) =>
      other ? { x: other.x - cell.x, y: other.y - cell.y } : [],
    );
    if (!after)
      return { cell, arms, symbol: (mark.kind === 'arrow' ? HEADS : STROKES)[eighthOf(before!, cell)] };
    const sides = [eighthOf(cell, before ?? after), eighthOf(cell, after)].sort();
    return { cell, arms, symbol: CORNERS[sides.join()] ?? STROKES[eighthOf(cell, after)] };
  });
}

/** Draws a line's straight arms from the middle of a cell to its edges. `cell` is a frame of just that cell. */
export function paintArms(cell: Frame, middle: Point, { arms, color }: CellMark): void {
  for (const { x, y } of arms) {
    if (x !== 0 && y !== 0) continue;
    for (let step = 1; step < Math.max(cell.width, cell.height); step++) {
      cell.text(middle.x + step * x, middle.y + step * y, x === 0 ? '│' : '─', { color, bold: true });
    }
  }
}

/** The path, with the cells between those of its points that are not neighbours. */
function cellsAlong(path: readonly Point[]): Point[] {
  const cells = path.slice(0, 1);
  for (const [index, to] of path.slice(1).entries()) {
    const from = path[index]!;
    const steps = ringDistance(from, to);
    for (let step = 1; step <= Math.min(steps, LONGEST_STRETCH); step++) {
      const along = (axis: keyof Point) => from[axis] + Math.round(((to[axis] - from[axis]) * step) / steps);
      cells.push({ x: along('x'), y: along('y') });
    }
  }
  return cells;
}

function eighthOf(from: Point, to: Point): number {
  return (Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4)) + 8) % 8;
}
