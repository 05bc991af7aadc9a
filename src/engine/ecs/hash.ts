import type { ComponentSchema } from './component.js';
import type { Row } from './entity.js';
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
  if (type.kind === 'int') return String(value);
  if (type.kind === 'list') return `[${(value as unknown[]).map((item) => canonical(item, type.of)).join()}]`;
  if (type.kind !== 'record') return JSON.stringify(value);
  return canonicalFields(value as Record<string, unknown>, type.fields);
}

function canonicalFields(
  values: Record<string, unknown>,
  types: Readonly<Record<string, FieldType>>,
  names = Object.keys(types).sort(),
): string {
  let text = '';
  for (const name of names) {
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
  const parts = new Map<ComponentSchema, ComponentHash>();
  const partFor = (schema: ComponentSchema) => {
    if (!parts.has(schema)) parts.set(schema, new ComponentHash(schema, columns));
    return parts.get(schema)!;
  };
  const byArchetype: Record<number, ComponentHash[]> = {};
  let entities = mix(FNV_OFFSET, `${rows.serials.next};`);
  for (const entity of rows.serials.all()) {
    const row = rows.require(entity);
    const id = String(entity);
    entities = mix(mix(mix(entities, id), world.typeOf(entity)), ';');
    const { id: archetypeId, schemas } = rows.archetypeAt(row);
    byArchetype[archetypeId] ??= schemas.map(partFor);
    for (const part of byArchetype[archetypeId]) part.add(id, row);
  }
  const walls = grid.wallCells.toSorted((a, b) => a - b);
  const hashes: [string, string][] = [
    ['(random)', hashText(world.random.state().join())],
    ['(grid)', hashText([grid.left, grid.top, grid.width, grid.height, walls].join())],
    ['(entities)', toHex(entities)],
    ...Array.from(parts, ([{ name }, { hash }]): [string, string] => [name, toHex(hash)]),
  ];
  return Object.fromEntries(hashes.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Entities in a row mostly have the same values, so the text of the last is kept until they differ. */
class ComponentHash {
  hash = FNV_OFFSET;
  private readonly fields;
  private readonly names: string[];
  private readonly values: Record<string, unknown> = {};
  private text: string | undefined;

  constructor(
    private readonly schema: ComponentSchema,
    columns: World['columns'],
  ) {
    this.fields = schema.fields.map((field) => ({ name: field.name, column: columns.of(field) }));
    this.names = Object.keys(schema.types).sort();
  }

  add(id: string, row: Row): void {
    for (const { name, column } of this.fields) {
      const value = column.read(row);
      if (value === this.values[name]) continue;
      this.values[name] = value;
      this.text = undefined;
    }
    this.text ??= canonicalFields(this.values, this.schema.types, this.names);
    this.hash = mix(mix(this.hash, id), this.text);
  }
}

/** One short string that is equal for equal states. */
export function hashWorld(world: World): string {
  return hashText(JSON.stringify(hashParts(world)));
}
