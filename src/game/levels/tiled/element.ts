import type { Location } from '../../../content/source.js';
import { listOf, quote } from '../../../text/words.js';

/** A mistake after which the rest of a map cannot be read. */
export class MapError extends Error {
  constructor(
    readonly at: Location,
    message: string,
  ) {
    super(message);
  }
}

const LARGEST_NUMBER = 2 ** 32 - 1;

/** A part of one of Tiled's files, in the shape that XML gives it. JSON is brought into the same shape. */
export class Element {
  constructor(
    readonly tag: string,
    readonly at: Location,
    private readonly attributes: Readonly<Record<string, unknown>>,
    readonly children: readonly Element[] = [],
    /** The text between the tags, or the numbers of a JSON layer. */
    readonly content: string | readonly unknown[] = '',
    private readonly offsetOf: (attribute: string) => number | undefined = () => undefined,
  ) {}

  child(tag: string): Element | undefined {
    return this.children.find((child) => child.tag === tag);
  }

  all(tag: string): Element[] {
    return this.children.filter((child) => child.tag === tag);
  }

  /** Where an attribute is written or, if it is left out, where the element begins. */
  placeOf(attribute: string): Location {
    return { file: this.at.file, offset: this.offsetOf(attribute) ?? this.at.offset };
  }

  has(attribute: string): boolean {
    return this.value(attribute) !== undefined;
  }

  value(attribute: string): unknown {
    return this.attributes[attribute] ?? undefined;
  }

  text(attribute: string): string {
    return String(this.value(attribute) ?? '');
  }

  /** Without a `fallback`, the attribute must be given. */
  number(attribute: string, fallback?: number): number {
    if (!this.has(attribute)) return fallback ?? this.refuse(attribute, 'is missing');
    const text = this.text(attribute);
    const number = text.trim() === '' ? Number.NaN : Number(text);
    if (Number.isNaN(number)) this.refuse(attribute, `must be a number, not ${quote(text)}`);
    if (Math.abs(number) > LARGEST_NUMBER) this.refuse(attribute, 'is too large');
    return number;
  }

  integer(attribute: string, { min = 0, fallback }: { min?: number; fallback?: number } = {}): number {
    if (!this.has(attribute) && fallback !== undefined) return fallback;
    const number = this.number(attribute);
    if (!Number.isInteger(number)) this.refuse(attribute, `must be a whole number, not ${number}`);
    if (number < min) this.refuse(attribute, `must be at least ${min}, not ${number}`);
    return number;
  }

  flag(attribute: string, fallback = false): boolean {
    return this.has(attribute) ? !['0', 'false'].includes(this.text(attribute)) : fallback;
  }

  /** One of `options`, of which the first is the default. */
  choice<const T extends string>(attribute: string, options: readonly [T, ...T[]]): T {
    const text = this.text(attribute) || options[0];
    const found = options.find((option) => option === text);
    return found ?? this.refuse(attribute, `cannot be ${quote(text)}; expected ${listOf(options, 'or')}`);
  }

  /** Tiled's `#AARRGGBB` or `RRGGBB`, as a CSS colour. */
  color(attribute: string): string | undefined {
    const text = this.text(attribute);
    if (text === '') return undefined;
    const [, alpha = '', rgb] = text.match(/^#?([\da-f]{2})?([\da-f]{6})$/i) ?? [];
    if (rgb === undefined) this.refuse(attribute, `must be a colour such as #ff8800, not ${quote(text)}`);
    return `#${rgb}${alpha}`.toLowerCase().replace(/(?<=^.{7})ff$/, '');
  }

  refuse(attribute: string, mistake: string): never {
    throw new MapError(this.placeOf(attribute), `the ${this.tag}'s ${quote(attribute)} ${mistake}`);
  }
}
