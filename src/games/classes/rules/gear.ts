import {
  countOf,
  type Entity,
  type Field,
  findItem,
  giveItem,
  itemsOf,
  NO_ENTITY,
  nameOf,
  type Point,
  type Rules,
  ringDistance,
  type World,
} from 'undercroft';
import { Armor, Caster, Equipment, Item, Spell, Weapon } from './components/index.js';
import { type Pattern, Patterns } from './content/sections.js';
import type { ItemLine } from './events.js';
import { cellsHit } from './shape.js';

export interface Attack {
  readonly pattern: string;
  readonly damage: string;
  readonly type: string;
}

/** The slot that an item goes into, if it can be equipped. */
export function slotFor(world: World, item: Entity): Field<Entity> | undefined {
  if (world.has(item, Weapon)) return Equipment.weapon;
  return world.has(item, Armor) ? Equipment.armor : undefined;
}

export function inSlot(world: World, holder: Entity, slot: Field<Entity>): Entity {
  const item = world.has(holder, Equipment) ? world.get(holder, slot) : NO_ENTITY;
  return world.exists(item) ? item : NO_ENTITY;
}

export function equippedBy(world: World, holder: Entity): Entity[] {
  const items = [inSlot(world, holder, Equipment.weapon), inSlot(world, holder, Equipment.armor)];
  return items.filter((item) => item !== NO_ENTITY);
}

/** The equipped item of a type, else a carried one, else `NO_ENTITY`. */
export function findGear(world: World, holder: Entity, type: string): Entity {
  return (
    equippedBy(world, holder).find((item) => world.typeOf(item) === type) ?? findItem(world, holder, type)
  );
}

/** Puts what is in a slot back into the inventory. */
export function stow(world: World, holder: Entity, slot: Field<Entity>): void {
  const item = inSlot(world, holder, slot);
  if (item === NO_ENTITY) return;
  world.set(holder, slot, NO_ENTITY);
  giveItem(world, holder, item);
}

export function equipStartingGear(world: World, holder: Entity): void {
  if (!world.has(holder, Equipment)) return;
  for (const type of world.get(holder, Equipment.startsWith)) {
    const item = world.spawn(world.prefab(type));
    world.set(holder, slotFor(world, item) ?? Equipment.weapon, item);
  }
}

export function patternNamed(rules: Rules, name: string): Pattern {
  const pattern = Patterns.in(rules)[name];
  if (!pattern) throw new Error(`there is no damage pattern named "${name}"`);
  return pattern;
}

export function areAdjacent(a: Point, b: Point): boolean {
  return ringDistance(a, b) === 1;
}

export function canReach(pattern: Pattern, from: Point, target: Point): boolean {
  return pattern.reach === 'ranged' || areAdjacent(from, target);
}

/** What a weapon does in these hands. */
export function attackWith(world: World, wielder: Entity, weapon: Entity): Attack {
  const figures = world.has(weapon, Spell) && world.has(wielder, Caster) ? Spell : Weapon;
  return {
    pattern: world.get(weapon, figures.pattern),
    damage: world.get(weapon, figures.damage),
    type: world.get(weapon, figures.type),
  };
}

export function cellsAttacked(world: World, rules: Rules, wielder: Entity, weapon: Entity, target: Point) {
  const pattern = patternNamed(rules, attackWith(world, wielder, weapon).pattern);
  return cellsHit(world.grid, pattern, world.positionOf(wielder), target);
}

export function itemLine(world: World, item: Entity): ItemLine {
  return {
    type: world.typeOf(item),
    code: world.get(item, Item.code).toUpperCase(),
    name: nameOf(world, item),
    kind: world.has(item, Weapon) ? 'weapon' : world.has(item, Armor) ? 'armor' : 'consumable',
    count: countOf(world, item),
  };
}

/** What is carried, a line for each type, sorted by code. */
export function itemLines(world: World, holder: Entity): ItemLine[] {
  const byType = new Map<string, ItemLine>();
  for (const item of itemsOf(world, holder)) {
    const line = itemLine(world, item);
    byType.set(line.type, { ...line, count: line.count + (byType.get(line.type)?.count ?? 0) });
  }
  return [...byType.values()].sort((a, b) => (a.code < b.code ? -1 : 1));
}
