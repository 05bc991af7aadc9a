import type { SourceFile } from '../content/source.js';
import type { NamedPlugin, Plugin } from '../game/plugin-api.js';
import { PluginError } from '../game/plugin-error.js';
import { type Bundle, bundleModule } from '../node/modules/bundle.js';
import { runBundle } from '../node/modules/run.js';
import { ModuleError } from '../node/modules/sources.js';

async function engineModules() {
  return (await import('./engine-modules.js')).ENGINE_MODULES;
}

export async function compilePlugin(file: SourceFile, dependsOn?: (path: string) => void): Promise<Bundle> {
  try {
    return await bundleModule(file, await engineModules(), dependsOn);
  } catch (error) {
    if (!(error instanceof ModuleError)) throw error;
    throw new PluginError(file.path, 'to load', error.detail, error.place);
  }
}

/** Runs a plugin's module. Only ever called for a file that `--mod` names. */
export async function importPlugin(bundle: Bundle): Promise<NamedPlugin> {
  const { path } = bundle;
  const setUp = await runBundle(bundle, await engineModules()).catch((error) => {
    throw new PluginError(path, 'to load', error);
  });
  if (typeof setUp === 'function') return { path, setUp: setUp as Plugin };
  throw new PluginError(path, 'to load', 'it needs a default export that is a function');
}
