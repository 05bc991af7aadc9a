import { type Color, channelsOf, isColor, type NamedColor } from '../../../components/colors.js';

/** Each is bright enough to read on the floor and on a panel. */
export const TINTS: Readonly<Record<NamedColor, string>> = {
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

/** Any colour as `#rrggbb`. Code can store a text that is no colour, which shows as `default`. */
export function tintOf(color: Color): string {
  if (!isColor(color)) return TINTS.default;
  return color.startsWith('#') ? mix(color, color, 0) : TINTS[color as NamedColor];
}

/** `share` of the way from one hex colour to another, as `#rrggbb`. */
export function mix(from: string, to: string, share: number): string {
  const ends = channelsOf(to);
  const channels = channelsOf(from).map((start, index) => Math.round(start + (ends[index]! - start) * share));
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Whether dark text reads better than light text on a hex colour. */
export function isLight(color: string): boolean {
  const [red, green, blue] = channelsOf(color);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 140;
}

/** Lighter for a positive `amount`, and darker for a negative one. */
export function shade(color: string, amount: number): string {
  return mix(color, amount > 0 ? PAPER : INK, Math.abs(amount));
}

/** Whether a tile has no colour of its own. */
export function isNeutral(color: Color): boolean {
  return color === 'default' || color === 'gray';
}

/** A named colour only stains the stone, and a hex colour is meant exactly. */
export function stained(stone: string, color: Color, share: number): string {
  return isNeutral(color) ? stone : mix(stone, tintOf(color), color.startsWith('#') ? 1 : share);
}
