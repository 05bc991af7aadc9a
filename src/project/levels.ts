import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../content/problems.js';
import type { SourceFile } from '../content/source.js';
import { textsOf } from '../game/define-game.js';
import { withNamedFiles } from '../game/named-files.js';
import type { Rules } from '../game/rules.js';
import { readSource } from '../node/files.js';
import { isScriptPath } from '../node/modules/sources.js';
import { quote } from '../text/words.js';
import { isFile, isFolder, isYamlPath, levelsIn } from './folder.js';
import type { Project } from './project.js';
import { UsageError } from './usage.js';

const BARE_NAME = /^[\w-]+$/;

/** Throws a `UsageError` unless the game takes so many files, of such a kind. */
export function checkPaths({ definition }: Project, paths: readonly string[]): void {
  const { pathNames, recognises } = definition.level;
  const mod = paths.find(
    (path) => (isYamlPath(path) || isScriptPath(path)) && !recognises({ path, text: '' }),
  );
  if (mod !== undefined) throw new UsageError(`give a mod or plugin with --mod, as in: --mod ${mod}`);
  const surplus = pathNames.at(-1)?.endsWith('...') ? undefined : paths[pathNames.length];
  if (surplus === undefined) return;
  throw new UsageError(
    `${quote(surplus)} is one too many: ${definition.title} takes ${pathNames.join(' ') || 'no files'}`,
  );
}

/** The level to play: at these paths, or else the project's, or else the game's own. */
export function levelFiles(
  project: Project,
  paths: readonly string[],
  rules: Rules,
  seed: number,
): readonly SourceFile[] {
  const { level } = project.definition;
  const select = (files: readonly SourceFile[], source: 'named' | 'folder') =>
    withFilesFromDisk(project, level.select?.(files, source) ?? files);
  const [first] = paths;
  if (first === undefined)
    return project.levels.length > 0 ? select(project.levels, 'folder') : textsOf(level.files);

  const found = paths.length === 1 && isFolder(first) ? levelsIn(first, level) : undefined;
  if (found?.length) return select(found, 'folder');
  // A file in the working folder goes before a built-in level of the same name.
  if (level.named && BARE_NAME.test(first) && !isFile(first)) return level.named(first, rules, seed);
  if (found)
    throw new InputError(
      `there is no level${level.claimed ? ` (${level.claimed})` : ''} in the folder ${first}`,
    );
  return select(
    paths.map((path) => readSource(path)),
    'named',
  );
}

/** Adds the files that the given level files name, such as a map's tilesets. */
function withFilesFromDisk(
  { definition, folder = '.' }: Project,
  files: readonly SourceFile[],
): readonly SourceFile[] {
  if (!definition.level.filesNamedBy) return files;
  const root = rootFor(folder, files);
  const levels = files.map((file) => ({
    ...file,
    projectPath: relative(root, file.path).replaceAll(sep, '/'),
  }));
  return withNamedFiles(definition.level, levels, (projectPath) => {
    const path = isAbsolute(projectPath) ? projectPath : join(root, projectPath);
    return isFile(path) ? { ...readSource(path), projectPath } : undefined;
  });
}

/** The project's folder if it holds the files, or else the first file's folder, so that a save names few folders. */
function rootFor(folder: string, files: readonly SourceFile[]): string {
  const isInside = files.every(({ path }) => resolve(path).startsWith(resolve(folder) + sep));
  return isInside ? folder : dirname(files[0]!.path);
}
