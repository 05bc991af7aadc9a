import { type Entity, NO_ENTITY, type Point, positionText, type World } from 'undercroft';
import { screenName, who } from '../rules/characters.js';
import { commandAt, commandToUse } from '../rules/commands/orders.js';
import { Container, Door } from '../rules/components/index.js';
import type { Fighter } from './figures/fighter.js';
import type { Situation } from './situation.js';

type Reason = string | ((world: World, subject: Entity) => string);

/** What an action can be for, as a hint words it. */
const REASONS = {
  fight: (world, foe) => `to fight ${screenName(world, foe)}`,
  loot: (world, chest) => `to loot the ${who(world, chest).name} at ${positionText(world.positionOf(chest))}`,
  explore: (world, door) => `to go on to room ${world.get(door, Door.to)}`,
  leave: 'to leave, since nothing here can be won',
  heal: 'to heal',
  protect: 'to take less damage',
  boost: 'to turn the fight',
  dodge: 'to stand somewhere safer',
  prepare: 'to get ready for the next room',
  wait: 'for want of anything better',
} satisfies Record<string, Reason>;

export type Purpose = keyof typeof REASONS;

export interface Advice {
  readonly command: string;
  readonly purpose: Purpose;
  /** The enemy, container or door that the purpose is about, or `NO_ENTITY`. */
  readonly subject: Entity;
}

export function reasonFor(world: World, { purpose, subject }: Advice): string {
  const reason: Reason = REASONS[purpose];
  return typeof reason === 'string' ? reason : reason(world, subject);
}

export function toUse({ world }: Situation, hero: Fighter, item: Entity, purpose: Purpose): Advice {
  return { command: commandToUse(world, hero.entity, item), purpose, subject: NO_ENTITY };
}

/** Steps onto a cell, or loots the container that is in the way there. */
export function toStep({ world }: Situation, hero: Fighter, cell: Point, purpose: Purpose): Advice {
  const verb = world.grid.isFree(cell.x, cell.y) ? 'move' : 'loot';
  return { command: commandAt(world, verb, hero.entity, cell), purpose, subject: NO_ENTITY };
}

/** Whether a cell of a way is free or can be looted, and not held by an enemy. */
export function canAdvance({ world, floor }: Situation, cell: Point): boolean {
  return floor.grid.isFree(cell.x, cell.y) || world.has(floor.solidAt(cell), Container);
}
