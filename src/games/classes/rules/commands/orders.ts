import {
  type Entity,
  findAt,
  findItem,
  keyFor,
  NO_ENTITY,
  type Point,
  positionText,
  type Rules,
  type World,
} from 'undercroft';
import { reactsTo } from 'undercroft/kit';
import type { RefusalKey } from '../../level/story-keys.js';
import { enemies, letterOn } from '../characters.js';
import { Container, Door, Equipment, Item, Lock, Weapon } from '../components/index.js';
import { areAdjacent, attackWith, canReach, inSlot, patternNamed } from '../gear.js';
import type { Action } from '../turn.js';

/** Whether a hero may act on a cell: it gives the action, or the first reason against it. */
export type Order = (world: World, hero: Entity, cell: Point, rules: Rules) => Action | RefusalKey;

export function orderMove(world: World, hero: Entity, to: Point, rules: Rules): Action | RefusalKey {
  if (!areAdjacent(world.positionOf(hero), to)) return 'E_INVALID_POSITION';
  if (world.grid.isFree(to.x, to.y)) return { kind: 'move', to };
  const door = world.solidAt(to.x, to.y);
  const bumpOr = (refusal: RefusalKey): Action | RefusalKey =>
    reactsTo(world, rules, door, 'bump') ? { kind: 'move', to } : refusal;
  if (!world.has(door, Door)) return bumpOr('E_INVALID_POSITION');
  if (!world.has(door, Lock)) return { kind: 'enter', door };
  const canUnlock = world.count(enemies) === 0 && keyFor(world, door, hero) !== NO_ENTITY;
  return canUnlock ? { kind: 'enter', door } : bumpOr('E_MOVE_LOCKED_DOOR');
}

export function orderLoot(world: World, hero: Entity, at: Point): Action | RefusalKey {
  if (!areAdjacent(world.positionOf(hero), at)) return 'E_INVALID_POSITION';
  const container = findAt(world, at, Container);
  return container ? { kind: 'loot', container } : 'E_INVALID_POSITION';
}

export function orderAttack(
  world: World,
  hero: Entity,
  target: Point,
  rules: Rules,
): (Action & { kind: 'attack' }) | RefusalKey {
  const weapon = inSlot(world, hero, Equipment.weapon);
  if (weapon === NO_ENTITY) return 'E_ATTACK_NO_WEAPON_EQUIPPED';
  const pattern = patternNamed(rules, attackWith(world, hero, weapon).pattern);
  const isInReach =
    world.grid.contains(target.x, target.y) && canReach(pattern, world.positionOf(hero), target);
  if (!isInReach) return 'E_INVALID_POSITION';
  const ammunition = world.get(weapon, Weapon.ammunition);
  if (ammunition !== '' && findItem(world, hero, ammunition) === NO_ENTITY) return 'E_ATTACK_NO_AMMUNITION';
  return { kind: 'attack', weapon, target };
}

export function commandAt(world: World, verb: 'move' | 'loot' | 'attack', hero: Entity, cell: Point): string {
  return `${verb} ${letterOn(world, hero)} ${positionText(cell)}`;
}

export function commandToUse(world: World, hero: Entity, item: Entity): string {
  return `use ${letterOn(world, hero)} ${world.get(item, Item.code).toUpperCase()}`;
}
