import { InputError, orThrow } from '../content/problems.js';
import { type SourceFile, sourceFile } from '../content/source.js';
import type { GameDefinition } from '../game/definition.js';
import type { Game } from '../game/game.js';
import { moddedRules } from '../game/mods.js';
import type { Plugin } from '../game/plugins/plugin-api.js';
import type { Rules } from '../game/rules.js';

/** A file's text, alone or with the path to show in messages. */
export type FileText = string | SourceFile;

/** What a program passes in place of `--mod`. */
export interface ModOptions<Context> {
  /** YAML mods, applied in order. */
  readonly mods?: readonly FileText[];
  /** Plugins' default exports. */
  readonly plugins?: readonly Plugin<Context>[];
}

/** @internal */
export function toSourceFile(text: FileText, defaultPath: string): SourceFile {
  return typeof text === 'string' ? sourceFile(defaultPath, text) : sourceFile(text.path, text.text);
}

/** @internal As 32 bits without a sign, and 0 unless given. */
export function seedFrom({ seed = 0 }: { readonly seed?: number }): number {
  if (!Number.isInteger(seed)) throw new InputError(`the seed must be a whole number, not ${String(seed)}`);
  return seed >>> 0;
}

/** @internal Throws a `FileError` that lists every mistake. */
export function rulesFor<Context>(
  definition: GameDefinition<Game, unknown, Context>,
  options: ModOptions<Context>,
): Rules<Context> {
  const yaml = (options.mods ?? []).map((mod, index) => toSourceFile(mod, `mod ${index + 1}`));
  const plugins = (options.plugins ?? []).map((setUp, index) => ({
    path: setUp.name || `plugin ${index + 1}`,
    setUp,
  }));
  return orThrow((problems) => moddedRules(definition, { yaml, plugins }, problems));
}
