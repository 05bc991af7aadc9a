import type { Entity } from '../../../engine/ecs/entity.js';
import type { Point } from '../../../engine/grid/geometry.js';
import { positionText } from '../../../game/commands/parameters.js';
import { letterOn } from '../rules/characters.js';
import { Container, Item } from '../rules/components/index.js';
import type { Fighter } from './figures/fighter.js';
import type { Situation } from './situation.js';

/** What an action is for. */
export type Purpose =
  'fight' | 'heal' | 'protect' | 'boost' | 'dodge' | 'loot' | 'prepare' | 'explore' | 'leave' | 'wait';

export interface Advice {
  readonly command: string;
  readonly purpose: Purpose;
  /** The enemy, container or door that the purpose is about, or `NO_ENTITY`. */
  readonly subject: Entity;
}

export function commandAt(
  situation: Situation,
  verb: 'move' | 'loot' | 'attack',
  hero: Fighter,
  field: Point,
): string {
  return `${verb} ${letterOn(situation.world, hero.entity)} ${positionText(field)}`;
}

export function commandToUse({ world }: Situation, hero: Fighter, item: Entity): string {
  return `use ${letterOn(world, hero.entity)} ${world.get(item, Item.code).toUpperCase()}`;
}

/** Whether a field of a way is free or can be looted, and not held by an enemy. */
export function canAdvance({ world, floor }: Situation, field: Point): boolean {
  return floor.grid.isFree(field.x, field.y) || world.has(floor.solidAt(field), Container);
}

export function commandToAdvance(situation: Situation, hero: Fighter, field: Point): string {
  return commandAt(situation, situation.floor.grid.isFree(field.x, field.y) ? 'move' : 'loot', hero, field);
}
