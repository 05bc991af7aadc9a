import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { formatBytes, LIMITS } from '../../content/limits.js';
import type { FileUse } from '../../content/presentation/presentation.js';
import { InputError, messageOf } from '../../content/problems.js';
import type { SourceFile } from '../../content/source.js';
import { quote } from '../../text/words.js';
import { ASSET_ENDING, dataUrlOf, readAsset } from '../assets.js';
import { decodeFile } from '../decode.js';
import { AccessError, accessing, readBytes } from '../files.js';
import { renameWhenFree } from '../rename.js';
import { writeAtomically } from '../saves/atomic-write.js';
import { errorCode } from '../terminal/blocking-io.js';
import { charsetOf, encodeLike } from './encode.js';

/** A file on the disk. */
export interface StoredFile extends SourceFile {
  /** Changes whenever the file's bytes do. */
  readonly version: string;
  /** The encoding in which the text was read. */
  readonly charset: string;
}

export interface WriteOptions {
  /** The version that the text was edited from. A new file has none. */
  readonly base?: string | undefined;
  /** The encoding in which that version was read. The guess for a file can change with each edit. */
  readonly charset?: string | undefined;
  /** Writes UTF-8, and keeps the old bytes with the removed files. */
  readonly convert?: boolean | undefined;
}

/** A text cannot be written in its file's encoding without loss. */
export class EncodingError extends InputError {}

export interface Listing {
  readonly files: readonly StoredFile[];
  /** For each picture, sound and font, a text that changes whenever the file does. */
  readonly assetVersions: Readonly<Record<string, string>>;
  /** The reason why each other file is left out. */
  readonly omissions: readonly string[];
}

/** A path leads out of the folder, or to a hidden file in it. */
export class OutsideError extends InputError {}

