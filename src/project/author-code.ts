import { messageOf } from '../content/problems.js';
import type { SourceFile } from '../content/source.js';
import { CommandSet } from '../game/commands/command-set.js';
import type { GameDefinition } from '../game/definition.js';
import type { NamedPlugin, Plugin } from '../game/plugins/plugin-api.js';
import { PluginError } from '../game/plugins/plugin-error.js';
import { type Bundle, bundleModule } from '../node/modules/bundle.js';
import { placeOfMistake, runBundle } from '../node/modules/run.js';
import { ModuleError } from '../node/modules/sources.js';

// Code is only ever run because the command line has named it or its folder.

/** A function that is called with each path whose change could change what has been read. */
export type DependsOn = (path: string) => void;

async function engineModules() {
  return (await import('./engine-modules.js')).ENGINE_MODULES;
}

export async function compileGame(file: SourceFile, dependsOn?: DependsOn): Promise<Bundle> {
  return bundleModule(file, await engineModules(), dependsOn);
}

export async function importGame(bundle: Bundle): Promise<GameDefinition> {
  const game = await runBundle(bundle, await engineModules()).catch((error) => {
    throw new ModuleError(bundle.path, messageOf(error), placeOfMistake(error));
  });
  if ((game as Partial<GameDefinition> | undefined)?.commands instanceof CommandSet)
    return game as GameDefinition;
  throw new ModuleError(bundle.path, 'it needs "export default defineGame({ ... })"', undefined);
}

export async function compilePlugin(file: SourceFile, dependsOn?: DependsOn): Promise<Bundle> {
  try {
    return await bundleModule(file, await engineModules(), dependsOn);
  } catch (error) {
    if (!(error instanceof ModuleError)) throw error;
    throw new PluginError(file.path, 'to load', error.detail, error.place);
  }
}

export async function importPlugin(bundle: Bundle): Promise<NamedPlugin> {
  const { path } = bundle;
  const setUp = await runBundle(bundle, await engineModules()).catch((error) => {
    throw new PluginError(path, 'to load', error);
  });
  if (typeof setUp === 'function') return { path, setUp: setUp as Plugin };
  throw new PluginError(path, 'to load', 'it needs a default export that is a function');
}
