import { join } from 'node:path';
import { folderNamesIn } from '../../node/files.js';
import { filesIn, gameFileIn, isFolder, isYamlPath, levelsIn } from '../folder.js';
import { BUILT_IN_GAMES } from '../games.js';

const PROJECT_FILE = /\.(ya?ml|[cm]?[jt]s|txt|json|screen)$/i;

/** Whether a folder has a game's code, a mod or a level. A folder that cannot be read has none. */
export function isProject(folder: string): boolean {
  try {
    if (gameFileIn(folder) || filesIn(folder).some(isYamlPath)) return true;
    return BUILT_IN_GAMES.some(({ level }) => levelsIn(folder, level).length > 0);
  } catch {
    return false;
  }
}

/** The names of the projects directly inside a folder, in order. */
export function projectsIn(folder: string): string[] {
  return folderNamesIn(folder).filter((name) => isProject(join(folder, name)));
}

/** A project opens even if its only file is broken past recognition. A folder of other projects does not. */
export function opensAsProject(folder: string): boolean {
  if (!isFolder(folder)) return false;
  if (isProject(folder)) return true;
  return filesIn(folder).some((path) => PROJECT_FILE.test(path)) && projectsIn(folder).length === 0;
}
