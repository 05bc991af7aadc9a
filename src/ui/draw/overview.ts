import type { Point } from '../../engine/grid/geometry.js';
import type { Overview, PlaceState } from '../../game/scene/scene.js';
import { padEnd } from '../../text/width.js';
import { Frame, type Style } from '../frame.js';
import { DIM, scrollStart } from '../widgets.js';
import { type Line, shorten, widest } from './spans.js';

const LONGEST_LABEL = 8;
/** The rows of places that are shown, centred on the player's place. */
const MOST_ROWS = 5;

const PLACES: Readonly<Record<PlaceState, { readonly ends: string; readonly style: Style }>> = {
  here: { ends: '<>', style: { color: 'cyan', bold: true, inverse: true } },
  visited: { ends: '[]', style: {} },
  unvisited: { ends: '()', style: DIM },
};

/** Places in brackets, with lines for the ways between them. A large map is cut to the part around `here`. */
export function overviewLines({ places, links }: Overview, width: number): Line[] {
  const here = places.find(({ state }) => state === 'here') ?? places[0];
  if (!here) return [];
  const labelWidth = Math.min(LONGEST_LABEL, widest(places.map(({ label }) => label)));
  const pitch = labelWidth + 3;
  const windowOn = (axis: keyof Point, most: number) => {
    const values = places.map(({ at }) => at[axis]);
    const least = Math.min(...values);
    const total = Math.max(...values) - least + 1;
    return { first: least + scrollStart(here.at[axis] - least, most, total), count: Math.min(most, total) };
  };
  const columns = windowOn('x', Math.max(1, Math.floor((width + 1) / pitch)));
  const rows = windowOn('y', MOST_ROWS);
  const frame = Frame.blank(columns.count * pitch - 1, 2 * rows.count - 1);
  const cornerOf = ({ x, y }: Point) => ({ x: (x - columns.first) * pitch, y: 2 * (y - rows.first) });

  for (const ends of links) {
    const [from, to] = ends.map((index) => places[index] && cornerOf(places[index].at));
    if (from && to) drawLink(frame.part({ x: (labelWidth + 1) >> 1 }), from, to);
  }
  for (const { at, label, state } of places) {
    const { ends, style } = PLACES[state];
    const { x, y } = cornerOf(at);
    frame.text(x, y, ends[0] + padEnd(shorten(label, labelWidth), labelWidth) + ends[1], style);
  }
  return Array.from({ length: frame.height }, (_, y) =>
    Array.from({ length: frame.width }, (_, x) => frame.cell(x, y)),
  );
}

/** Across and then down, if the two are not in line. */
function drawLink(frame: Frame, one: Point, other: Point): void {
  const [upper, lower] = one.y <= other.y ? [one, other] : [other, one];
  frame.text(Math.min(upper.x, lower.x), upper.y, '─'.repeat(Math.abs(upper.x - lower.x)), DIM);
  for (let y = upper.y + 1; y < lower.y; y++) frame.text(lower.x, y, '│', DIM);
  if (upper.x !== lower.x && upper.y !== lower.y) {
    frame.text(lower.x, upper.y, upper.x < lower.x ? '┐' : '┌', DIM);
  }
}
