import type { Color } from '../components/colors.js';
import type { Size } from '../engine/grid/generate/floor-plan.js';
import type { Point } from '../engine/grid/geometry.js';
import { printableLine } from '../text/printable.js';
import { graphemes, graphemeWidth, textWidth } from '../text/width.js';

export interface Style {
  readonly color?: Color;
  readonly background?: Color;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly inverse?: boolean;
}

export interface Cell {
  /** One character, or `''` in the second column of a wide character. */
  readonly text: string;
  readonly style: Style;
}

/** A rectangle, by its top left corner and its size. */
export interface Box extends Point, Size {}

const PLAIN: Style = {};
const BLANK: Cell = { text: ' ', style: PLAIN };

/** A screen, or a part of a screen, to draw on. Whatever falls outside the frame is cut off. */
export class Frame {
  private constructor(
    private readonly rows: Cell[][],
    private readonly box: Box,
  ) {}

  static blank(width: number, height: number): Frame {
    const rows = Array.from({ length: height }, () => new Array<Cell>(width).fill(BLANK));
    return new Frame(rows, { x: 0, y: 0, width, height });
  }

  get width(): number {
    return this.box.width;
  }

  get height(): number {
    return this.box.height;
  }

  /** A part of this frame, with its own coordinates. By default the part reaches to the far edges. */
  part({ x = 0, y = 0, width = this.width, height = this.height }: Partial<Box>): Frame {
    const left = Math.max(0, x);
    const top = Math.max(0, y);
    return new Frame(this.rows, {
      x: this.box.x + left,
      y: this.box.y + top,
      width: Math.max(0, Math.min(width, this.width - left)),
      height: Math.max(0, Math.min(height, this.height - top)),
    });
  }

  cell(x: number, y: number): Cell {
    return this.rows[this.box.y + y]?.[this.box.x + x] ?? BLANK;
  }

  /** Draws one line of text, with control characters made harmless. Returns the column after the text. */
  text(x: number, y: number, text: string, style: Style = PLAIN): number {
    let column = x;
    for (const grapheme of graphemes(printableLine(text))) {
      const width = graphemeWidth(grapheme);
      if (width > 0 && column >= 0 && column + width <= this.width) {
        this.put(column, y, { text: grapheme, style }, width);
      }
      column += width;
    }
    return column;
  }

  centred(y: number, text: string, style: Style = PLAIN): void {
    this.text(Math.max(0, Math.floor((this.width - textWidth(text)) / 2)), y, text, style);
  }

  clear(): void {
    for (let y = 0; y < this.height; y++) this.text(0, y, ' '.repeat(this.width));
  }

  /** The characters alone, without the blanks at the end of each line. */
  toString(): string {
    const lineAt = (y: number) => Array.from({ length: this.width }, (_, x) => this.cell(x, y).text).join('');
    return Array.from({ length: this.height }, (_, y) => lineAt(y).trimEnd()).join('\n');
  }

  private put(x: number, y: number, cell: Cell, width: number): void {
    const row = y >= 0 && y < this.height ? this.rows[this.box.y + y] : undefined;
    if (!row) return;
    const column = this.box.x + x;
    // Half of a wide character cannot be shown, so drawing over one half clears the other.
    let start = column;
    while (row[start]?.text === '') start--;
    let end = column + width;
    while (row[end]?.text === '') end++;
    row.fill(BLANK, start, end);
    row[column] = cell;
    if (width > 1) row.fill({ text: '', style: cell.style }, column + 1, column + width);
  }
}
