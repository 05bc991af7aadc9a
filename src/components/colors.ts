import { type FieldOptions, type FieldType, field } from '../engine/ecs/field.js';

/** The colours that have a name. Every terminal can show them. */
export const COLORS = [
  'default',
  'red',
  'green',
  'yellow',
  'blue',
  'magenta',
  'cyan',
  'white',
  'gray',
] as const;

/** One of the nine colours that have a name. */
export type NamedColor = (typeof COLORS)[number];

/** A colour's name, or any colour as `#rgb` or `#rrggbb`. A terminal shows the nearest named colour. */
export type Color = NamedColor | `#${string}`;

export const HEX_COLOR = /#(?:[\da-fA-F]{3}){1,2}/;

const NAMES: ReadonlySet<string> = new Set(COLORS);
const ANY_COLOR = new RegExp(`^(?:${COLORS.join('|')}|${HEX_COLOR.source})$`);
/** Around the colour wheel, a sixth of a turn apart. */
const HUES: readonly NamedColor[] = ['red', 'yellow', 'green', 'cyan', 'blue', 'magenta'];
/** A colour with less saturation than this counts as white or gray. */
const LEAST_SATURATION = 0.2;
const DARKEST_WHITE = 190;

/** Declares a field that holds a `Color`. */
export function colorField(options: FieldOptions<Color>): FieldType<Color> {
  const expects = "a colour's name, or its hex digits in quotes as in '#ffcc00'";
  return field.text({ ...options, pattern: ANY_COLOR, expects, examples: COLORS }) as FieldType<Color>;
}

export function isColor(text: string): text is Color {
  return NAMES.has(text) || ANY_COLOR.test(text);
}

/** The red, green and blue of `#rgb` or `#rrggbb`, each from 0 to 255. */
export function channelsOf(hex: string): [number, number, number] {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  const channelAt = (start: number) => Number.parseInt(digits.slice(start, start + 2), 16);
  return [channelAt(1), channelAt(3), channelAt(5)];
}

/** Goes by hue and ignores darkness, so that the result can be read on a dark terminal and on a light terminal. */
export function nearestNamedColor(color: Color): NamedColor {
  if (!isColor(color)) return 'default';
  if (!color.startsWith('#')) return color as NamedColor;
  const [red, green, blue] = channelsOf(color);
  const brightest = Math.max(red, green, blue);
  const chroma = brightest - Math.min(red, green, blue);
  if (chroma <= LEAST_SATURATION * brightest) return brightest >= DARKEST_WHITE ? 'white' : 'gray';
  const turns = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) / (2 * Math.PI);
  return HUES.at(Math.round(turns * HUES.length))!;
}
