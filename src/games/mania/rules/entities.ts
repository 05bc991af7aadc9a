import { bonusOf, defineQuery, type Entity, NO_ENTITY, nameOf, type World } from 'undercroft';
import * as has from './components/index.js';
import type { Who } from './events.js';

const players = defineQuery(has.Player);
export const hostiles = defineQuery(has.Enemy, has.Position).without(has.Ally);
export const allies = defineQuery(has.Ally, has.Position);
export const olderSelves = defineQuery(has.OlderSelf, has.Position);

/** The player stays in the world after its death, but off the grid. */
export function playerOf(world: World): Entity {
  return world.first(players);
}

export function clockOf(world: World): number {
  return world.get(world.root, has.Progress.tick);
}

export function isHostile(world: World, entity: Entity): boolean {
  return world.has(entity, has.Enemy) && !world.has(entity, has.Ally);
}

export function isUnder(world: World, entity: Entity, effect: 'invincibility' | 'invisibility'): boolean {
  return world.has(entity, has.Enchanted) && world.get(entity, has.Enchanted.effect) === effect;
}

/** `Attack.damage`, with what statuses add. */
export function attackDamageOf(world: World, entity: Entity): number {
  return Math.max(0, world.get(entity, has.Attack.damage) + bonusOf(world, entity, 'attack'));
}

export function isWoundedToDeath(world: World, entity: Entity): boolean {
  return world.has(entity, has.Health) && world.get(entity, has.Health.current) <= 0;
}

export function layerOf(world: World, entity: Entity): number {
  return world.has(entity, has.Layer) ? world.get(entity, has.Layer.level) : 0;
}

/** An entity's id: its type and a running number from 0, such as `wall0`. */
export function idOf(world: World, entity: Entity): string {
  const type = world.has(entity, has.OriginalType)
    ? world.get(entity, has.OriginalType.name)
    : world.typeOf(entity);
  return `${type}${/\d$/.test(type) ? '_' : ''}${entity - world.root - 1}`;
}

/** The entity that an id names, whether or not it still exists. */
export function serialIn(world: World, id: string): Entity {
  return Number(id.match(/\d{1,9}$/)?.[0] ?? -1) + world.root + 1;
}

/** The entity with an id, or `NO_ENTITY`. */
export function entityWithId(world: World, id: string): Entity {
  const entity = serialIn(world, id);
  return entity > world.root && world.exists(entity) && idOf(world, entity) === id ? entity : NO_ENTITY;
}

/** The type that an id begins with, whether or not its entity exists. */
export function typeInId(id: string): string {
  return id.replace(/(?<!\d)_?\d+$|(?<=\d)_\d+$/, '');
}

export function isLit(world: World, entity: Entity): boolean {
  return world.has(entity, has.Lamp) && world.values(entity, has.Logic)?.on === true;
}

export function reportedTypeOf(world: World, entity: Entity): string {
  return isLit(world, entity) ? world.get(entity, has.Lamp.litType) : world.typeOf(entity);
}

export function sideOf(world: World, entity: Entity): string | undefined {
  if (isHostile(world, entity)) return 'enemies';
  return [has.Player, has.OlderSelf, has.Ally].some((role) => world.has(entity, role)) ? 'player' : undefined;
}

export function who(world: World, entity: Entity): Who {
  return { id: idOf(world, entity), type: world.typeOf(entity), name: nameOf(world, entity) };
}
