import { SESSION_COMMANDS } from '../../../game/plugin-api.js';
import type { Storage } from '../../../session/storage.js';
import { catalogOf } from '../catalog.js';
import { letterOn, livingHeroes } from '../characters.js';
import { COMMANDS } from '../commands.js';
import { HELPER_COMMANDS } from '../definition.js';
import type { ClassesGame } from '../game.js';
import { legalActions } from '../legal-actions.js';

/** The words that could follow those typed so far. Of an action, only those that would be accepted. */
export function completions(game: ClassesGame, saves: Storage, typed: readonly string[]): string[] {
  const { world, rules } = game;
  const command = typed[0]?.toLowerCase();
  if (command === undefined) {
    return [...COMMANDS.keys(), ...rules.commands.keys(), ...HELPER_COMMANDS, ...SESSION_COMMANDS].sort();
  }
  if (typed.length === 1) {
    if (command === 'item') return [...catalogOf(rules).items.keys()].sort();
    if (command === 'save' || command === 'load') return saves.list();
    if (COMMANDS.get(command)?.[0] === 'hero') {
      return world.all(livingHeroes).map((hero) => letterOn(world, hero));
    }
  }
  const start = `${typed.join(' ').toLowerCase()} `;
  const fitting = legalActions(world, rules).filter((action) => action.toLowerCase().startsWith(start));
  return [...new Set(fitting.map((action) => action.split(' ')[typed.length] ?? ''))];
}
