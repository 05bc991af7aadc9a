import type { Action } from '../../game/scene/scene.js';
import { textWidth } from '../../text/width.js';
import type { Frame } from '../frame.js';
import { DIM, ERROR, KEY_NAME, type KeyHint } from '../widgets.js';
import { drawLines, type Line, textOf, wrapSpans } from './spans.js';

const MOST_STATUS_LINES = 4;

/** As many hints as fit. The last `kept` of them always stay. */
export function hintLine(hints: readonly KeyHint[], width: number, kept = 1): Line {
  const shown = [...hints];
  const lineOf = () =>
    shown.flatMap(([keys, effect]) => [
      { text: keys, style: KEY_NAME },
      { text: ` ${effect}  `, style: DIM },
    ]);
  while (shown.length > kept && textWidth(textOf(lineOf()).trimEnd()) > width) shown.splice(-kept - 1, 1);
  return lineOf();
}

/** The line that names Enter's action, with the action's forecast and warning. */
export function aimLine({ label, intent, preview, warning }: Action): Line {
  const summary = [label, preview].filter(Boolean).join(': ');
  const stop = summary === '' || /[.!?]$/.test(summary) ? '' : '.';
  return [
    { text: intent ? 'Enter ' : '', style: KEY_NAME },
    { text: summary && `${summary}${stop} `, style: { bold: intent !== undefined } },
    { text: warning ?? '', style: ERROR },
  ];
}

export function refusalLine(refusal: string): Line {
  return refusal ? [{ text: refusal, style: ERROR }] : [];
}

/** Draws a line on row `y`. A long line wraps upwards, over whatever is there. */
export function drawStatus(frame: Frame, y: number, status: Line): void {
  if (status.length === 0) return;
  const lines = wrapSpans(status, frame.width).slice(0, MOST_STATUS_LINES);
  const area = frame.part({ y: y + 1 - lines.length, height: lines.length });
  area.clear();
  drawLines(area, lines);
}

/** The two rows at the bottom of a page. */
export function drawFooter(frame: Frame, status: Line, hints: readonly KeyHint[], kept = 1): void {
  const last = frame.part({ y: frame.height - 1 });
  last.clear();
  drawLines(last, [hintLine(hints, frame.width, kept)]);
  drawStatus(frame, frame.height - 2, status);
}