const REMOVED = '.undercroft/removed';
const MOST_ENTRIES = 2000;
/** Exports, recordings, half-written files, and what is surely no text. */
const NOT_FOR_EDITING = /\.(html|jsonl|tmp|ico|pdf|zip|t?gz|mp4)$/i;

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
    const assetVersions: Record<string, string> = {};
    const folders = [''];
    let count = 0;
    // A loop over an array also visits what is added on the way.
    for (const folder of folders) {
      for (const entry of this.entriesOf(folder)) {
        const path = folder + entry.name;
        if (++count > MOST_ENTRIES) {
          omissions.push(`Only the first ${MOST_ENTRIES} files are shown.`);
          return { files, assetVersions, omissions };
        }
        try {
          if (entry.isDirectory()) folders.push(`${path}/`);
          else if (ASSET_ENDING.test(path)) assetVersions[path] = stampOf(statusOf(path, this.resolve(path)));
          else {
            const file = this.read(path);
            if (file && !file.text.includes('\0')) files.push(file);
          }
        } catch (error) {
          omissions.push(error instanceof AccessError ? `${path}: ${error.detail}` : messageOf(error));
        }
      }
    }
    return { files, assetVersions, omissions };
  }

  /** A picture, sound or font as a data URL. A missing or unfit file gives nothing, and `check` says why. */
  assetUrl(path: string, kind: FileUse['kind']): string | undefined {
    const real = this.resolve(path);
    try {
      return statusOf(path, real) && dataUrlOf(readAsset(real, kind));
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** Gives nothing if there is no regular file at the path. */
  read(path: string): StoredFile | undefined {
    const real = this.resolve(path);
    const status = statusOf(path, real);
    if (!status?.isFile()) return undefined;
    const stamp = stampOf(status);
    if (this.known.get(path)?.stamp !== stamp) {
      this.known.set(path, { stamp, file: storedFile(path, readBytes(real)) });
    }
    return this.known.get(path)!.file;
  }

  /** Replaces the file if it is still at version `base`. Either way, gives what is on the disk afterwards. */
  write(path: string, text: string, { base, charset, convert }: WriteOptions): StoredFile | undefined {
    const real = this.resolve(path);
    if (NOT_FOR_EDITING.test(path) || ASSET_ENDING.test(path))
      throw new InputError(`${quote(path)} is not a kind of file to edit here`);
    // A file's times are too coarse to rely on when an edit is at stake.
    this.known.delete(path);
    const old = this.read(path);
    if (old?.version !== base) return old;
    const kept = old && !convert ? (charset ?? old.charset) : undefined;
    const bytes = kept ? encodeLike(text, readBytes(real), kept) : Buffer.from(text);
    if (!bytes) throw new EncodingError(`${path} cannot be written as ${kept} without loss`);
    if (bytes.length > LIMITS.fileBytes) {
      throw new InputError(`${path} would be larger than the limit of ${formatBytes(LIMITS.fileBytes)}`);
    }
    if (old && convert) this.backUp(path);
    makeFolderFor(path, real);
    writeAtomically(real, bytes);
    this.known.delete(path);
    return { ...storedFile(path, bytes), text, charset: kept ?? 'utf-8' };
  }

  /** Moves a file to the hidden folder of removed files. */
  remove(path: string): void {
    if (!this.read(path)) throw new InputError(`there is no file ${quote(path)}`);
    const target = join(this.root, this.backupPathFor(path));
    accessing(path, 'write', () => renameWhenFree(this.resolve(path), target));
  }

  /** Keeps a text, or else the file's present bytes, with the removed files. Gives the path of the copy. */
  backUp(path: string, text?: string): string {
    const real = this.resolve(path);
    const content = text ?? readBytes(real);
    const keptAt = this.backupPathFor(path);
    writeAtomically(join(this.root, keptAt), content);
    return keptAt;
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
        .filter(({ name }) => !isHidden(name) && (ASSET_ENDING.test(name) || !NOT_FOR_EDITING.test(name)))
        .sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      if (folder === '') throw new AccessError(this.root, 'read', error);
      return [];
    }
  }

  /** A path among the removed files that is not taken yet. Its folder is made. */
  private backupPathFor(path: string): string {
    const time = new Date().toISOString().replaceAll(':', '-');
    let keptAt = `${REMOVED}/${time}/${path}`;
    this.requireInside(join(this.root, keptAt));
    for (let count = 2; existsSync(join(this.root, keptAt)); count++) {
      keptAt = `${REMOVED}/${time}-${count}/${path}`;
    }
    makeFolderFor(keptAt, join(this.root, keptAt));
    return keptAt;
  }
}

function storedFile(path: string, bytes: Buffer): StoredFile {
  const version = createHash('sha256').update(bytes).digest('base64url');
  return { ...decodeFile(path, bytes), version, charset: charsetOf(path, bytes) };
}

function stampOf(status: Stats | undefined): string {
  return [status?.ino, status?.size, status?.mtimeMs, status?.ctimeMs].join();
}

function statusOf(path: string, real: string): Stats | undefined {
  try {
    return statSync(real, { throwIfNoEntry: false });
  } catch (error) {
    // A part of the path is a file, so nothing can be there.
    if (errorCode(error) === 'ENOTDIR') return undefined;
    throw new AccessError(path, 'read', error);
  }
}

function makeFolderFor(path: string, real: string): void {
  try {
    mkdirSync(dirname(real), { recursive: true });
  } catch (error) {
    const isBlocked = ['EEXIST', 'ENOTDIR'].includes(errorCode(error) ?? '');
    if (!isBlocked) throw new AccessError(path, 'write', error);
    throw new InputError(`${path} cannot be made, because a part of its path is a file and not a folder.`);
  }
}

/** The real path of a file or, if it is not there yet, of the nearest folder above it that is. */
function realPathOfNearest(path: string): string {
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  } catch (error) {
    // Writing through a link to nowhere would make a file wherever it points.
    if (errorCode(error) !== 'ENOTDIR') throw new AccessError(path, 'read', error);
  }
  return realPathOfNearest(dirname(path));
}
