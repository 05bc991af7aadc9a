import type { Gauge, Look, Tone } from '../../game/scene/scene.js';
import { printableLine } from '../../text/printable.js';
import { graphemes, graphemeWidth, textWidth } from '../../text/width.js';
import type { Frame, Style } from '../frame.js';
import { gaugeLevel } from '../row-value.js';
import { DIM, HEADING } from '../widgets.js';

export interface Span {
  readonly text: string;
  readonly style?: Style | undefined;
}

/** One line of styled text. It can be measured before it is drawn. */
export type Line = readonly Span[];

export const TONES: Readonly<Record<Tone, Style>> = {
  plain: {},
  dim: DIM,
  heading: HEADING,
  good: { color: 'green' },
  bad: { color: 'red' },
  warning: { color: 'yellow' },
  story: { color: 'cyan' },
  loot: { color: 'yellow' },
  magic: { color: 'magenta' },
};

export function markOf({ char, badge = '' }: Look): string {
  return char + badge;
}

export function gap(width: number): Span {
  return { text: ' '.repeat(Math.max(0, width)) };
}

export function textOf(line: Line): string {
  return line.map(({ text }) => text).join('');
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);
}

/** Cuts text that is too wide, and marks the cut. */
export function shorten(text: string, width: number): string {
  const line = printableLine(text);
  if (textWidth(line) <= width) return line;
  let kept = '';
  let used = 1;
  for (const character of graphemes(line)) {
    used += graphemeWidth(character);
    if (used > width) break;
    kept += character;
  }
  return width > 0 ? `${kept}…` : '';
}

/** A bar that turns from green through yellow to red. Anything above 0 shows. */
export function barOf(gauge: Gauge, width: number): Line {
  const { share, tone } = gaugeLevel(gauge);
  const filled = Math.ceil(share * width);
  return [
    { text: '█'.repeat(filled), style: TONES[tone] },
    { text: '░'.repeat(width - filled), style: DIM },
  ];
}

export function drawLines(frame: Frame, lines: readonly Line[]): void {
  for (const [y, line] of lines.slice(0, frame.height).entries()) {
    let x = 0;
    for (const { text, style } of line) x = frame.text(x, y, text, style);
  }
}

/** Breaks a line at its spaces, and keeps the styles. */
export function wrapSpans(line: Line, width: number): Line[] {
  const lines: Span[][] = [[]];
  let used = 0;
  for (const { text, style } of line) {
    for (const word of printableLine(text).split(/(?<= )/)) {
      if (used > 0 && used + textWidth(word.trimEnd()) > width) {
        lines.push([]);
        used = 0;
      }
      lines.at(-1)!.push({ text: word, style });
      used += textWidth(word);
    }
  }
  return lines;
}
