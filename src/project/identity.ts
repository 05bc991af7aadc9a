import { randomBytes } from 'node:crypto';
import { existsSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { InputError } from '../content/problems.js';
import { hashText } from '../engine/ecs/hash.js';
import { readSource } from '../node/files.js';
import type { PageData } from '../web/page-data.js';
import type { Project } from './project.js';

/** The file in a project's folder that holds the project's identity. */
export const ID_FILE = '.undercroft-id';

const ID = /^[a-z0-9][a-z0-9_-]{0,39}$/i;

export function newIdText(): string {
  return `${randomBytes(8).toString('hex')}\n`;
}

/**
 * The name under which a project's saves are kept, in the terminal and in a page. A built-in game goes by its own
 * name. A folder that has no identity yet is given one.
 */
export function storageNameOf({ definition, folder }: Project): string {
  return folder === undefined ? definition.name : `${definition.name}-${idOf(folder)}`;
}

/**
 * The name of the first autosave slot, now and in format version 1. `named` are the folder, level files and mods
 * on the command line: each such choice has slots of its own.
 */
export function autosaveNames({ definition, folder }: Project, named: readonly string[]) {
  const absolute = named.map((path) => resolve(path));
  // Files within the project move with it.
  const fromFolder = (path: string) => {
    const inner = relative(folder ?? path, path);
    return inner === '' || inner.startsWith('..') ? path : inner;
  };
  const files = absolute.slice(folder === undefined ? 0 : 1).map(fromFolder);
  return { name: slotName(definition.name, files), earlierName: slotName(definition.name, absolute) };
}

/** Where a page keeps its saves. A page holds no path of this machine, so files go by their bare names. */
export function pageStorageOf(project: Project, named: readonly string[]): PageData['storage'] {
  const { definition, folder } = project;
  const names = named.map((path) => basename(resolve(path)));
  const earlierPage = hashText([definition.title, ...names].join('\n'));
  const files = names.slice(folder === undefined ? 0 : 1);
  // Loose files have no folder to hold an identity, so their names tell their page from the built-in game's.
  const suffix = folder === undefined && files.length > 0 ? `-${earlierPage}` : '';
  return {
    project: storageNameOf(project) + suffix,
    autosave: slotName(definition.name, files),
    earlierPage,
  };
}

function slotName(game: string, paths: readonly string[]): string {
  return paths.length > 0 ? `auto-${game}-${hashText(paths.join('\n'))}` : `auto-${game}`;
}

function idOf(folder: string): string {
  const path = join(folder, ID_FILE);
  if (!existsSync(path)) {
    try {
      writeFileSync(path, newIdText(), { flag: 'wx' });
    } catch {
      // A read-only folder goes by its place on the disk.
      if (!existsSync(path)) return hashText(realpathSync(folder));
    }
  }
  const id = readSource(path).text.trim();
  if (ID.test(id)) return id.toLowerCase();
  throw new InputError(
    `${path}:1:1: a project's identity is one word of up to 40 letters, digits, "-" and "_"`,
  );
}
