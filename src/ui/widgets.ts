import type { Point } from '../engine/grid/geometry.js';
import type { Frame, Style } from './frame.js';
import type { Key } from './screen.js';

export const DIM: Style = { color: 'gray' };
export const HEADING: Style = { color: 'yellow', bold: true };
export const KEY_NAME: Style = { color: 'cyan', bold: true };
export const SELECTED: Style = { inverse: true };
export const ERROR: Style = { color: 'red', bold: true };

export const ARROWS: ReadonlyMap<Key, Point> = new Map([
  ['up', { x: 0, y: -1 }],
  ['right', { x: 1, y: 0 }],
  ['down', { x: 0, y: 1 }],
  ['left', { x: -1, y: 0 }],
]);

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** Clears a frame and draws a border with a title. Returns the inside, less a column's margin each side. */
export function panel(frame: Frame, title: string): Frame {
  const across = '─'.repeat(Math.max(0, frame.width - 2));
  frame.clear();
  frame.text(0, 0, `┌${across}┐`, DIM);
  for (let y = 1; y < frame.height - 1; y++) {
    frame.text(0, y, '│', DIM);
    frame.text(frame.width - 1, y, '│', DIM);
  }
  frame.text(0, frame.height - 1, `└${across}┘`, DIM);
  if (title !== '') frame.part({ x: 1, width: frame.width - 2 }).text(0, 0, ` ${title} `, HEADING);
  return frame.part({ x: 2, y: 1, width: frame.width - 4, height: frame.height - 2 });
}

/** A panel in the middle of the frame, for an inside of the given size or as much of it as fits. */
export function popUp(frame: Frame, title: string, width: number, height: number): Frame {
  const size = { width: Math.min(width + 4, frame.width), height: Math.min(height + 2, frame.height) };
  const corner = { x: (frame.width - size.width) >> 1, y: (frame.height - size.height) >> 1 };
  return panel(frame.part({ ...corner, ...size }), title);
}

export type KeyHint = readonly [keys: string, effect: string];

/** A pop-up that lists keys and what they do. */
export function keyTable(frame: Frame, title: string, hints: readonly KeyHint[]): void {
  const keysWidth = Math.max(...hints.map(([keys]) => keys.length)) + 2;
  const inside = popUp(
    frame,
    title,
    keysWidth + Math.max(...hints.map(([, effect]) => effect.length)),
    hints.length,
  );
  hints.forEach(([keys, effect], y) => {
    inside.text(0, y, keys, KEY_NAME);
    inside.text(keysWidth, y, effect);
  });
}

/** The first of `shown` places out of `total` that keeps `focus` as near the middle as the ends allow. */
export function scrollStart(focus: number, shown: number, total: number): number {
  return clamp(focus - (shown >> 1), 0, Math.max(0, total - shown));
}
