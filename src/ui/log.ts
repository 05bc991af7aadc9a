import { printable } from '../text/printable.js';
import { wrap } from '../text/width.js';
import type { Frame, Style } from './frame.js';
import type { Key } from './screen.js';
import { clamp, DIM, SELECTED } from './widgets.js';

const ENTRIES_KEPT = 500;

interface Entry {
  readonly text: string;
  readonly style: Style;
  readonly turn: number;
  /** The step of the game that the entry tells of, until that step is undone. */
  readonly step?: number | undefined;
  /** Kept, since wrapping costs more than all the rest of a frame. */
  wrapped?: { readonly width: number; readonly lines: readonly string[] };
}

function linesOf(entry: Entry, width: number): readonly string[] {
  if (entry.wrapped?.width !== width) entry.wrapped = { width, lines: wrap(entry.text, width) };
  return entry.wrapped.lines;
}

/** What has happened, newest at the bottom. PageUp and PageDown scroll it. */
export class Log {
  private readonly entries: Entry[] = [];
  private turn = 0;
  private scrolledBack = 0;
  private pageHeight = 1;

  /** Starts a new batch of entries. If the batch is too long to show at once, the log says so. */
  startTurn(): void {
    this.turn++;
  }

  add(text: string, style: Style = {}, step?: number): void {
    this.entries.push({ text: printable(text), style, turn: this.turn, step });
    if (this.entries.length > ENTRIES_KEPT) this.entries.shift();
    this.scrolledBack = 0;
  }

  /** Marks the entries of this step, and those of any later step. */
  markUndone(first: number): void {
    for (const [index, { text, turn, step }] of this.entries.entries()) {
      if (step !== undefined && step >= first)
        this.entries[index] = { text: `(undone) ${text}`, style: DIM, turn };
    }
  }

  /** How many lines the latest batch takes. */
  newsHeight(width: number): number {
    const news = this.entries.filter(({ turn }) => turn === this.turn);
    return news.reduce((sum, entry) => sum + linesOf(entry, width).length, 0);
  }

  /** Whether the key was one of the log's. */
  press(key: Key): boolean {
    if (key !== 'pageup' && key !== 'pagedown') return false;
    this.scrolledBack += (key === 'pageup' ? 1 : -1) * Math.max(1, this.pageHeight - 1);
    return true;
  }

  /** Draws into the inside of a panel; `border` is the panel's top line, for a note on what is hidden. */
  draw(frame: Frame, border: Frame): void {
    const needed = this.entries.slice(-(frame.height + Math.max(0, this.scrolledBack) + 1));
    const lines = needed.flatMap((entry) => linesOf(entry, frame.width).map((text) => ({ ...entry, text })));
    this.pageHeight = frame.height;
    this.scrolledBack = clamp(this.scrolledBack, 0, Math.max(0, lines.length - frame.height));
    const first = Math.max(0, lines.length - frame.height - this.scrolledBack);
    lines
      .slice(first, first + frame.height)
      .forEach(({ text, style }, y) => void frame.text(0, y, text, style));

    const hidesNews = lines[first - 1]?.turn === this.turn;
    const note = this.scrolledBack > 0 ? ' PgDn: newer ' : hidesNews ? ' PgUp: more ' : '';
    border.text(border.width - note.length - 2, 0, note, SELECTED);
  }
}
