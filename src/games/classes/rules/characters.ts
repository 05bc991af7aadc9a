import {
  bonusOf,
  canAct,
  defineQuery,
  type Entity,
  nameOf,
  partOf,
  prefabName,
  type Rules,
  type World,
} from 'undercroft';
import { defineDerived, entityReader, evaluateFormula, type FormulaScope } from 'undercroft/kit';
import {
  Armor,
  Boss,
  Enemy,
  Equipment,
  Glyph,
  Lock,
  Marker,
  Name,
  Player,
  Position,
  Resistance,
  Stats,
  Warded,
} from './components/index.js';
import { Settings } from './content/sections.js';
import type { Who } from './events.js';

/** The party is in player order, since the heroes are spawned in that order. */
export const party = defineQuery(Player);
export const livingHeroes = defineQuery(Player, Position);
export const enemies = defineQuery(Enemy, Position);

/** False once an entity has fallen, or while its room is not the room in play. */
export function isInPlay(world: World, entity: Entity): boolean {
  return world.has(entity, Position);
}

const letter = defineDerived([Glyph, Marker], (world, entity) =>
  world.get(entity, world.has(entity, Marker) ? Marker.char : Glyph.char).toUpperCase(),
);

/** The letter by which files and commands know an entity. */
export function letterOn(world: World, entity: Entity): string {
  return world.derived(entity, letter);
}

/** `Z1` for an enemy, else just the letter. */
export function labelOf(world: World, entity: Entity): string {
  const char = world.get(entity, Glyph.char);
  return world.has(entity, Enemy) ? char + world.get(entity, Enemy.id) : char;
}

/** The enemies in the order in which they act: by letter, and then by id. */
export function enemiesInOrder(world: World): readonly Entity[] {
  const unordered = world.all(enemies);
  if (unordered.length < 2) return unordered;
  const keyed = unordered.map((enemy) => ({
    enemy,
    letter: letterOn(world, enemy),
    id: world.get(enemy, Enemy.id),
  }));
  keyed.sort((a, b) => (a.letter === b.letter ? a.id - b.id : a.letter < b.letter ? -1 : 1));
  return keyed.map(({ enemy }) => enemy);
}

const identity = defineDerived([Name, Glyph, Player, Enemy], identify);

export function who(world: World, entity: Entity): Who {
  return world.derived(entity, identity);
}

/** A boss is one of a kind, so the screen leaves its number out of a text. The line prompt keeps the number. */
export function withoutBossNumbers(world: World, text: string): string {
  const bosses = [...world.prefabs.values()].filter((type) => partOf(type, Boss)).map(prefabName);
  return bosses.reduce((shortened, boss) => {
    return shortened
      .split(`${boss} 1`)
      .reduce((head, rest) => head + boss + (/^\d/.test(rest) ? ' 1' : '') + rest);
  }, text);
}

/** A character's name on the screen. */
export function screenName(world: World, entity: Entity): string {
  const { name } = who(world, entity);
  return world.has(entity, Boss) ? withoutBossNumbers(world, name) : name;
}

export function sideOf(world: World, entity: Entity): string | undefined {
  if (world.has(entity, Player)) return 'party';
  return world.has(entity, Enemy) ? 'enemies' : undefined;
}

function identify(world: World, entity: Entity): Who {
  const id = String(entity);
  const type = world.typeOf(entity);
  const kind = nameOf(world, entity);
  if (world.has(entity, Player)) {
    const name = world.get(entity, Player.name);
    return { id, type, name, title: `${kind} [${world.get(entity, Glyph.char)}] "${name}"` };
  }
  const name = world.has(entity, Enemy) ? `${kind} ${world.get(entity, Enemy.id)}` : kind;
  return { id, type, name, title: world.has(entity, Glyph) ? `${name} [${labelOf(world, entity)}]` : name };
}

/** The value of a name in a formula, with what statuses add. Whatever has no Stats has 0 in each. */
export function statOf(world: World, entity: Entity, name: string): number {
  const stat = name === 'STR' ? Stats.strength : Stats.vitality;
  return (
    (world.has(entity, Stats) ? world.get(entity, stat) : 0) + Math.floor(bonusOf(world, entity, stat.name))
  );
}

/** What the names in a character's formula stand for. `other` and `target` both mean the victim. */
export function namesFor(
  world: World,
  rules: Rules,
  self: Entity,
  victim?: Entity,
): Omit<FormulaScope, 'roll'> {
  return {
    variable: (name) => statOf(world, self, name),
    read: entityReader(world, rules, self, { other: victim, target: victim }),
  };
}

/** Works out a formula that has no dice. */
export function figureFor(world: World, entity: Entity, formula: string): number {
  return evaluateFormula(formula, { variable: (name) => statOf(world, entity, name), roll: () => 0 });
}

/** The larger of an entity's own armour value and its worn armour's, with what statuses add. */
export function armorValueOf(world: World, entity: Entity): number {
  return plainArmorOf(world, entity) + Math.floor(bonusOf(world, entity, Stats.armor.name));
}

function plainArmorOf(world: World, entity: Entity): number {
  const base = world.has(entity, Stats) ? world.get(entity, Stats.armor) : 0;
  if (!world.has(entity, Equipment)) return base;
  const worn = world.get(entity, Equipment.armor);
  return world.has(worn, Armor)
    ? Math.max(base, figureFor(world, entity, world.get(worn, Armor.value)))
    : base;
}

/** Whether a hero's orders are taken. When no hero can act, every hero's orders are taken, and the phase passes. */
export function takesOrders(world: World, hero: Entity): boolean {
  return canAct(world, hero) || !canPartyAct(world);
}

export function canPartyAct(world: World): boolean {
  return world.all(livingHeroes).some((hero) => canAct(world, hero));
}

export function resists(world: World, entity: Entity, damageType: string): boolean {
  if (world.has(entity, Warded) && world.get(entity, Warded.type) === damageType) return true;
  return world.has(entity, Resistance) && world.get(entity, Resistance.to).includes(damageType);
}

/** The percentage of a type of damage that gets through to an entity. */
export function percentTaken(world: World, rules: Rules, entity: Entity, damageType: string): number {
  return resists(world, entity, damageType) ? Settings.in(rules).resistedPercent : 100;
}

/** The least `settings.lockRoll` with which a hero opens a lock. */
export function rollNeeded(world: World, rules: Rules, hero: Entity, locked: Entity): number {
  return world.get(locked, Lock.difficulty) - figureFor(world, hero, Settings.in(rules).lockBonus);
}
