import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import type { Storage } from '../../session/storage.js';
import { AccessError } from '../files.js';
import { writeAtomically } from './atomic-write.js';
import { fileStorage, readIfPresent } from './file-storage.js';

function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  // Its specification says to ignore a relative path.
  if (XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME)) return XDG_DATA_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return join(homedir(), '.local', 'share');
}

export function savesFolder(): string {
  return join(dataFolder(), 'undercroft', 'saves');
}

export function isPath(name: string): boolean {
  return name.includes('/') || (process.platform === 'win32' && name.includes('\\'));
}

/**
 * Slots in the user's data folder. A name with a slash in it is a path instead. A pipe or a terminal is
 * read only if `readsPipes`, since a game in progress cannot wait for one.
 */
export function userSaves({ readsPipes = false } = {}): Storage {
  const slots = fileStorage(savesFolder());
  // No shell stands between the game's prompt and the file system to do this.
  const expand = (path: string) => (path.startsWith('~/') ? join(homedir(), path.slice(2)) : path);
  const readPath = (path: string) => {
    if (!readsPipes && isPipeOrDevice(path)) throw new AccessError(path, 'read', 'it is not a regular file');
    return readIfPresent(path);
  };
  return {
    read: (name) => (isPath(name) ? readPath(expand(name)) : slots.read(name)),
    write: (name, text) => (isPath(name) ? writeAtomically(expand(name), text) : slots.write(name, text)),
    list: () => slots.list(),
  };
}

function isPipeOrDevice(path: string): boolean {
  try {
    const file = statSync(path);
    return file.isFIFO() || file.isCharacterDevice();
  } catch {
    return false;
  }
}
