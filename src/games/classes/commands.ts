import { parseWords } from '../../content/command.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import type { Point } from '../../engine/grid/geometry.js';
import type { PluginCommand } from '../../game/plugin-api.js';
import type { Rules } from '../../game/rules.js';
import { catalogOf } from './catalog.js';
import type { Display } from './events.js';
import type { RefusalKey } from './level/story-keys.js';
import { orderAttack, orderLoot, orderMove } from './orders.js';
import { readArguments } from './parameters.js';
import type { Action, Turn } from './turn.js';

/** The game's own commands and their parameters. */
export const COMMANDS: ReadonlyMap<string, readonly string[]> = new Map([
  ['help', []],
  ['quit', []],
  ['story', []],
  ['map', []],
  ['positions', []],
  ['player', ['hero']],
  ['inventory', ['hero']],
  ['move', ['hero', 'position']],
  ['loot', ['hero', 'position']],
  ['use', ['hero', 'item']],
  ['attack', ['hero', 'position']],
]);

export type Order =
  | { readonly kind: 'act'; readonly hero: Entity; readonly action: Action }
  | { readonly kind: 'display'; readonly hero: Entity; readonly what: Display }
  | { readonly kind: 'refuse'; readonly key: RefusalKey }
  /** A plugin's command has refused, in its own words. */
  | { readonly kind: 'decline'; readonly reason: string };

/** What a typed line asks for. It only reads the world, which is why a refused command changes nothing. */
export function interpret(world: World, rules: Rules<Turn>, line: string): Order {
  const words = parseWords(line);
  const name = words[0]?.text.toLowerCase() ?? '';
  const added = rules.commands.get(name);
  const kinds = added ? (added.parameters ?? []) : COMMANDS.get(name);
  if (!kinds) return { kind: 'refuse', key: 'E_UNKNOWN_COMMAND' };
  const args = readArguments(world, catalogOf(rules), kinds, words.slice(1));
  if (typeof args === 'string') return { kind: 'refuse', key: args };

  const hero = (args[kinds.indexOf('hero')] ?? NO_ENTITY) as Entity;
  if (added) return interpretAdded(world, added, hero, args);
  const action = actionFor(world, rules, name, hero, args[1]);
  if (!action) return { kind: 'display', hero, what: name as Display };
  return typeof action === 'string' ? { kind: 'refuse', key: action } : { kind: 'act', hero, action };
}

function actionFor(
  world: World,
  rules: Rules,
  name: string,
  hero: Entity,
  object: unknown,
): Action | RefusalKey | undefined {
  if (name === 'move') return orderMove(world, hero, object as Point);
  if (name === 'loot') return orderLoot(world, hero, object as Point);
  if (name === 'attack') return orderAttack(world, hero, object as Point, rules);
  return name === 'use' ? { kind: 'use', item: object as Entity } : undefined;
}

function interpretAdded(
  world: World,
  command: PluginCommand<Turn>,
  hero: Entity,
  args: readonly unknown[],
): Order {
  const fields = args.filter((_, index) => command.parameters?.[index] === 'position') as Point[];
  if (!fields.every(({ x, y }) => world.grid.contains(x, y))) {
    return { kind: 'refuse', key: 'E_INVALID_POSITION' };
  }
  const reason = command.refuse?.(world, args);
  if (reason) return { kind: 'decline', reason: String(reason) };
  return { kind: 'act', hero, action: { kind: 'command', command, args } };
}
