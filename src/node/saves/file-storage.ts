import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../content/limits.js';
import { InputError } from '../../content/problems.js';
import { requirePlainName, type SaveStorage } from '../../session/storage.js';
import { quote } from '../../text/words.js';
import { AccessError, accessing, makeFolderFor, readSource } from '../files.js';
import { writeAtomically } from './atomic-write.js';

const ENDING = '.json';
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i;

export function readIfPresent(path: string): string | undefined {
  try {
    return readSource(path, LIMITS.saveBytes).text;
  } catch (error) {
    if (error instanceof AccessError && error.isMissing) return undefined;
    throw error;
  }
}

/** The file that holds a name. A name is never a path, so it cannot lead out of the folder. */
export function pathIn(folder: string, name: string): string {
  requirePlainName(name);
  if (process.platform === 'win32' && WINDOWS_DEVICE.test(name)) {
    throw new InputError(`${quote(name)} cannot be a name here: Windows keeps it for a device`);
  }
  return join(folder, name + ENDING);
}

/** Keeps each text in `NAME.json` in a folder, which is made when it is first needed. */
export function fileStorage(folder: string): SaveStorage {
  function list(): string[] {
    try {
      const files = readdirSync(folder).filter((file) => file.endsWith(ENDING));
      return files.map((file) => file.slice(0, -ENDING.length)).sort();
    } catch {
      return [];
    }
  }

  return {
    // Other people's files have all sorts of names, so any name that is listed may be read.
    read: (name) => readIfPresent(list().includes(name) ? join(folder, name + ENDING) : pathIn(folder, name)),
    write(name, text) {
      const path = pathIn(folder, name);
      makeFolderFor(path);
      writeAtomically(path, text);
    },
    remove(name) {
      const path = pathIn(folder, name);
      accessing(path, 'write', () => rmSync(path, { force: true }));
    },
    list,
  };
}
