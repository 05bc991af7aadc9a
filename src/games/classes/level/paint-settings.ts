import { type Prefab, partOf } from 'undercroft';
import { type Amount, brushFor, type Edits, editsBetween, type Setting, type TextEdit } from 'undercroft/kit';
import { Container, Door, Enemy, Lock } from '../rules/components/index.js';
import { OUTSIDE } from '../rules/components/places.js';
import { type Catalog, codesOf } from '../rules/content/catalog.js';
import type { EntityNode } from './syntax.js';

/** Where an entity's text ends, before any blanks and its `;`. */
export function endOf(text: string, { letter }: EntityNode): number {
  const [written] = text.slice(letter.at).match(/^[^;\n]*/)!;
  return letter.at + written.trimEnd().length;
}

export function removalOf(text: string, node: EntityNode): TextEdit {
  const end = endOf(text, node);
  const [separator = ''] = text.slice(end).match(/^[ \t]*;[ \t]*/) ?? [];
  return { from: node.letter.at, to: end + separator.length, insert: '' };
}

/** What an entity's parameters mean, as the painter offers them. */
export function settingsOf(
  text: string,
  node: EntityNode,
  prefab: Prefab,
  catalog: Catalog,
  roomIds: readonly number[],
): Setting[] {
  const words = node.parameters.map((token) => token.text);
  const write = (parameters: readonly string[]): Edits => {
    const [column] = text.slice(node.column.at).match(/^[+-]?\d+/)!;
    const start = node.column.at + column.length;
    const wanted = parameters.length > 0 ? `:${parameters.join(',')}` : '';
    return editsBetween(text.slice(start, endOf(text, node)), wanted, start);
  };
  const only = { value: words[0] ?? '', set: (value: string) => write([value]) };
  if (partOf(prefab, Door)) {
    const rooms = roomIds.map((id) => ({ id: String(id), label: `Room ${id}` }));
    const choices = [{ id: String(OUTSIDE), label: 'The way out' }, ...rooms];
    return [{ ...only, kind: 'choice', label: 'Leads to', choices }];
  }
  if (partOf(prefab, Enemy)) return [{ ...only, kind: 'number', label: 'Number' }];
  if (!partOf(prefab, Container)) return [];

  const lock = /^[+-]?\d+$/.test(only.value) ? [only.value] : [];
  const items = words.slice(lock.length);
  const contents: Setting = {
    kind: 'amounts',
    label: 'Contents',
    value: amountsIn(items, catalog),
    choices: [...catalog.items].map(([code, item]) => brushFor(code, item)),
    set: (amounts) => write([...lock, ...amounts.flatMap(({ id, count }) => [id, String(count)])]),
  };
  if (!partOf(prefab, Lock)) return [contents];
  const set = (value: string) => write([value, ...items]);
  return [{ kind: 'number', label: 'Roll to unlock', value: lock[0] ?? '', set }, contents];
}

function amountsIn(words: readonly string[], { itemSpellings }: Catalog): Amount[] {
  const isCount = (word = '') => /^[+-]?\d+$/.test(word);
  return words.flatMap((word, index) => {
    if (isCount(word)) return [];
    const item = itemSpellings.get(word.toUpperCase());
    const count = isCount(words[index + 1]) ? Number(words[index + 1]) : 1;
    return { id: item ? codesOf(item)[0]! : word, count };
  });
}
