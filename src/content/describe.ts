import type { Fields, FieldType } from '../engine/ecs/field.js';
import { isPlainObject } from '../engine/ecs/validate.js';
import { listOf } from '../text/words.js';

// Field types and values in words, for `undercroft explain` and the component reference.

const MOST_NAMED = 8;

function describeRange(noun: string, { min, max }: { min?: number; max?: number }): string {
  if (min !== undefined && max !== undefined) return `${noun}, ${min} to ${max}`;
  if (min !== undefined) return `${noun}, ${min} or more`;
  return max === undefined ? noun : `${noun}, up to ${max}`;
}

function describeFields(fields: Fields): string {
  const names = Object.keys(fields);
  return `{ ${(names.length > MOST_NAMED ? [...names.slice(0, 2), '...'] : names).join(', ')} }`;
}

/**
 * Fields by name, and after them those of the records that they hold: `list[].field`, `table.NAME.field`.
 * A record that several fields share is listed once, as `*.NAME.field`.
 */
export function flatFields(fields: Fields, prefix = ''): [string, FieldType][] {
  const own = Object.entries(fields).map(([name, type]): [string, FieldType] => [prefix + name, type]);
  const nested = new Map<Fields, string>();
  for (const [name, type] of own) {
    if ((type.kind !== 'list' && type.kind !== 'table') || type.runtime || type.of.kind !== 'record')
      continue;
    const holder = nested.has(type.of.fields) ? `${prefix}*` : name;
    nested.set(type.of.fields, `${holder}${type.kind === 'list' ? '[].' : '.NAME.'}`);
  }
  return [...own, ...[...nested].flatMap(([inner, path]) => flatFields(inner, path))];
}

export function describeType(type: FieldType): string {
  switch (type.kind) {
    case 'int':
      return describeRange('whole number', type);
    case 'number':
      return describeRange('number', type);
    case 'boolean':
      return 'true or false';
    case 'text':
      return type.expects ?? 'text';
    case 'choice':
      return listOf(type.options, 'or');
    case 'formula':
      return type.dice ? 'formula' : 'formula without dice';
    case 'prefab':
      return type.having ? `name of an entity with ${listOf(type.having, 'and')}` : 'name of an entity';
    case 'row':
      return `name from ${type.section}`;
    case 'componentName':
      return 'name of a component';
    case 'fieldName':
      return 'Component.field';
    case 'components':
      return 'components with their values';
    case 'entity':
      return 'entity';
    case 'list':
      return `list of ${describeType(type.of)}`;
    case 'record':
      return describeFields(type.fields);
    case 'table':
      return `mapping of names to ${describeType(type.of)}`;
  }
}

/** What a field is when content does not give it. */
export function describeDefault(type: FieldType): string {
  if (type.runtime) return 'set by the game';
  if (type.optional) return 'optional';
  if (type.follows) return `same as ${type.follows}`;
  return type.required ? 'required' : describeValue(type.default);
}

/** A value as it could be written in YAML, on one line. */
export function describeValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(describeValue).join(', ')}]`;
  if (isPlainObject(value)) {
    const entries = Object.entries(value).map(([key, item]) => `${key}: ${describeValue(item)}`);
    return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
  }
  return typeof value === 'string' && /^\w([\w +*/-]*\w)?$/.test(value) ? value : JSON.stringify(value);
}
