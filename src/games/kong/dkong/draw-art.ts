import type { Color } from '../../../components/colors.js';
import type { Frame } from '../../../ui/frame.js';

export interface Art {
  readonly lines: readonly string[];
  readonly color: Color;
}

/** `drawing` starts with a line break, so that its first line can be written under the others. */
export function art(color: Color, drawing: string): Art {
  return { color, lines: drawing.split('\n').slice(1) };
}

/** Draws the picture, centred as a block. Returns the row after the picture. */
export function drawArt(frame: Frame, top: number, { lines, color }: Art): number {
  const left = (frame.width - Math.max(...lines.map((line) => line.length))) >> 1;
  lines.forEach((line, row) => void frame.text(left, top + row, line, { color, bold: true }));
  return top + lines.length;
}
