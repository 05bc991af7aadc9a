import { SESSION_COMMANDS } from '../../../game/plugin-api.js';
import type { Storage } from '../../../session/storage.js';
import { catalogOf } from '../catalog.js';
import { letterOn, livingHeroes } from '../characters.js';
import { commands, legalActions } from '../commands.js';
import type { ClassesGame } from '../game.js';

/** The words that could follow those typed so far. Of an action, only those that would be accepted. */
export function completions(game: ClassesGame, saves: Storage, typed: readonly string[]): string[] {
  const { world, rules } = game;
  const command = typed[0]?.toLowerCase();
  if (command === undefined) {
    return [...commands.words, ...rules.commands.keys(), ...SESSION_COMMANDS].sort();
  }
  if (typed.length === 1) {
    if (command === 'item') return [...catalogOf(rules).items.keys()].sort();
    if (command === 'save' || command === 'load') return saves.list();
    if (commands.tableFor(rules).usageOf(command).includes('HERO')) {
      return world.all(livingHeroes).map((hero) => letterOn(world, hero));
    }
  }
  const start = `${typed.join(' ').toLowerCase()} `;
  const fitting = legalActions(world, rules).filter((action) => action.toLowerCase().startsWith(start));
  return [...new Set(fitting.map((action) => action.split(' ')[typed.length] ?? ''))];
}
