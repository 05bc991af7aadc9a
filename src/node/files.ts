import { closeSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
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

/** Whether the file could be written. */
export function tryWriting(path: string, text: string): boolean {
  try {
    writeFileSync(path, text);
    return true;
  } catch {
    return false;
  }
}
