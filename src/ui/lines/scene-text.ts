import type { Size } from '../../engine/grid/generate/floor-plan.js';
import { tileOn } from '../../game/scene/board.js';
import type { Board, LogLine, Panel, Row, Scene } from '../../game/scene/scene.js';
import { printable } from '../../text/printable.js';
import { padEnd } from '../../text/width.js';
import { markWidthOf, rulerLabel, topFigures } from '../draw/cells.js';
import { overviewLines } from '../draw/overview.js';
import { titleOf } from '../draw/rows.js';
import { markOf, textOf } from '../draw/spans.js';
import { Frame } from '../frame.js';
import { gaugeText, valueText } from '../row-value.js';
import { scrollStart } from '../widgets.js';

const LINE_WIDTH = 80;
/** What is printed of a large map after each command, in characters. */
const PROMPT_VIEW: Size = { width: LINE_WIDTH, height: 25 };

/** A board as plain characters. A board that is larger than `room` is cut around its centre. */
export function boardAsText(board: Board, room?: Size): string {
  const { bounds, centre, hasRulers } = board;
  const pitch = board.perspective === 'side' ? 1 : markWidthOf(board) + 1;
  const margin = { x: hasRulers ? String(bounds.top + bounds.height).length + 1 : 0, y: hasRulers ? 1 : 0 };
  const columns = room ? Math.min(bounds.width, Math.floor((room.width - margin.x) / pitch)) : bounds.width;
  const rows = Math.min(bounds.height, room?.height ?? bounds.height);
  const left = bounds.left + scrollStart(centre.x - bounds.left, columns, bounds.width);
  const top = bounds.top + scrollStart(centre.y - bounds.top, rows, bounds.height);

  const frame = Frame.blank(margin.x + columns * pitch, margin.y + rows);
  const map = frame.part(margin);
  const figureAt = topFigures(board);
  for (let y = 0; y < rows; y++) {
    if (hasRulers) frame.text(0, y + 1, rulerLabel(board, 'y', top + y).padStart(margin.x - 1));
    for (let x = 0; x < columns; x++) {
      const cell = { x: left + x, y: top + y };
      const look = figureAt(cell) ?? tileOn(board, cell);
      if (look) map.text(x * pitch, y, padEnd(markOf(look), pitch));
      if (hasRulers && y === 0) frame.text(margin.x + x * pitch, 0, rulerLabel(board, 'x', cell.x));
    }
  }
  for (const { at, text } of board.labels ?? []) map.text((at.x - left) * pitch, at.y - top, text);
  for (const { at, ...look } of board.labels ? board.figures : []) {
    map.text((at.x - left) * pitch, at.y - top, markOf(look));
  }
  return `${frame}\n`;
}

function rowAsText(row: Row): string {
  const { text, look, bar, note } = row;
  const name = look ? `${markOf(look)} ${text}` : text;
  const figures = [bar && gaugeText(bar), valueText(row)].filter(Boolean).join(', ');
  return `${name}${figures && `: ${figures}`}${note ? ` (${note})` : ''}`;
}

export function panelAsText(panel: Panel): string {
  const map = panel.overview ? overviewLines(panel.overview, LINE_WIDTH - 2).map(textOf) : [];
  const lines = [...map, ...panel.rows.map(rowAsText)].map((line) => `  ${line}`.trimEnd());
  return printable(`${[titleOf(panel), ...lines].join('\n')}\n`);
}

export function logAsText(lines: readonly LogLine[]): string {
  return lines.map(({ text }) => `${printable(text)}\n`).join('');
}

/** The board under its title, and then the panels or the ending. */
export function sceneAsText({ board, panels, ending }: Scene): string {
  const below = [...panels, ...(ending ? [ending] : [])].map(panelAsText);
  return [`${printable(board.title)}\n`, boardAsText(board, PROMPT_VIEW), ...below].join('');
}
