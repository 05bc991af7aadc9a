import { existsSync, statSync } from 'node:fs';
import { LIMITS } from '../../content/limits.js';
import { InputError } from '../../content/problems.js';
import { makeFolderFor, readBytes } from '../files.js';
import { writeAtomically } from '../saves/atomic-write.js';
import { isExportedPage } from './html.js';
import { isZipPath, lonePageIn, zipOfPage } from './zip.js';

/** Only an earlier export is ever overwritten. */
export function requireReplaceablePage(path: string): void {
  const status = existsSync(path) ? statSync(path) : undefined;
  if (!status?.isFile() || status.size === 0) return;
  const bytes = readBytes(path, LIMITS.saveBytes);
  if (isExportedPage(isZipPath(path) ? (lonePageIn(bytes) ?? '') : bytes.toString())) return;
  throw new InputError(`${path} is not an exported game, so it is left as it is; export to another file`);
}

/** A path that ends in `.zip` gets a zip that holds the page. Gives the size of the file in bytes. */
export function writePage(path: string, page: string): number {
  makeFolderFor(path);
  const bytes = isZipPath(path) ? zipOfPage(page) : Buffer.from(page);
  writeAtomically(path, bytes);
  return bytes.length;
}
