import { FileError, Problems } from '../content/problems.js';
import type { SourceFile } from '../content/source.js';
import { parseYaml } from '../content/yaml-tree.js';
import type { GameDefinition } from '../game/game.js';
import { type Mods, moddedRules } from '../game/mods.js';
import type { NamedPlugin } from '../game/plugin-api.js';
import type { Rules } from '../game/rules.js';
import { readSource } from '../node/files.js';
import type { Bundle } from '../node/modules/bundle.js';
import { isScriptPath } from '../node/modules/sources.js';
import { printToStderr } from '../node/terminal/output.js';
import { compilePlugin, importPlugin } from './import-plugin.js';

export function isYamlPath(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

/** Reads the files that `--mod` names. */
export async function loadMods(paths: readonly string[] = []): Promise<Mods> {
  return runMods(await compileMods(readMods(paths)));
}

export function readMods(paths: readonly string[]): SourceFile[] {
  return [...new Set(paths)].map((path) => readSource(path));
}

/** Mods whose plugins have not run yet, as plain data. */
export interface CompiledMods {
  readonly yaml: readonly SourceFile[];
  readonly plugins: readonly Bundle[];
}

export async function compileMods(files: readonly SourceFile[]): Promise<CompiledMods> {
  const plugins: Bundle[] = [];
  for (const file of files) if (isScriptPath(file.path)) plugins.push(await compilePlugin(file));
  return { plugins, yaml: files.filter((file) => !isScriptPath(file.path)) };
}

export async function runMods({ yaml, plugins: bundles }: CompiledMods): Promise<Mods> {
  const plugins: NamedPlugin[] = [];
  for (const bundle of bundles) plugins.push(await importPlugin(bundle));
  return { plugins, yaml };
}

/** The game that a mod says it is for, and where it says so. */
export function declaredGame(file: SourceFile): { name: string; offset: number } | undefined {
  const tree = parseYaml(file, new Problems());
  const game = tree?.kind === 'mapping' ? tree.entries.get('game')?.value : undefined;
  return game?.kind === 'scalar' ? { name: String(game.value), offset: game.at.offset } : undefined;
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
