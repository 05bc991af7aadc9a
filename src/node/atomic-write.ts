import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { AccessError } from './files.js';

/**
 * Writes beside the file and renames, so that a kill or a full disk leaves the old one whole.
 * The write-file-atomic package is no use here: it takes a short write, as on a full disk, for success.
 */
export function writeAtomically(path: string, text: string): void {
  let draft: string | undefined;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) throw new Error('it is not a regular file');
    const target = old ? realpathSync(path) : path;
    draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, text, { flush: true, ...(old && { mode: old.mode }) });
    renameSync(draft, target);
  } catch (error) {
    if (draft && existsSync(draft)) rmSync(draft);
    throw new AccessError(path, 'write', error);
  }
}
