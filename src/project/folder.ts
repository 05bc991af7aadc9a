import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { SourceFile } from '../content/source.js';
import type { LevelFormat } from '../game/level-format.js';
import { accessing, readSource } from '../node/files.js';
import { isScriptPath } from '../node/modules/sources.js';
import { storedKindOf } from '../session/stored/envelope.js';

export const GAME_FILES = ['game.ts', 'game.js'];
/** Scripts that are there for other tools. */
const NOT_A_PLUGIN = /\.(d|test|spec|config)\.\w+$/i;

function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    const entry = statSync(path);
    return entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : undefined;
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string): boolean => kindOf(path) === 'folder';
export const isFile = (path: string): boolean => kindOf(path) === 'file';

export function isYamlPath(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

/** The paths of a folder's regular files, in order of name. Hidden ones are passed over, and so are pipes. */
export function filesIn(folder: string): string[] {
  const names = accessing(folder, 'read', () => readdirSync(folder)).filter((name) => !name.startsWith('.'));
  const paths = names.sort().map((name) => join(folder, name));
  return paths.filter(isFile);
}

/** The file that makes a folder a game of its own, if it has one. */
export function gameFileIn(folder: string): string | undefined {
  return GAME_FILES.map((name) => join(folder, name)).find(isFile);
}

/** The advice for a user who has named a game's code in place of the game's folder. */
export function adviceForGameFile(path: string): string | undefined {
  if (!GAME_FILES.includes(basename(path))) return undefined;
  return `a game goes by its folder, so give ${dirname(path)}${sep} in place of ${path}`;
}

export function isPluginPath(path: string): boolean {
  return isScriptPath(path) && !NOT_A_PLUGIN.test(path);
}

/** A folder's YAML and scripts. */
export function modsIn(folder: string): string[] {
  const game = gameFileIn(folder);
  const isPlugin = (path: string) => isPluginPath(path) && game === undefined;
  return filesIn(folder).filter((path) => isYamlPath(path) || isPlugin(path));
}

/** The files of a folder that are levels of this format. */
export function levelsIn(folder: string, format: LevelFormat): SourceFile[] {
  const candidates = filesIn(folder).filter((path) => format.recognises({ path, text: '' }));
  return candidates
    .map((path) => readSource(path))
    .filter((file) => !storedKindOf(file.text) && (format.claims?.(file) ?? true));
}
