import { InputError, messageOf } from '../content/problems.js';
import { placeOfError } from '../game/plugins/plugin-error.js';
import { readSource } from '../node/files.js';
import { bundleModule } from '../node/modules/bundle.js';
import { runBundle } from '../node/modules/run.js';
import { ModuleError } from '../node/modules/sources.js';
import { ENGINE_MODULES } from '../project/engine-modules.js';
import { filesIn, isFolder } from '../project/folder.js';
import * as project from '../project/index.js';
import * as testing from '../project/testing/index.js';
import { UsageError } from '../project/usage.js';
import { EXIT } from './failure.js';

const TEST_FILE = /\.test\.[cm]?[jt]s$/;
const MODULES = { ...ENGINE_MODULES, 'undercroft/project': project, 'undercroft/testing': testing };

/** Runs a project's tests in its folder. `node:test` prints the results, and sets the exit status if a test fails. */
export async function test(folder: string): Promise<number> {
  if (!isFolder(folder)) throw new UsageError(`there is no folder ${folder}`);
  process.chdir(folder);
  const paths = ['.', 'test']
    .filter(isFolder)
    .flatMap((each) => filesIn(each).filter((path) => TEST_FILE.test(path)));
  if (paths.length === 0) throw new InputError(`${folder} has no tests; name each file like game.test.mjs`);
  const bundles = await Promise.all(paths.map((path) => bundleModule(readSource(path), MODULES)));
  for (const bundle of bundles) {
    await runBundle(bundle, MODULES).catch((error) => {
      throw new ModuleError(bundle.path, messageOf(error), placeOfError(error));
    });
  }
  return Number(process.exitCode ?? EXIT.success);
}
