import type { Fields, FieldType } from './field.js';

export const INT_LIMIT = 2 ** 31 - 1;

const NOTHING: readonly never[] = Object.freeze([]);

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function fitsInt(value: unknown): boolean {
  return Number.isInteger(value) && Math.abs(value as number) <= INT_LIMIT;
}

/**
 * A value as a store may keep it, or an error that calls it `label`. What could not be saved and loaded
 * again is refused. A list, record or table is copied and frozen, since entities and snapshots share it.
 */
export function validate(type: FieldType, value: unknown, label: string): unknown {
  switch (type.kind) {
    case 'int':
    case 'entity':
      if (fitsInt(value)) return value;
      return refuse(label, Number.isInteger(value) ? `within ±${INT_LIMIT}` : 'a whole number', value);
    case 'number':
      return Number.isFinite(value) ? value : refuse(label, 'a number', value);
    case 'boolean':
      return typeof value === 'boolean' ? value : refuse(label, 'true or false', value);
    case 'choice':
      if (type.options.includes(value as string)) return value;
      return refuse(label, `one of ${type.options.join(', ')}`, value);
    case 'list':
      return Array.isArray(value) ? validateList(type.of, value, label) : refuse(label, 'a list', value);
    case 'record':
      return isPlainObject(value)
        ? validateRecord(type.fields, value, label)
        : refuse(label, 'an object', value);
    case 'table':
      return isPlainObject(value) ? validateTable(type.of, value, label) : refuse(label, 'an object', value);
    case 'components':
      return isPlainObject(value) ? frozenCopy(value) : refuse(label, 'an object', value);
    default:
      return typeof value === 'string' ? value : refuse(label, 'text', value);
  }
}

function validateList(of: FieldType, list: readonly unknown[], label: string): readonly unknown[] {
  if (list.length === 0) return NOTHING;
  const copy: unknown[] = [];
  for (let index = 0; index < list.length; index++) copy.push(validate(of, list[index], label));
  return Object.freeze(copy);
}

function validateRecord(fields: Fields, record: Record<string, unknown>, label: string): object {
  for (const name in record) {
    if (!Object.hasOwn(fields, name)) throw new Error(`${label} has no field "${name}"`);
  }
  const copy: Record<string, unknown> = {};
  for (const name in fields) {
    const type = fields[name]!;
    if (type.optional && record[name] === undefined) continue;
    const value = record[name] ?? type.default;
    // Most fields are sound whole numbers, which need no label made for them.
    const isSound = (type.kind === 'int' || type.kind === 'entity') && fitsInt(value);
    copy[name] = isSound ? value : validate(type, value, `${label}.${name}`);
  }
  return Object.freeze(copy);
}

function validateTable(of: FieldType, table: Record<string, unknown>, label: string): object {
  const rows = Object.entries(table).map(([key, row]) => [key, validate(of, row, `${label}.${key}`)]);
  return Object.freeze(Object.fromEntries(rows));
}

function frozenCopy(data: object): unknown {
  return JSON.parse(JSON.stringify(data), (_key, value: unknown) => Object.freeze(value));
}

function refuse(label: string, expected: string, value: unknown): never {
  throw new Error(`${label} must be ${expected}, not ${String(value)}`);
}
