import { pathBeside } from '../content/presentation/presentation.js';
import { baseName, type SourceFile } from '../content/source.js';
import type { FileReference, LevelFormat } from './level-format.js';

// A level's file may name other files, as a map names its tilesets. Those are read along with the level and follow it
// in the list of its files, so a save, a page or a worker needs no disk.

/** The path by which other files find this file. */
export function projectPathOf(file: SourceFile): string {
  return file.projectPath ?? pathBeside('', file.path);
}

/**
 * Adds the files that these files name, and those that the added files name. `read` is given a path of the kind that
 * `projectPathOf` gives. It gives nothing for a missing file, which the format reports where the file is named.
 */
export function withNamedFiles(
  { filesNamedBy }: LevelFormat,
  files: readonly SourceFile[],
  read: (projectPath: string) => SourceFile | undefined,
): SourceFile[] {
  const all = [...files];
  const sought = new Set(files.map(projectPathOf));
  // A loop over an array also visits what is added on the way.
  for (const file of all) {
    for (const written of filesNamedBy?.(file) ?? []) {
      const path = pathBeside(projectPathOf(file), written);
      const named = sought.has(path) ? undefined : read(path);
      sought.add(path);
      if (named) all.push(named);
    }
  }
  return all;
}

/** Reads the level files of a game's own project, with the files that they name. */
export function readLevelFiles(
  format: LevelFormat,
  read: (path: string, purpose: 'level' | 'named') => readonly SourceFile[],
): FileReference[] {
  if (!format.filesNamedBy)
    return format.files.flatMap((file) => (typeof file === 'string' ? read(file, 'level') : file));
  const levels = format.files.flatMap((reference) => {
    if (typeof reference !== 'string') return reference;
    const found = read(reference, 'level');
    return (format.select?.(found, 'folder') ?? found).map((file) => {
      const name = baseName(file.path);
      const path = baseName(reference) === name ? reference : `${reference.replace(/[/\\]$/, '')}/${name}`;
      return { ...file, projectPath: pathBeside('', path) };
    });
  });
  return withNamedFiles(format, levels, (projectPath) => {
    const [file] = read(projectPath, 'named');
    return file && { ...file, projectPath };
  });
}

/** Gives stored files their paths in today's project again, from which the paths of their pictures start. */
export function relocated(stored: readonly SourceFile[], { files }: LevelFormat): readonly SourceFile[] {
  const [today] = files;
  if (typeof today !== 'object' || today.projectPath === undefined) return stored;
  const path = pathBeside('', today.path);
  if (!path.endsWith(today.projectPath)) return stored;
  const folder = path.slice(0, -today.projectPath.length);
  return stored.map((file) =>
    file.projectPath ? { ...file, path: pathBeside(folder, file.projectPath) } : file,
  );
}
