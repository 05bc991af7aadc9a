import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { InputError } from '../../content/problems.js';
import { AutosaveSlots } from '../../session/autosave/slots.js';
import { type Storage, withSharedSaves } from '../../session/storage.js';
import { AccessError, folderNamesIn } from '../files.js';
import { removeAbandonedDrafts, writeAtomically } from './atomic-write.js';
import { fileStorage, pathIn, readIfPresent } from './file-storage.js';

function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  // The XDG specification says to ignore a relative path.
  if (XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME)) return XDG_DATA_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return join(homedir(), '.local', 'share');
}

/** Holds a folder of saves for each project. The saves of format version 1 lie directly in it. */
export function savesFolder(): string {
  return join(dataFolder(), 'undercroft', 'saves');
}

export function isPath(name: string): boolean {
  return name.includes('/') || (process.platform === 'win32' && name.includes('\\'));
}

/** A project's named saves. `storageName` is called only when one is wanted, since it may write to the project. */
export function projectSaves(game: string, storageName: () => string): Storage {
  let storage: Storage | undefined;
  const open = () => {
    storage ??= withSharedSaves(
      fileStorage(join(savesFolder(), storageName())),
      fileStorage(savesFolder()),
      game,
    );
    return storage;
  };
  return {
    read: (name) => open().read(name),
    write: (name, text) => open().write(name, text),
    list: () => open().list(),
  };
}

/** For `--load` with no game named: the saves of the built-in games, then those of version 1, then any project's. */
export function allSaves(builtInGames: readonly string[]): Storage {
  const root = savesFolder();
  const storages = () =>
    [...builtInGames, '.', ...folderNamesIn(root)].map((folder) => fileStorage(join(root, folder)));
  return {
    ...fileStorage(root),
    read: (name) =>
      (storages().find((storage) => storage.list().includes(name)) ?? fileStorage(root)).read(name),
    list: () => [...new Set(storages().flatMap((storage) => storage.list()))].sort(),
  };
}

/** A project's autosaves. Those that version 1 kept under `earlierName` are moved among them. */
export function projectAutosaves(storageName: string, name: string, earlierName: string): AutosaveSlots {
  const root = savesFolder();
  removeAbandonedDrafts(join(root, storageName));
  const slots = new AutosaveSlots(fileStorage(join(root, storageName)), name);
  const shared = fileStorage(root);
  const earlier = new AutosaveSlots(shared, earlierName);
  for (const old of shared.list().filter((found) => earlier.holds(found))) {
    try {
      const savedAt = statSync(pathIn(root, old), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      slots.adopt(shared.read(old) ?? '', { savedAt });
      shared.remove(old);
    } catch (error) {
      // The file stays where it is, and `load` says what is wrong with it.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return slots;
}

/** Where a project keeps the levels that the player has solved. */
export function progressStorage(storageName: string): Storage {
  return fileStorage(join(savesFolder(), storageName, 'progress'));
}

/**
 * Lets a name with a slash in it be a path. A pipe or a terminal is read only if `readsPipes`, since a game in
 * progress cannot wait for one.
 */
export function withPaths(slots: Storage, { readsPipes = false } = {}): Storage {
  // No shell stands between the game's prompt and the file system to expand the tilde.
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
