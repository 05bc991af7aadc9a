import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, realpathSync, renameSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { formatBytes, LIMITS } from '../../content/limits.js';
import { InputError, messageOf } from '../../content/problems.js';
import type { SourceFile } from '../../content/source.js';
import { quote } from '../../text/words.js';
import { decodeFile } from '../decode.js';
import { AccessError, readBytes } from '../files.js';
import { writeAtomically } from '../saves/atomic-write.js';

/** A file on the disk. Its `version` changes whenever its bytes do. */
export interface StoredFile extends SourceFile {
  readonly version: string;
}

export interface Listing {
  readonly files: readonly StoredFile[];
  /** Why each of the others is left out. */
  readonly omissions: readonly string[];
}

/** A path leads out of the folder, or to something in it that is none of the workbench's business. */
export class OutsideError extends InputError {}

const REMOVED = '.undercroft/removed';
const MOST_ENTRIES = 2000;
/** Exports, recordings, half-written files, and what is surely no text. */
const NOT_FOR_EDITING = /\.(html|jsonl|tmp|png|jpe?g|gif|webp|ico|pdf|zip|t?gz|mp[34]|ogg|wav)$/i;

const isHidden = (name: string) => name.startsWith('.') || name === 'node_modules';

/** The text files of one folder, by their paths from it with `/`. Nothing outside it is read or written. */
export class ProjectFolder {
  readonly root: string;
  private readonly known = new Map<string, { readonly stamp: string; readonly file: StoredFile }>();

  constructor(path: string) {
    this.root = realpathSync(path);
  }

  list(): Listing {
    const files: StoredFile[] = [];
    const omissions: string[] = [];
    const folders = [''];
    let count = 0;
    // A loop over an array also visits what is added on the way.
    for (const folder of folders) {
      for (const entry of this.entriesOf(folder)) {
        const path = folder + entry.name;
        if (++count > MOST_ENTRIES) {
          return { files, omissions: [...omissions, `Only the first ${MOST_ENTRIES} files are shown.`] };
        }
        try {
          const file = entry.isDirectory() ? void folders.push(`${path}/`) : this.read(path);
          if (file && !file.text.includes('\0')) files.push(file);
        } catch (error) {
          omissions.push(error instanceof AccessError ? `${path}: ${error.detail}` : messageOf(error));
        }
      }
    }
    return { files, omissions };
  }

  /** Nothing if there is no regular file there. */
  read(path: string): StoredFile | undefined {
    const real = this.resolve(path);
    const status = statSync(real, { throwIfNoEntry: false });
    if (!status?.isFile()) return undefined;
    const stamp = [status.ino, status.size, status.mtimeMs, status.ctimeMs].join();
    if (this.known.get(path)?.stamp !== stamp) this.remember(path, stamp, readBytes(real));
    return this.known.get(path)!.file;
  }

  /**
   * Replaces the file if it still is at version `base`, which is `undefined` for a new one. Either way it gives
   * what is on the disk afterwards.
   */
  write(path: string, text: string, base: string | undefined): StoredFile | undefined {
    const real = this.resolve(path);
    if (NOT_FOR_EDITING.test(path)) throw new InputError(`${quote(path)} is not a kind of file to edit here`);
    // A file's times are too coarse to rely on when an edit is at stake.
    this.known.delete(path);
    const old = this.read(path);
    if (old?.version !== base) return old;
    const bytes = old ? encodedLike(text, old, readBytes(real)) : Buffer.from(text);
    if (bytes.length > LIMITS.fileBytes) {
      throw new InputError(`${path} would be larger than the limit of ${formatBytes(LIMITS.fileBytes)}`);
    }
    try {
      mkdirSync(dirname(real), { recursive: true });
    } catch (error) {
      throw new AccessError(path, 'write', error);
    }
    writeAtomically(real, bytes);
    return this.remember(path, '', bytes, text);
  }

  /** Moves a file to a hidden folder, from which it can be had back. */
  remove(path: string): void {
    if (!this.read(path)) throw new InputError(`there is no file ${quote(path)}`);
    const keptAt = `${REMOVED}/${new Date().toISOString().replaceAll(':', '-')}/${path}`;
    const target = join(this.root, keptAt);
    this.requireInside(target);
    try {
      mkdirSync(dirname(target), { recursive: true });
      renameSync(this.resolve(path), target);
    } catch (error) {
      throw new AccessError(path, 'write', error);
    }
  }

  /** Throws unless this absolute path is in the folder, wherever links lead. It need not exist. */
  requireInside(path: string): void {
    const rest = relative(this.root, realPathOfNearest(path));
    if (rest.split(sep)[0] === '..' || isAbsolute(rest)) {
      throw new OutsideError(`${relative(this.root, path)} leads out of the project's folder`);
    }
  }

  private resolve(path: string): string {
    const names = path.split('/');
    if (names.some((name) => name === '' || isHidden(name) || /[\\:\p{Cc}]/u.test(name))) {
      throw new OutsideError(`${quote(path)} is no path in the project's folder`);
    }
    const joined = join(this.root, ...names);
    this.requireInside(joined);
    return joined;
  }

  private entriesOf(folder: string) {
    try {
      return readdirSync(join(this.root, folder), { withFileTypes: true })
        .filter(({ name }) => !isHidden(name) && !NOT_FOR_EDITING.test(name))
        .sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      if (folder === '') throw new AccessError(this.root, 'read', error);
      return [];
    }
  }

  private remember(path: string, stamp: string, bytes: Buffer, text?: string): StoredFile {
    const decoded = decodeFile(path, bytes);
    const version = createHash('sha256').update(bytes).digest('base64url');
    const file = { ...decoded, text: text ?? decoded.text, version };
    this.known.set(path, { stamp, file });
    return file;
  }
}

/** The real path of a file or, if it is not there yet, of the nearest folder above it that is. */
function realPathOfNearest(path: string): string {
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  } catch (error) {
    // Writing through a link to nowhere would make a file wherever it points.
    if ((error as NodeJS.ErrnoException).code !== 'ENOTDIR') throw new AccessError(path, 'read', error);
  }
  return realPathOfNearest(dirname(path));
}

/** With the line ends, byte order mark and encoding that the file had, so that only the edit changes. */
function encodedLike(text: string, old: SourceFile, oldBytes: Buffer): Buffer {
  const lines = oldBytes.includes('\r') ? text.replaceAll('\n', '\r\n') : text;
  if (old.encoding === 'utf-16') {
    const bytes = Buffer.from(`\ufeff${lines}`, 'utf16le');
    return oldBytes[0] === bytes[0] ? bytes : bytes.swap16();
  }
  if (old.encoding && !/[^\p{ASCII}\u0080-\u00ff]/u.test(lines)) return Buffer.from(lines, 'latin1');
  return Buffer.from(oldBytes.toString('utf8', 0, 3) === '\ufeff' ? `\ufeff${lines}` : lines);
}
