import { evaluateFormula } from '../../../content/formula.js';
import { type Outcome, outcomesOf } from '../../../content/outcomes.js';
import type { Entity } from '../../../engine/ecs/entity.js';
import { armorValueOf, figureFor, percentTaken, statOf } from '../rules/characters.js';
import { Armor, Healing, Health, Lock, Weapon } from '../rules/components/index.js';
import { sectionsOf } from '../rules/content/sections.js';
import type { ClassesGame } from '../rules/game.js';
import { attackWith } from '../rules/gear.js';

/** What a formula can come to. The chances of very many dice are estimates. */
interface Spread {
  readonly least: number;
  readonly most: number;
  readonly outcomes: readonly Outcome[];
  readonly isExact: boolean;
}

function spreadOf({ world }: ClassesGame, roller: Entity, formula: string): Spread {
  const variable = (name: string) => statOf(world, roller, name);
  const outcomes = outcomesOf(formula, variable);
  const values = outcomes.map(({ value }) => value);
  const extremes = [
    evaluateFormula(formula, { variable, roll: (count) => count }),
    evaluateFormula(formula, { variable, roll: (count, sides) => count * sides }),
  ];
  return {
    least: Math.min(...values, ...extremes),
    most: Math.max(...values, ...extremes),
    outcomes,
    isExact: extremes.every((extreme) => values.includes(extreme)),
  };
}

/** Such as `38% to kill`, or `sure to kill`; nothing if it cannot happen. Rounding makes nothing certain. */
function chanceTo(verb: string, spread: Spread, suffices: (value: number) => boolean): string | undefined {
  if (suffices(spread.least)) return `sure to ${verb}`;
  if (!suffices(spread.most)) return undefined;
  const chance = spread.outcomes.reduce((sum, { value, chance }) => sum + (suffices(value) ? chance : 0), 0);
  const percent = Math.max(1, Math.min(99, Math.round(100 * chance)));
  return `${spread.isExact ? '' : 'about '}${percent}% to ${verb}`;
}

function rangeText(least: number, most: number): string {
  return least === most ? `${most}` : `${least} to ${most}`;
}

/** An item's formula worked out for a hero, to compare it with others: `deals 4 to 11`, `AV 4`. */
export function worthOf(game: ClassesGame, hero: Entity, item: Entity): string | undefined {
  const { world } = game;
  const rangeOf = (formula: string) => {
    const { least, most } = spreadOf(game, hero, formula);
    return rangeText(Math.max(0, least), Math.max(0, most));
  };
  if (world.has(item, Weapon)) return `deals ${rangeOf(attackWith(world, hero, item).damage)}`;
  if (world.has(item, Armor)) return `AV ${figureFor(world, hero, world.get(item, Armor.value))}`;
  return world.has(item, Healing) ? `heals ${rangeOf(world.get(item, Healing.amount))}` : undefined;
}

/** What one attack would take from a victim after resistance and armour: `4 to 11, 38% to kill`. */
export function attackOdds(game: ClassesGame, attacker: Entity, weapon: Entity, victim: Entity): string {
  const { world, rules } = game;
  const { damage, type } = attackWith(world, attacker, weapon);
  const percent = percentTaken(world, rules, victim, type);
  const armor = armorValueOf(world, victim);
  const taken = (rolled: number) => Math.max(0, Math.floor((rolled * percent) / 100) - armor);
  const spread = spreadOf(game, attacker, damage);
  const [least, most] = [taken(spread.least), taken(spread.most)];
  if (most === 0) return 'no damage';
  const kill = chanceTo('kill', spread, (rolled) => taken(rolled) >= world.get(victim, Health.current));
  return rangeText(least, most) + (kill ? `, ${kill}` : '');
}

/** A hero's chance with a lock that opens by a roll: `65% to open`. */
export function lockOdds(
  game: ClassesGame,
  hero: Entity,
  locked: Entity,
): { text: string; canOpen: boolean } {
  const { world, rules } = game;
  const { lockRoll, lockBonus } = sectionsOf(rules).settings;
  const needed = world.get(locked, Lock.difficulty) - figureFor(world, hero, lockBonus);
  const text = chanceTo('open', spreadOf(game, hero, lockRoll), (rolled) => rolled >= needed);
  return { text: text ?? 'no chance to open', canOpen: text !== undefined };
}
