import type { Color } from '../../../components/appearance.js';

/** Each is bright enough to read on the floor and on a panel. */
export const TINTS: Readonly<Record<Color, string>> = {
  default: '#e6dcc6',
  red: '#f4695c',
  green: '#86d36a',
  yellow: '#f0bd54',
  blue: '#6fa8ff',
  magenta: '#d98af2',
  cyan: '#62d9dc',
  white: '#f4f2ec',
  gray: '#aeb0ba',
};

export const INK = '#0d0b10';
export const PAPER = '#ffffff';
export const GOLD = '#f5c869';
export const ALLY = '#7cc8ff';
export const HARM = '#ff5d52';
export const HEALING = '#72dd7c';

export const SANS = '-apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif';
export const MONO = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** `share` of the way from one `#rrggbb` to another. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const channelOf = (color: string) => Number.parseInt(color.slice(start, start + 2), 16);
    const value = Math.round(channelOf(from) + (channelOf(to) - channelOf(from)) * share);
    return value.toString(16).padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

/** Lighter for a positive `amount`, and darker for a negative one. */
export function shade(color: string, amount: number): string {
  return mix(color, amount > 0 ? PAPER : INK, Math.abs(amount));
}

/** Stone keeps its own colour unless the tile has a real one. */
export function stained(stone: string, color: Color, share: number): string {
  return color === 'default' || color === 'gray' ? stone : mix(stone, TINTS[color], share);
}
