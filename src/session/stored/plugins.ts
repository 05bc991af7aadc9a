import { InputError } from '../../content/problems.js';
import type { PluginSummary } from '../../game/plugins/plugin-api.js';
import type { Mechanics } from '../../game/rules.js';

/** The names of the given plugins that add something which a stored game did not have. */
export function pluginsUnknownTo(stored: readonly PluginSummary[], mechanics: Mechanics): string[] {
  const known = new Set(stored.flatMap(({ adds }) => adds));
  return mechanics.plugins
    .filter(({ adds }) => adds.some((addition) => !known.has(addition)))
    .map(({ name }) => name);
}

/** Throws an `InputError` unless the plugins that the stored game `name` needs are given, in the same order. */
export function requirePlugins(needed: readonly PluginSummary[], mechanics: Mechanics, name: string): void {
  const given = new Set(mechanics.plugins.flatMap((plugin) => plugin.adds));
  for (const plugin of needed) {
    const missing = plugin.adds.find((addition) => !given.has(addition));
    if (missing) {
      throw new InputError(
        `${name} needs the plugin ${plugin.name} (for its ${missing}); give it with --mod`,
      );
    }
  }
  if (isReordered(needed, mechanics.plugins)) {
    const names = needed.map((plugin) => plugin.name).join(', ');
    throw new InputError(`${name} needs its plugins in the order in which it was played: ${names}`);
  }
}

/** The order of plugins decides the order of their systems, and so how the game plays. */
function isReordered(needed: readonly PluginSummary[], given: readonly PluginSummary[]): boolean {
  const places = needed
    .map(({ adds }) => adds.filter((addition) => addition.startsWith('system ')))
    .filter((systems) => systems.length > 0)
    .map((systems) => given.findIndex(({ adds }) => systems.every((system) => adds.includes(system))))
    .filter((place) => place >= 0);
  return places.some((place, index) => index > 0 && place < places[index - 1]!);
}
