import { type Entity, Hit } from 'undercroft';
import { armorValueOf, figureFor, namesFor, percentTaken, rollNeeded } from '../rules/characters.js';
import { Armor, Healing, Health, Weapon } from '../rules/components/index.js';
import { Settings } from '../rules/content/sections.js';
import { chanceTo, rangeText, type Spread, spreadOf } from '../rules/dice/spread.js';
import type { ClassesGame } from '../rules/game.js';
import { attackWith } from '../rules/gear.js';
import { afterIncoming } from './incoming.js';

function spreadFor({ world, rules }: ClassesGame, roller: Entity, formula: string, victim?: Entity): Spread {
  return spreadOf(formula, namesFor(world, rules, roller, victim));
}

/** An item's formula worked out for a hero, to compare it with others: `deals 4 to 11`, `AV 4`. */
export function worthOf(game: ClassesGame, hero: Entity, item: Entity): string | undefined {
  const { world } = game;
  const rangeOf = (formula: string) => {
    const { least, most } = spreadFor(game, hero, formula);
    return rangeText(Math.max(0, least), Math.max(0, most));
  };
  if (world.has(item, Weapon)) return `deals ${rangeOf(attackWith(world, hero, item).damage)}`;
  if (world.has(item, Armor)) return `AV ${figureFor(world, hero, world.get(item, Armor.value))}`;
  return world.has(item, Healing) ? `heals ${rangeOf(world.get(item, Healing.amount))}` : undefined;
}

/** What one attack would take from a victim after resistance, armour and `incoming` effects: `4 to 11, 38% to kill`. */
export function attackOdds(game: ClassesGame, attacker: Entity, weapon: Entity, victim: Entity): string {
  const { world, rules } = game;
  const { damage, type } = attackWith(world, attacker, weapon);
  const percent = percentTaken(world, rules, victim, type);
  const armor = armorValueOf(world, victim);
  const taken = (rolled: number) => Math.max(0, Math.floor((rolled * percent) / 100) - armor);
  const rolled = spreadFor(game, attacker, damage, victim);
  const outcomes = rolled.outcomes.map(({ value, chance }) => ({ value: taken(value), chance }));
  const proposed = { ...rolled, least: taken(rolled.least), most: taken(rolled.most), outcomes };
  const spread = afterIncoming(game, new Hit(victim, 0, { attacker, weapon, type }), proposed);
  const { least, most } = spread;
  if (most === 0) return 'no damage';
  const kill = chanceTo('kill', spread, (harm) => harm >= world.get(victim, Health.current));
  return rangeText(least, most) + (kill ? `, ${kill}` : '');
}

/** A hero's chance with a lock that opens by a roll: `65% to open`. */
export function lockOdds(game: ClassesGame, hero: Entity, locked: Entity) {
  const spread = spreadFor(game, hero, Settings.in(game.rules).lockRoll);
  const needed = rollNeeded(game.world, game.rules, hero, locked);
  const text = chanceTo('open', spread, (rolled) => rolled >= needed);
  return { text: text ?? 'no chance to open', canOpen: text !== undefined };
}
