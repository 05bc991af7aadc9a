import type { ComponentSchema, Field } from './component.js';
import type { FieldType } from './field.js';
import type { Run } from './storage/row-set.js';
import type { World } from './world.js';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

function mix(hash: number, text: string): number {
  let mixed = hash;
  for (let index = 0; index < text.length; index++) {
    mixed = Math.imul(mixed ^ text.charCodeAt(index), FNV_PRIME);
  }
  return mixed;
}

function toHex(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** FNV-1a: it tells states apart, and is no defence against forgery. */
export function hashText(text: string): string {
  return toHex(mix(FNV_OFFSET, text));
}

function canonical(value: unknown, type: FieldType): string {
  if (type.kind === 'int') return String(value);
  if (type.kind === 'list') return `[${(value as unknown[]).map((item) => canonical(item, type.of)).join()}]`;
  if (type.kind !== 'record') return JSON.stringify(value);
  const values = value as Record<string, unknown>;
  const names = Object.keys(type.fields).sort();
  return `{${names.map((name) => canonicalField(name, values[name], type.fields[name]!)).join('')}}`;
}

/** Fields go by name and are left out at their default, so a field added later changes no hash. */
function canonicalField(name: string, value: unknown, type: FieldType): string {
  if (value === undefined) return '';
  // To be given is not the same as to be absent, even at the default.
  if (type.optional) return `${name}=${canonical(value, type)};`;
  if (value === type.default) return '';
  const written = canonical(value, type);
  return written === canonical(type.default, type) ? '' : `${name}=${written};`;
}

function hashEntities(world: World): string {
  const { serials } = world.rows;
  let hash = mix(FNV_OFFSET, `${serials.next};`);
  for (const entity of serials.all()) hash = mix(mix(mix(hash, String(entity)), world.typeOf(entity)), ';');
  return toHex(hash);
}

/** Each entity that has a component, followed by its values. */
type Contents = readonly unknown[];

function contentsOf({ rows, columns }: World, runs: readonly Run[], fields: readonly Field[]): Contents {
  const { byRow } = rows.serials;
  const stores = fields.map((field) => columns.of(field));
  const contents: unknown[] = [];
  for (const { start, end } of runs) {
    for (let row = start; row < end; row++) {
      contents.push(byRow[row]);
      for (let index = 0; index < stores.length; index++) contents.push(stores[index]!.read(row));
    }
  }
  return contents;
}

function areEqual(one: Contents, other: Contents): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

function hashComponent(contents: Contents, fields: readonly Field[]): string {
  const stride = fields.length + 1;
  // Neighbours mostly have the same values, so each field's text is kept until they differ.
  const texts: string[] = [];
  let hash = FNV_OFFSET;
  for (let start = 0; start < contents.length; start += stride) {
    hash = mix(mix(hash, String(contents[start])), '{');
    for (let index = 0; index < fields.length; index++) {
      const at = start + 1 + index;
      const { name, type } = fields[index]!;
      if (start === 0 || contents[at] !== contents[at - stride])
        texts[index] = canonicalField(name, contents[at], type);
      hash = mix(hash, texts[index]!);
    }
    hash = mix(hash, '}');
  }
  return toHex(hash);
}

/** What `hashParts` has last found of each component. Most do not change in a step, and need no hashing again. */
export type HashCache = Map<ComponentSchema, { readonly contents: Contents; readonly hash: string }>;

function hashOf(world: World, schema: ComponentSchema, runs: readonly Run[], cache?: HashCache): string {
  const fields = schema.fields.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const contents = contentsOf(world, runs, fields);
  const last = cache?.get(schema);
  if (last && areEqual(last.contents, contents)) return last.hash;
  const hash = hashComponent(contents, fields);
  cache?.set(schema, { contents, hash });
  return hash;
}

/** A hash for each component in use, and for `(entities)`, `(grid)` and `(random)`. */
export function hashParts(world: World, cache?: HashCache): Record<string, string> {
  const { rows, grid } = world;
  const walls = grid.wallCells.toSorted((a, b) => a - b);
  const hashes: [string, string][] = [
    ['(random)', hashText(world.random.state().join())],
    ['(grid)', hashText([grid.left, grid.top, grid.width, grid.height, walls].join())],
    ['(entities)', hashEntities(world)],
  ];
  for (const [schema, runs] of rows.runsBySchema())
    hashes.push([schema.name, hashOf(world, schema, runs, cache)]);
  return Object.fromEntries(hashes.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** One short string that is equal for equal states. */
export function hashWorld(world: World): string {
  return hashText(JSON.stringify(hashParts(world)));
}
