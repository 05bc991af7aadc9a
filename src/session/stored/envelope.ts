import * as v from 'valibot';
import { formatCount, LIMITS, offsetPast } from '../../content/limits.js';
import { InputError, messageOf } from '../../content/problems.js';
import { isPlainObject } from '../../engine/ecs/validate.js';
import { CorruptValue } from './corrupt-value.js';

export type StoredKind = 'save' | 'recording' | 'report' | 'solutions' | 'progress';

/**
 * The format version that this release writes. Every earlier version must keep opening, so raising a version
 * takes new fixtures beside those in test/fixtures.
 */
const FORMAT_VERSIONS: Readonly<Record<StoredKind, number>> = {
  save: 2,
  recording: 2,
  report: 1,
  solutions: 1,
  progress: 1,
};

export function formatName(kind: StoredKind): string {
  return `undercroft-${kind}`;
}

/** The first two fields of every save, recording and report. */
export function envelope(kind: StoredKind): { format: string; version: number } {
  return { format: formatName(kind), version: FORMAT_VERSIONS[kind] };
}

/** Tells a save or a recording by its format field, even if the rest is lost. */
export function storedKindOf(text: string): StoredKind | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  return text.match(/"format"\s*:\s*"undercroft-(save|recording)"/)?.[1] as StoredKind | undefined;
}

/** A real file has at least a field's name for each list or object. */
const CHARACTERS_PER_BRACKET = 8;

/** A save may be large, but `[],[],...` would take twenty times its size in memory once parsed. */
export function requireProportion(text: string, name: string): void {
  const most = LIMITS.values + Math.floor(text.length / CHARACTERS_PER_BRACKET);
  if (offsetPast(text, /[[{]/g, most) === undefined) return;
  throw new InputError(`${name} is past the limit of ${formatCount(most)} lists and objects for its size`);
}

/** Parses a save, a report or a recording's header, and makes sure that this release can read it. */
export function openEnvelope(kind: StoredKind, text: string, name: string): Record<string, unknown> {
  const seems = storedKindOf(text);
  if (seems && seems !== kind) throw new InputError(`${name} is a ${seems}, not a ${kind}`);
  requireProportion(text, name);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    if (text.slice(0, 200).includes(`"${formatName(kind)}"`)) {
      throw new InputError(`${name} is cut off or damaged: it is not complete JSON`);
    }
  }
  if (!isPlainObject(data) || data.format !== formatName(kind)) {
    throw new InputError(
      `${name} is not an Undercroft ${kind === 'solutions' ? 'report of solutions' : kind}`,
    );
  }
  const { version } = data;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw damaged(name, 'it has no format version');
  }
  if (version > FORMAT_VERSIONS[kind]) {
    const versions = `format version ${version}; this release reads up to ${FORMAT_VERSIONS[kind]}`;
    throw new InputError(`${name} was written by a newer Undercroft (${versions})`);
  }
  return data;
}

export function damaged(name: string, cause: unknown): InputError {
  return new InputError(`${name} is damaged: ${messageOf(cause)}`, { cause });
}

/** Checks the data of the stored file `name`, and throws an `InputError` that says where the data is wrong. */
export function readShape<T>(shape: v.GenericSchema<unknown, T>, data: unknown, name: string): T {
  try {
    return parseShape(shape, data);
  } catch (error) {
    throw damaged(name, error);
  }
}

/** Throws a `CorruptValue` unless the data has the shape. */
export function parseShape<T>(shape: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(shape, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new CorruptValue(
    v.getDotPath(issue) ?? 'top level',
    issue.input === undefined ? 'missing' : issue.message,
  );
}
