import type { FieldType } from '../field.js';

function canonical(value: unknown, type: FieldType): string {
  if (type.kind === 'int') return String(value);
  if (type.kind === 'list') return `[${(value as unknown[]).map((item) => canonical(item, type.of)).join()}]`;
  if (type.kind !== 'record') return JSON.stringify(value);
  const values = value as Record<string, unknown>;
  const names = Object.keys(type.fields).sort();
  return `{${names.map((name) => canonicalField(name, values[name], type.fields[name]!)).join('')}}`;
}

/** A field as it is hashed. A field at its default is left out, so that adding a field changes no hash. */
export function canonicalField(name: string, value: unknown, type: FieldType): string {
  if (value === undefined) return '';
  // To be given is not the same as to be absent, even at the default.
  if (type.optional) return `${name}=${canonical(value, type)};`;
  if (value === type.default) return '';
  const written = canonical(value, type);
  return written === canonical(type.default, type) ? '' : `${name}=${written};`;
}
