import { realpathSync } from 'node:fs';
import { FileError, InputError, Problems } from '../content/problems.js';
import type { SourceFile } from '../content/source.js';
import type { GameDefinition } from '../game/definition.js';
import { type Mods, moddedRules } from '../game/mods.js';
import type { NamedPlugin } from '../game/plugins/plugin-api.js';
import type { Rules } from '../game/rules.js';
import { readSource } from '../node/files.js';
import type { Bundle } from '../node/modules/bundle.js';
import { isScriptPath } from '../node/modules/sources.js';
import { printToStderr } from '../node/terminal/output.js';
import { compilePlugin, importPlugin } from './author-code.js';
import { isFolder, modsIn } from './folder.js';

/** Mods whose plugins have not run yet, as plain data. */
export interface CompiledMods {
  readonly yaml: readonly SourceFile[];
  readonly plugins: readonly Bundle[];
}

/** The paths of the mods and plugins that `--mod` names: a folder stands for those in it. */
export async function modPathsOf(paths: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  for (const path of paths) {
    const mods = isFolder(path) ? await withoutImported(modsIn(path)) : [path];
    if (mods.length === 0) throw new InputError(`there is no mod or plugin in the folder ${path}`);
    found.push(...mods);
  }
  return [...new Set(found)];
}

/** A script that another imports is a part of that plugin, and no plugin itself. */
export async function withoutImported(paths: readonly string[]): Promise<string[]> {
  const scripts = paths.filter(isScriptPath);
  const imported = new Set<string>();
  for (const script of scripts.length > 1 ? scripts : []) {
    const note = (path: string) => void (path !== realpathSync(script) && imported.add(path));
    // A script that does not compile is reported when it is loaded.
    await compilePlugin(readSource(script), note).catch(() => {});
  }
  return paths.filter((path) => !imported.has(realpathSync(path)));
}

/** Reads the files and folders that are named as mods, and runs nothing. */
export async function compileMods(paths: readonly string[]): Promise<CompiledMods> {
  const files = (await modPathsOf(paths)).map((path) => readSource(path));
  const plugins: Bundle[] = [];
  for (const file of files) if (isScriptPath(file.path)) plugins.push(await compilePlugin(file));
  return { plugins, yaml: files.filter((file) => !isScriptPath(file.path)) };
}

export async function runMods({ yaml, plugins: bundles }: CompiledMods): Promise<Mods> {
  const plugins: NamedPlugin[] = [];
  for (const bundle of bundles) plugins.push(await importPlugin(bundle));
  return { plugins, yaml };
}

/** Runs a reader: its warnings go to standard error, and its errors are thrown. */
export function reporting<T>(read: (problems: Problems) => T | undefined): T {
  const problems = new Problems();
  const result = read(problems);
  if (result === undefined || problems.errorCount > 0) throw new FileError(problems);
  printToStderr(problems.format());
  return result;
}

export function rulesWith(definition: GameDefinition, mods: Mods): Rules {
  return reporting((problems) => moddedRules(definition, mods, problems));
}
