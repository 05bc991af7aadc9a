import { homedir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../content/problems.js';
import { writeAtomically } from '../node/atomic-write.js';
import { fileStorage, readIfPresent } from '../node/file-storage.js';
import type { Storage } from '../session/storage.js';
import { openEnvelope, type StoredKind } from '../session/stored-file.js';
import type { FrontEnd } from './games/front-end.js';
import { findFrontEnd, unknownGame } from './games/index.js';

function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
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

/** Slots in the user's data folder. A name with a slash in it is a path instead. */
export function userSaves(): Storage {
  const slots = fileStorage(savesFolder());
  // No shell stands between the game's prompt and the file system to do this.
  const expand = (path: string) => (path.startsWith('~/') ? join(homedir(), path.slice(2)) : path);
  return {
    read: (name) => (isPath(name) ? readIfPresent(expand(name)) : slots.read(name)),
    write: (name, text) => (isPath(name) ? writeAtomically(expand(name), text) : slots.write(name, text)),
    list: () => slots.list(),
  };
}

/** The game that a save, or a recording's first line, belongs to. */
export function frontEndOfStored(kind: StoredKind, text: string, name: string): FrontEnd {
  const { game } = openEnvelope(kind, text, name);
  const frontEnd = findFrontEnd(game);
  if (!frontEnd) throw new InputError(`${name} is for an ${unknownGame(String(game))}`);
  return frontEnd;
}
