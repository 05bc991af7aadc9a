import { formatCount, LIMITS } from '../../../content/limits.js';
import type { Location, SourceFile } from '../../../content/source.js';
import { TOO_DEEP } from '../../../content/trees/tree.js';
import { MapError } from './element.js';
import { visitJson } from './libraries.js';

/** A JSON object that knows where it and its keys are written. Lists stay plain, since a layer's may be huge. */
export class JsonObject {
  readonly values: Record<string, unknown> = Object.create(null);
  readonly offsets = new Map<string, number>();

  constructor(readonly at: Location) {}

  placeOf(key: string): Location {
    return { file: this.at.file, offset: this.offsets.get(key) ?? this.at.offset };
  }
}

/** Reads a file whose text begins with `{`. Throws a `MapError`. */
export function parseJsonObject(file: SourceFile): JsonObject {
  const top: unknown[] = [];
  /** The lists and objects that have begun and not yet ended, the innermost last. */
  const open: (unknown[] | JsonObject)[] = [top];
  let key = '';
  let count = 0;
  const add = (value: unknown) => {
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    else parent.values[key] = value;
  };
  const begin = (value: unknown[] | JsonObject, offset: number) => {
    // A group of layers takes two levels: the group and its list.
    if (open.length > 2 * LIMITS.nesting) throw new MapError({ file, offset }, TOO_DEEP);
    if (++count > LIMITS.values) {
      const limit = formatCount(LIMITS.values);
      throw new MapError({ file, offset }, `the file has more than the limit of ${limit} objects and lists`);
    }
    add(value);
    open.push(value);
  };
  visitJson(file.text, {
    onObjectBegin: (offset) => begin(new JsonObject({ file, offset }), offset),
    onArrayBegin: (offset) => begin([], offset),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onLiteralValue: add,
    onObjectProperty(name, offset) {
      key = name;
      (open.at(-1) as JsonObject).offsets.set(name, offset);
    },
    onError(_code, offset) {
      const reason =
        offset < file.text.trimEnd().length ? 'this is not expected here' : 'the file ends too soon';
      throw new MapError({ file, offset }, `not valid JSON: ${reason}`);
    },
  });
  return top[0] as JsonObject;
}
