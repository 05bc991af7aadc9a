import { type Prefab, partOf, type Rules } from 'undercroft';
import { MAX_ITEM_COUNT, memoised, Status } from 'undercroft/kit';
import { Glyph, Hero, Item, Marker, Stack } from '../components/index.js';
import { Settings } from './sections.js';

/** Entity types by what files and commands call them. Keys are in upper case. */
export interface Catalog {
  /** In the order of party set-up. */
  readonly heroes: ReadonlyMap<string, Prefab>;
  /** What a dungeon file can place. */
  readonly placeable: ReadonlyMap<string, Prefab>;
  readonly items: ReadonlyMap<string, Prefab>;
  /** `items` with their other spellings, which only dungeon files may use. */
  readonly itemSpellings: ReadonlyMap<string, Prefab>;
}

export function letterOf(prefab: Prefab): string | undefined {
  if (partOf(prefab, Item) || partOf(prefab, Status)) return undefined;
  return (partOf(prefab, Marker) ?? partOf(prefab, Glyph))?.char.toUpperCase();
}

/** An item's code first, then its other spellings. */
export function codesOf(prefab: Prefab): string[] {
  const item = partOf(prefab, Item);
  return item?.code ? [item.code, ...item.aliases].map((code) => code.toUpperCase()) : [];
}

export const catalogOf = memoised((rules: Rules): Catalog => {
  const heroes = new Map<string, Prefab>();
  const placeable = new Map<string, Prefab>();
  const items = new Map<string, Prefab>();
  const itemSpellings = new Map<string, Prefab>();
  for (const prefab of rules.prefabs.values()) {
    if (prefab.name === Settings.in(rules).remains) continue;
    const letter = letterOf(prefab);
    const codes = codesOf(prefab);
    if (letter) (partOf(prefab, Hero) ? heroes : placeable).set(letter, prefab);
    if (codes[0]) items.set(codes[0], prefab);
    for (const code of codes) itemSpellings.set(code, prefab);
  }
  return { heroes, placeable, items, itemSpellings };
});

/** Without Stack every piece is an entity. */
const MAX_UNSTACKED_COUNT = 1000;

export function largestAmountOf(item: Prefab): number {
  return partOf(item, Stack) ? MAX_ITEM_COUNT : MAX_UNSTACKED_COUNT;
}
