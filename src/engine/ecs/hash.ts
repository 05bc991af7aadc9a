import type { FieldType } from './field.js';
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

/** Fields go by name and are left out at their default, so a field added later changes no hash. */
function canonical(value: unknown, type: FieldType): string {
  if (type.kind === 'list') return `[${(value as unknown[]).map((item) => canonical(item, type.of)).join()}]`;
  if (type.kind !== 'record') return JSON.stringify(value);
  return canonicalFields(value as Record<string, unknown>, type.fields);
}

function canonicalFields(
  values: Record<string, unknown>,
  types: Readonly<Record<string, FieldType>>,
): string {
  let text = '';
  for (const name of Object.keys(types).sort()) {
    const type = types[name]!;
    if (type.optional && values[name] !== undefined) {
      // To be given is not the same as to be absent, even at the default.
      text += `${name}=${canonical(values[name], type)};`;
      continue;
    }
    const value = values[name] ?? type.default;
    if (value === type.default) continue;
    const written = canonical(value, type);
    if (written !== canonical(type.default, type)) text += `${name}=${written};`;
  }
  return `{${text}}`;
}

/** A hash for each component in use, and for `(entities)`, `(grid)` and `(random)`. */
export function hashParts(world: World): Record<string, string> {
  const { rows, columns, grid } = world;
  const hashes = new Map<string, number>();
  const feed = (part: string, text: string) => hashes.set(part, mix(hashes.get(part) ?? FNV_OFFSET, text));

  feed('(random)', world.random.state().join());
  feed(
    '(grid)',
    [grid.left, grid.top, grid.width, grid.height, grid.wallCells.toSorted((a, b) => a - b)].join(),
  );
  feed('(entities)', `${rows.serials.next};`);
  for (const entity of rows.serials.all()) {
    const row = rows.require(entity);
    feed('(entities)', `${entity}${world.typeOf(entity)};`);
    for (const schema of rows.archetypeAt(row).schemas) {
      feed(schema.name, entity + canonicalFields(columns.readAll(row, schema), schema.types));
    }
  }
  const names = [...hashes.keys()].sort();
  return Object.fromEntries(names.map((name) => [name, toHex(hashes.get(name)!)]));
}

/** One short string that is equal for equal states. */
export function hashWorld(world: World): string {
  return hashText(JSON.stringify(hashParts(world)));
}
