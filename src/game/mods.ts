import { compileContent } from '../content/mods/compile.js';
import type { Problems } from '../content/problems.js';
import type { SourceFile } from '../content/source.js';
import type { GameDefinition } from './definition.js';
import type { Game } from './game.js';
import type { NamedPlugin } from './plugins/plugin-api.js';
import { applyPlugins } from './plugins/plugins.js';
import { builtInRules, type Rules, rulesOf } from './rules.js';

export interface Mods<Context = unknown> {
  /** All plugins are set up before any YAML is read, so YAML can use their components in any order. */
  readonly plugins: readonly NamedPlugin<Context>[];
  readonly yaml: readonly SourceFile[];
}

export function moddedRules<Context>(
  definition: GameDefinition<Game, unknown, Context>,
  mods: Mods<Context>,
  problems: Problems,
): Rules<Context> | undefined {
  if (mods.plugins.length === 0 && mods.yaml.length === 0) return builtInRules(definition);
  return compiledRules(definition, mods, problems);
}

/** Reads the game's own YAML even with no mod to merge into it, so that `problems` hears of that too. */
export function compiledRules<Context>(
  definition: GameDefinition<Game, unknown, Context>,
  mods: Mods<Context>,
  problems: Problems,
): Rules<Context> | undefined {
  const mechanics = applyPlugins(definition, mods.plugins);
  const compiled = compileContent(
    mechanics.schema,
    { base: definition.builtIn.sources, mods: mods.yaml },
    problems,
  );
  return compiled && rulesOf(mechanics, compiled.content);
}
