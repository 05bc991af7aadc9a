import { basename, dirname, extname, join } from 'node:path';
import { InputError } from '../../content/problems.js';
import type { SourceFile } from '../../content/source.js';
import { textsOf } from '../../game/define-game.js';
import type { LevelFormat } from '../../game/level-format.js';
import { folderNamesIn, readSource, realPathOf } from '../../node/files.js';
import { storedKindOf } from '../../session/stored/envelope.js';
import { listOf } from '../../text/words.js';
import { filesIn, gameFileIn, isPluginPath, isYamlPath } from '../folder.js';
import type { Project } from '../project.js';

/** A file that looks like a part of its project, but that the game never reads. */
export interface UnusedFile {
  readonly path: string;
  /** Says how to put the file to use. */
  readonly advice: string;
}

/** Notes and other tools' settings have these endings too, so the ending alone does not make a level. */
const COMMON_ENDINGS = ['.txt', '.json'];
const LOCK_FILE = /-(lock|workspace)\.yaml$/;

/**
 * The YAML, levels and code in a project's folder, and in the folders directly inside it, that `play` would not use.
 * `imported` has the paths that the project's code imports.
 */
export function unusedFiles(project: Project, folder: string, imported: readonly string[]): UnusedFile[] {
  const { definition, own, levels, modPaths } = project;
  const format = definition.level;
  const played = own ? textsOf(format.files) : (format.select?.(levels, 'folder') ?? levels);
  const content = own ? definition.builtIn.sources : [];
  // A folder with nothing but levels is a collection, whose files are played by name.
  const collection = !own && modPaths.length === 0 ? levels : [];
  const read = [...played, ...content, ...collection, ...(own ? [own.entry] : [])].map(({ path }) => path);
  const used = new Set([...read, ...modPaths, ...imported].map(realPathOf));
  const candidates = filesWithin(folder).filter((path) => !used.has(realPathOf(path)));
  const playedNames = listOf(
    played.map(({ path }) => basename(path)),
    'and',
  );

  const adviceFor = (path: string): string | undefined => {
    const isAtTop = join(folder, basename(path)) === path;
    const moveUp = "move it to the project's own folder";
    if (isYamlPath(path) && !LOCK_FILE.test(path)) return own ? 'add it to "content" in defineGame' : moveUp;
    if (isPluginPath(path)) {
      return own && isAtTop && !isImportedForTypes(path)
        ? `import it from ${basename(own.entry.path)}`
        : undefined;
    }
    if (!looksLikeLevel(path, format, played)) return undefined;
    if (own) return 'add it to the "files" of the level in defineGame';
    if (!isAtTop) return moveUp;
    return levels.some((level) => level.path === path)
      ? `the game is played from ${playedNames}`
      : `name it ${format.claimed}`;
  };
  return candidates.flatMap((path) => {
    const advice = adviceFor(path);
    return advice ? [{ path, advice }] : [];
  });
}

function filesWithin(folder: string): string[] {
  const subfolders = folderNamesIn(folder)
    .filter((name) => name !== 'node_modules')
    .map((name) => join(folder, name))
    .filter((path) => !gameFileIn(path));
  return [folder, ...subfolders].flatMap((each) => ifReadable(() => filesIn(each)) ?? []);
}

function looksLikeLevel(path: string, format: LevelFormat, played: readonly SourceFile[]): boolean {
  if (!format.recognises({ path, text: '' })) return false;
  const file = ifReadable(() => readSource(path));
  if (!file || storedKindOf(file.text)) return false;
  const ending = extname(path).toLowerCase();
  const isLikePlayed = [...played, ...textsOf(format.files)].some((level) => extname(level.path) === ending);
  if (COMMON_ENDINGS.includes(ending)) return format.claims?.(file) ?? isLikePlayed;
  return isLikePlayed || !format.claims;
}

/** The bundler never opens a file that only gives types, so the imports in the text are searched. */
function isImportedForTypes(path: string): boolean {
  const specifier = `./${basename(path, extname(path))}`;
  const scripts = filesIn(dirname(path)).filter(isPluginPath);
  return scripts.some((script) => {
    const text = ifReadable(() => readSource(script).text) ?? '';
    return [...text.matchAll(/from\s*['"](.+?)(\.\w+)?['"]/g)].some(([, name]) => name === specifier);
  });
}

/** A file that the project does not use is no reason for `check` to fail, even if it cannot be read. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
