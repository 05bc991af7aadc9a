import { LIMITS } from '../limits.js';
import type { Problems } from '../problems.js';
import type { Location, SourceFile } from '../source.js';

/** Parsed YAML or JSON in which each part knows where it was written. */
export type Tree = Scalar | Sequence | Mapping;

/** A single value in a `Tree`, such as a number or a text. */
export interface Scalar {
  readonly kind: 'scalar';
  readonly at: Location;
  /** `null` removes what an earlier layer set; a value left blank is `''`. */
  readonly value: unknown;
}

/** A list in a `Tree`. */
export interface Sequence {
  readonly kind: 'sequence';
  readonly at: Location;
  readonly items: readonly Tree[];
}

/** A value in a mapping, with the place of its key. */
export interface Entry {
  readonly keyAt: Location;
  readonly value: Tree;
}

/** Named values in a `Tree`. */
export interface Mapping {
  readonly kind: 'mapping';
  readonly at: Location;
  readonly entries: ReadonlyMap<string, Entry>;
}

/** The keys and indexes that lead to a value in a `Tree`. */
export type Path = readonly (string | number)[];

export type OverrideListener = (path: Path, earlier: Entry, later: Entry) => void;

/** The message for a file that nests deeper than the limit. */
export const TOO_DEEP = `this nests deeper than the limit of ${LIMITS.nesting}`;

/** A parser throws this to stop reading a file, where going on would be guesswork or cost too much. */
export class Unreadable extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

/** Runs a parser. If the parser throws an `Unreadable`, that is reported to `problems`. */
export function readOrReport(
  file: SourceFile,
  problems: Problems,
  read: () => Tree | undefined,
): Tree | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    problems.error({ file, offset: error.offset }, error.message);
    return undefined;
  }
}

interface Extent {
  /** How many values the tree has when written out. A long text counts as several. */
  readonly size: number;
  /** How many levels lie below the tree's root. */
  readonly height: number;
}

const CHARACTERS_PER_VALUE = 32;

// Aliases and heirs share subtrees, so a small file can stand for a tree that is too large to walk.
const extents = new WeakMap<Tree, Extent>();

export function extentOf(tree: Tree): Extent {
  if (tree.kind === 'scalar') return { size: 1 + extraValuesIn(String(tree.value)), height: 0 };
  const known = extents.get(tree);
  if (known) return known;
  const extent = { size: 1, height: 0 };
  const add = (child: Tree, key = '') => {
    const { size, height } = extentOf(child);
    extent.size += size + extraValuesIn(key);
    extent.height = Math.max(extent.height, height + 1);
  };
  if (tree.kind === 'sequence') for (const item of tree.items) add(item);
  else for (const [key, { value }] of tree.entries) add(value, key);
  extents.set(tree, extent);
  return extent;
}

function extraValuesIn(text: string): number {
  return Math.floor(text.length / CHARACTERS_PER_VALUE);
}

export function emptyMapping(at: Location): Mapping {
  return { kind: 'mapping', at, entries: new Map() };
}

export function isRemoval(tree: Tree): boolean {
  return tree.kind === 'scalar' && tree.value === null;
}

/** The one merge rule: mappings merge key by key, and anything else, lists included, is replaced. */
export function merge(
  earlier: Mapping,
  later: Mapping,
  onOverride?: OverrideListener,
  path: Path = [],
): Mapping {
  const entries = new Map(earlier.entries);
  for (const [key, entry] of later.entries) {
    const old = entries.get(key);
    if (old?.value.kind === 'mapping' && entry.value.kind === 'mapping') {
      entries.set(key, { ...entry, value: merge(old.value, entry.value, onOverride, [...path, key]) });
    } else {
      if (old) onOverride?.([...path, key], old, entry);
      entries.set(key, entry);
    }
  }
  return { ...later, entries };
}

/** The plain data, without what has been removed. */
export function plainValue(tree: Tree): unknown {
  if (tree.kind === 'scalar') return tree.value;
  if (tree.kind === 'sequence') return tree.items.map(plainValue);
  const kept = [...tree.entries].filter(([, entry]) => !isRemoval(entry.value));
  return Object.fromEntries(kept.map(([key, entry]) => [key, plainValue(entry.value)]));
}

/** The entry at a path, or the last one on the way there. `whole` tells which. */
export function follow(start: Entry, path: Path): Entry & { readonly whole: boolean } {
  let entry = start;
  for (const key of path) {
    const next = childOf(entry.value, key);
    if (!next) return { ...entry, whole: false };
    entry = next;
  }
  return { ...entry, whole: true };
}

function childOf(tree: Tree, key: string | number): Entry | undefined {
  if (tree.kind === 'mapping') return tree.entries.get(String(key));
  const item = tree.kind === 'sequence' ? tree.items[Number(key)] : undefined;
  return item && { keyAt: item.at, value: item };
}
