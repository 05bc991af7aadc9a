import { createScanner, type Node } from 'jsonc-parser';
import { type Edits, insertion } from 'undercroft/kit';
import { plainKey } from './fields.js';

// jsonc-parser's own `modify` lays out whole lines anew. These keep a file's layout and its comments.

const endOf = (node: Node) => node.offset + node.length;

/** An object's property under any spelling of one of these names. */
function propertyOf({ children = [] }: Node, ...names: readonly string[]): Node | undefined {
  const wanted = names.map(plainKey);
  return children.find((property) => wanted.includes(plainKey(String(property.children?.[0]?.value))));
}

export function nodeIn(object: Node, ...names: readonly string[]): Node | undefined {
  return propertyOf(object, ...names)?.children?.[1];
}

/** Sets a property to some JSON, or removes the property if there is no JSON. A new property gets the first name. */
export function setting(text: string, object: Node, names: readonly string[], json?: string): Edits {
  const property = propertyOf(object, ...names);
  if (json === undefined) return property ? removing(text, property) : [];
  return property
    ? replacing(property.children![1]!, json)
    : appending(text, object, `"${names[0]}": ${json}`);
}

export function replacing(node: Node, insert: string): Edits {
  return [{ from: node.offset, to: endOf(node), insert }];
}

/** The blanks before a node. */
function gapBefore(text: string, { offset }: Node): string {
  let start = offset;
  while (/\s/.test(text[start - 1] ?? '')) start--;
  return text.slice(start, offset);
}

/** Adds an element to a list, or a property to an object, spaced as the last one is. */
export function appending(text: string, parent: Node, written: string): Edits {
  const last = parent.children?.at(-1);
  if (!last) return [insertion(parent.offset + 1, written)];
  return [insertion(endOf(last), `,${gapBefore(text, last)}${written}`)];
}

/** Takes out an element or a property, with its comma. */
export function removing(text: string, node: Node): Edits {
  const siblings = node.parent!.children!;
  const previous = siblings[siblings.indexOf(node) - 1];
  const comma = commaAfter(text, node) ?? (previous && commaAfter(text, previous));
  const start = node.offset - gapBefore(text, node).length;
  // The line break that ends a comment must stay.
  const from = /[,[{]/.test(text[start - 1]!) ? start : node.offset;
  const commas = comma === undefined ? [] : [{ from: comma, to: comma + 1, insert: '' }];
  return [{ from, to: endOf(node), insert: '' }, ...commas].sort((a, b) => a.from - b.from);
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** An object with these properties, in the layout and the order of a model. */
export function objectLike(text: string, model: Node | undefined, values: Record<string, unknown>): string {
  const properties = model?.children ?? [];
  const [first, second] = properties;
  const order = properties.map(({ children }) => children![0]!.value);
  const colon = first ? text.slice(endOf(first.children![0]!), first.children![1]!.offset) : ': ';
  const written = Object.entries(values)
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    .map(
      ([key, value]) =>
        JSON.stringify(key) + (/^\s*:\s*$/.test(colon) ? colon : ': ') + JSON.stringify(value),
    );
  const opening = first ? gapBefore(text, first) : '';
  const closing = model ? gapBefore(text, { ...model, offset: endOf(model) - 1 }) : '';
  return `{${opening}${written.join(`,${second ? gapBefore(text, second) : ' '}`)}${closing}}`;
}
