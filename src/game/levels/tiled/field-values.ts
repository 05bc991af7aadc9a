import { Problems } from '../../../content/problems.js';
import { plainValue } from '../../../content/trees/tree.js';
import { parseYaml } from '../../../content/trees/yaml-tree.js';
import type { FieldType } from '../../../engine/ecs/field.js';
import { isPlainObject } from '../../../engine/ecs/validate.js';

const NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;
const TRANSLUCENT = /^#[\da-f]{8}$/;

function typeOfPart(type: FieldType | undefined, key: string): FieldType | undefined {
  if (type?.kind === 'table') return type.of;
  return type?.kind === 'record' && Object.hasOwn(type.fields, key) ? type.fields[key] : undefined;
}

/** A field's value with one part of it replaced by a property's value. An empty `path` means the whole field. */
export function withPart(
  type: FieldType | undefined,
  old: unknown,
  path: readonly string[],
  value: unknown,
): unknown {
  const [key, ...rest] = path;
  const parts = isPlainObject(old) ? old : {};
  if (key !== undefined) return { ...parts, [key]: withPart(typeOfPart(type, key), parts[key], rest, value) };
  const given = asFieldWants(type, value);
  if (!isPlainObject(given)) return given;
  // As in YAML, mappings merge key by key.
  const merged = Object.entries(given).map(([name, part]) => [
    name,
    withPart(typeOfPart(type, name), parts[name], [], part),
  ]);
  return { ...parts, ...Object.fromEntries(merged) };
}

/** Reads a property's value as the kind that its field has. What does not fit is left for the validator to report. */
function asFieldWants(type: FieldType | undefined, value: unknown): unknown {
  const isText = typeof value === 'string';
  switch (type?.kind) {
    case undefined:
      return value;
    case 'int':
    case 'number':
      return isText && NUMBER.test(value) ? Number(value) : value;
    case 'boolean':
      return value === 'true' || value === 'false' ? value === 'true' : value;
    case 'text':
      // A colour field has no opacity, which a colour from Tiled may have.
      if (isText && TRANSLUCENT.test(value) && type.pattern?.test(value) === false) return value.slice(0, -2);
      return typeof value === 'object' ? value : String(value);
    case 'list': {
      const list = isText ? fromYaml(value) : value;
      return Array.isArray(list) ? list.map((item) => withPart(type.of, undefined, [], item)) : list;
    }
    case 'record':
    case 'table':
      return isText ? fromYaml(value) : value;
    default:
      return typeof value === 'object' ? value : String(value);
  }
}

function fromYaml(text: string): unknown {
  const problems = new Problems();
  const tree = parseYaml({ path: '', text }, problems);
  return tree && problems.errorCount === 0 ? plainValue(tree) : text;
}
