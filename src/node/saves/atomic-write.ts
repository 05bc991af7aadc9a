import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { AccessError } from '../files.js';
import { renameWhenFree } from '../rename.js';
import { errorCode } from '../terminal/blocking-io.js';

const DRAFT_NAME = /^(.+)\.(\d+)\.tmp$/;
const WRITE_BITS = 0o222;

/**
 * Writes beside the file and renames, so that a kill or a full disk leaves the old one whole.
 * The write-file-atomic package is no use here: it takes a short write, as on a full disk, for success.
 */
export function writeAtomically(path: string, text: string | Uint8Array): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old) requireWritable(path, old);
    const target = followLinks(path);
    removeAbandonedDrafts(dirname(target), basename(target));
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, text, { flush: true, mode: old?.mode });
      // The umask has narrowed the mode that the draft was made with.
      if (old && statSync(draft).mode !== old.mode) chmodSync(draft, old.mode);
      renameWhenFree(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new AccessError(path, 'write', error);
  }
}

/** A rename needs only the right to write the folder, so the right to write the file is checked here. */
function requireWritable(path: string, file: Stats): void {
  if (!file.isFile()) throw new Error('it is not a regular file');
  if ((file.mode & WRITE_BITS) === 0) throw new Error('it is read-only');
  accessSync(path, constants.W_OK);
}

/** Unlike `realpath`, this also follows a link to a file that is not there yet. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Removes the drafts of processes that were killed while writing: the drafts of `fileName`, or else all. */
export function removeAbandonedDrafts(folder: string, fileName?: string): void {
  try {
    for (const name of readdirSync(folder)) {
      const [, target, writer] = name.match(DRAFT_NAME) ?? [];
      if (!target || target !== (fileName ?? target)) continue;
      if (hasEnded(Number(writer))) rmSync(join(folder, name));
    }
  } catch {
    // Tidying up must not stand in the way of a save.
  }
}

function hasEnded(processId: number): boolean {
  try {
    process.kill(processId, 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}
