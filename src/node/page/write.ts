import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../content/problems.js';
import { AccessError } from '../files.js';
import { writeAtomically } from '../saves/atomic-write.js';
import { readIfPresent } from '../saves/file-storage.js';
import { isExportedPage } from './html.js';

/** Only an earlier export is ever overwritten. */
export function requireReplaceablePage(path: string): void {
  const text = existsSync(path) && statSync(path).isFile() ? readIfPresent(path) : undefined;
  if (!text || isExportedPage(text)) return;
  throw new InputError(`${path} is not an exported game, so it is left as it is; export to another file`);
}

export function writePage(path: string, page: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw new AccessError(path, 'write', error);
  }
  writeAtomically(path, page);
}
