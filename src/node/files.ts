import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { formatBytes, LIMITS } from '../content/limits.js';
import { InputError, messageOf } from '../content/problems.js';
import type { SourceFile } from '../content/source.js';
import { decodeFile } from './decode.js';

const CHUNK_BYTES = 64 * 1024;

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file would be too large for the disk',
  EPIPE: 'its reader has gone',
  ELOOP: 'its links lead in a circle',
  ENAMETOOLONG: 'the name is too long',
};

/** A file could not be read or written at all, so there is no line to point at. */
export class AccessError extends InputError {
  readonly isMissing: boolean;
  readonly isTooLarge: boolean;
  /** The message without the path. */
  readonly detail: string;

  constructor(path: string, verb: 'read' | 'write', cause: unknown) {
    const { code = '' } = cause as NodeJS.ErrnoException;
    const detail = `cannot ${verb} the file: ${REASONS[code] ?? messageOf(cause)}`;
    super(`${path}: error: ${detail}`, { cause });
    this.isMissing = code === 'ENOENT';
    this.isTooLarge = cause instanceof RangeError;
    this.detail = detail;
  }
}

/** Runs an operation on a file or a folder, and turns whatever the operation throws into an `AccessError`. */
export function accessing<T>(path: string, verb: 'read' | 'write', operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw new AccessError(path, verb, error);
  }
}

/** Makes the folder that a file is to be written into, with any missing folders above that. */
export function makeFolderFor(path: string): void {
  accessing(path, 'write', () => mkdirSync(dirname(path), { recursive: true }));
}

/** The names of the folders in a folder, in order, without hidden ones. An unreadable folder has none. */
export function folderNamesIn(folder: string): string[] {
  try {
    const folders = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    return folders
      .map(({ name }) => name)
      .filter((name) => !name.startsWith('.'))
      .sort();
  } catch {
    return [];
  }
}

/** Where a file really is, past any links. A pipe or a text that is not on the disk gets its absolute path. */
export function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return resolve(path);
  }
}

/** Reads a file, a pipe or a device, but never more than `limit` bytes of it. */
export function readBytes(path: string, limit: number = LIMITS.fileBytes): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const { size } = fstatSync(descriptor);
    const chunks: Buffer[] = [];
    for (let total = 0; Math.max(size, total) <= limit; ) {
      const chunk = Buffer.allocUnsafe(Math.max(size - total, CHUNK_BYTES));
      const count = readSync(descriptor, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      total += count;
    }
    throw new RangeError(`it is larger than the limit of ${formatBytes(limit)}`);
  } catch (error) {
    throw new AccessError(path, 'read', error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function readSource(path: string, limit?: number): SourceFile {
  return decodeFile(path, readBytes(path, limit));
}

/** Writes a file, and returns whether that succeeded. */
export function tryWriting(path: string, text: string): boolean {
  try {
    writeFileSync(path, text);
    return true;
  } catch {
    return false;
  }
}
