import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { EIGHT_WAYS, offset, type Point } from '../../engine/grid/geometry.js';
import type { Rules } from '../../game/rules.js';
import { itemsOf } from '../../systems/inventory.js';
import { letterOn, livingHeroes } from './characters.js';
import { COMMANDS, interpret } from './commands.js';
import { equippedBy, itemLine } from './gear.js';
import { orderAttack } from './orders.js';
import { fieldText } from './parameters.js';
import type { Turn } from './turn.js';

/**
 * Every action that would be accepted now, as text ready to send. Plugins' commands are among them,
 * unless they take a free word or number.
 */
export function legalActions(world: World, rules: Rules<Turn>): string[] {
  const { grid } = world;
  const everywhere = () => Array.from({ length: grid.size }, (_, cell) => grid.pointOf(cell));
  const added = [...rules.commands.values()].map(({ name, parameters = [] }) => [name, parameters] as const);
  const candidates = new Set<string>();
  for (const hero of world.all(livingHeroes)) {
    const place = world.positionOf(hero);
    const adjacent = EIGHT_WAYS.map((way) => offset(place, way));
    const hasRangedAttack = typeof orderAttack(world, hero, place, rules) !== 'string';
    for (const [name, kinds] of [...COMMANDS, ...added]) {
      const isFarReaching = name === 'attack' ? hasRangedAttack : !COMMANDS.has(name);
      const fields = isFarReaching && kinds.includes('position') ? everywhere() : adjacent;
      for (const line of spellOut(world, hero, name, kinds, fields)) candidates.add(line);
    }
  }
  return [...candidates].filter((line) => interpret(world, rules, line).kind === 'act');
}

function spellOut(
  world: World,
  hero: Entity,
  name: string,
  kinds: readonly string[],
  fields: readonly Point[],
): string[] {
  let lines = [name];
  for (const kind of kinds) {
    const choices = choicesFor(world, hero, kind, fields);
    lines = lines.flatMap((line) => choices.map((choice) => `${line} ${choice}`));
  }
  return lines;
}

function choicesFor(world: World, hero: Entity, kind: string, fields: readonly Point[]): string[] {
  if (kind === 'hero') return [letterOn(world, hero)];
  if (kind === 'position') return fields.map(fieldText);
  if (kind !== 'item') return [];
  return [...equippedBy(world, hero), ...itemsOf(world, hero)]
    .map((item) => itemLine(world, item).code)
    .sort();
}
