import type { Gauge, Panel, Row } from '../../game/scene/scene.js';
import { printable } from '../../text/printable.js';
import { padEnd, textWidth, wrap } from '../../text/width.js';
import type { Style } from '../frame.js';
import { gaugeText, valueText } from '../row-value.js';
import { clamp, DIM, KEY_NAME } from '../widgets.js';
import { overviewLines } from './overview.js';
import { barOf, gap, type Line, markOf, shorten, TONES, widest } from './spans.js';

const BAR = { shortest: 4, usual: 8, longest: 20 };
const SHORTEST_NAME = 4;

const spaced = (width: number) => (width > 0 ? width + 1 : 0);
const wrapped = (text: string, width: number) => wrap(printable(text), Math.max(1, width));

/** Lays out the rows of one panel, so that their marks, bars and values stand in columns. */
export class RowLayout {
  private readonly pointerWidth: number;
  private readonly markWidth: number;
  /** The columns of the rows that have a bar. */
  private readonly gauges: { readonly name: number; readonly figures: number; readonly value: number };
  /** The columns of the other rows that have a value. */
  private readonly pairs: { readonly text: number; readonly value: number };

  constructor(private readonly rows: readonly Row[]) {
    const gauges = rows.filter(({ bar }) => bar);
    const pairs = rows.filter((row) => !row.bar && valueText(row));
    this.pointerWidth = rows.some(({ isSelected }) => isSelected) ? 1 : 0;
    this.markWidth = spaced(widest(rows.map(({ look }) => (look ? markOf(look) : ''))));
    this.gauges = {
      name: widest(gauges.map(({ text }) => text)),
      figures: widest(gauges.map(({ bar }) => gaugeText(bar!))),
      value: spaced(widest(gauges.map(valueText))),
    };
    this.pairs = {
      text: Math.max(0, ...pairs.map((row) => this.indentOf(row) + textWidth(row.text))),
      value: widest(pairs.map(valueText)),
    };
  }

  /** The width at which no row with a bar is cut short. */
  get gaugeWidth(): number {
    const { name, figures, value } = this.gauges;
    return figures && this.pointerWidth + this.markWidth + spaced(name) + spaced(BAR.usual) + figures + value;
  }

  /** The width at which nothing is wrapped. */
  get fullWidth(): number {
    const widths = this.rows.map(
      (row) => this.indentOf(row) + widest(`${row.text}\n${row.note ?? ''}`.split('\n')),
    );
    return Math.max(this.gaugeWidth, this.pairs.text + 2 + this.pairs.value, ...widths);
  }

  linesOf(row: Row, width: number, showsNote = true): Line[] {
    const indent = this.indentOf(row);
    const style = { ...TONES[row.tone ?? 'plain'], ...(row.isSelected && { bold: true }) };
    const room = width - indent;
    const body = row.bar ? [this.gaugeLine(row, row.bar, room, style)] : this.textLines(row, room, style);
    const note = showsNote && row.note ? wrapped(row.note, room) : [];
    const lines = [...body, ...note.map((text) => [{ text, style: DIM }])];
    return lines.map((line, index) => [...(index === 0 ? this.leadOf(row) : [gap(indent)]), ...line]);
  }

  private indentOf({ look }: Row): number {
    return this.pointerWidth + (look ? this.markWidth : 0);
  }

  private leadOf({ look, isSelected }: Row): Line {
    const pointer = { text: padEnd(isSelected ? '>' : '', this.pointerWidth), style: KEY_NAME };
    if (!look) return [pointer];
    return [
      pointer,
      { text: padEnd(markOf(look), this.markWidth), style: { color: look.color, bold: true } },
    ];
  }

  /** The bar gives way first, and then the name. The figures and the value always stay. */
  private gaugeLine(row: Row, bar: Gauge, width: number, style: Style): Line {
    const { gauges } = this;
    const value = valueText(row);
    const room = width - gauges.figures - gauges.value;
    const nameRoom = Math.max(SHORTEST_NAME, room - 1 - spaced(BAR.shortest));
    const nameWidth = Math.min(gauges.name, nameRoom, room - 1);
    const barWidth = clamp(room - spaced(nameWidth) - 1, 0, BAR.longest);
    return [
      { text: padEnd(shorten(row.text, nameWidth), spaced(nameWidth)), style },
      ...barOf(bar, barWidth),
      { text: gaugeText(bar).padStart(gauges.figures + Math.sign(barWidth)) },
      { text: value && ` ${value}`, style: DIM },
    ];
  }

  private textLines(row: Row, width: number, style: Style): Line[] {
    const { text } = row;
    const value = valueText(row);
    if (!value) return wrapped(text, width).map((line) => [{ text: line, style }]);
    const aligned = Math.min(this.pairs.text - this.indentOf(row) + 2, width - this.pairs.value);
    const needed = Math.min(textWidth(text) + 1, Math.max(width >> 1, width - textWidth(value)));
    const column = Math.max(aligned, needed);
    const [texts, values] = [wrapped(text, column - 1), wrapped(value, width - column)];
    return Array.from({ length: Math.max(texts.length, values.length) }, (_, index) => [
      { text: padEnd(texts[index] ?? '', column), style },
      { text: values[index] ?? '', style: row.tone === 'dim' ? DIM : { color: 'cyan' } },
    ]);
  }
}

/** The lines of each row of a panel, after those of its small map. */
export function panelBlocks({ rows, overview }: Panel, width: number, showsNotes = true): Line[][] {
  const layout = new RowLayout(rows);
  const blocks = rows.map((row) => layout.linesOf(row, width, showsNotes));
  return overview ? [overviewLines(overview, width), ...blocks] : blocks;
}

export function titleOf({ title, look }: Panel): string {
  return look ? `${markOf(look)} ${title}` : title;
}
