import type { Word } from '../../content/command.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import type { Point } from '../../engine/grid/geometry.js';
import type { Catalog } from './catalog.js';
import { letterOn, livingHeroes } from './characters.js';
import { Armor, Consumable, Weapon } from './components/index.js';
import { findGear } from './gear.js';
import type { RefusalKey } from './level/story-keys.js';

/** `hero` and `item` give an entity, `position` a point, `number` a number and `word` the text. */
export const PARAMETER_KINDS = ['hero', 'position', 'item', 'number', 'word'] as const;

function isWellFormed(kind: string, { text, upper, position }: Word, catalog: Catalog): boolean {
  if (kind === 'hero') return catalog.heroes.has(upper);
  if (kind === 'position') return position !== undefined;
  if (kind === 'number') return /^[+-]?\d{1,9}$/.test(text);
  if (kind !== 'item') return true;
  const item = catalog.items.get(upper);
  return item !== undefined && [Weapon, Armor, Consumable].some((use) => partOf(item, use));
}

/** The parameters' values, or why there are none. An item is looked for on the hero named before it. */
export function readArguments(
  world: World,
  catalog: Catalog,
  kinds: readonly string[],
  words: readonly Word[],
): unknown[] | RefusalKey {
  if (words.length !== kinds.length) return 'E_INVALID_PARAM_COUNT';
  for (let index = 0; index < words.length; index++) {
    if (!isWellFormed(kinds[index]!, words[index]!, catalog)) return 'E_INVALID_PARAM';
  }

  const values: unknown[] = [];
  let hero = NO_ENTITY;
  for (let index = 0; index < words.length; index++) {
    const kind = kinds[index];
    const { text, upper, position } = words[index]!;
    if (kind === 'hero' || kind === 'item') {
      const entity =
        kind === 'hero' ? heroWith(world, upper) : findGear(world, hero, catalog.items.get(upper)!.name);
      if (entity === NO_ENTITY) return 'E_ENTITY_OR_ITEM_UNAVAILABLE';
      if (kind === 'hero') hero = entity;
      values.push(entity);
    } else if (kind === 'position') {
      values.push({ x: position!.column - 1, y: position!.row - 1 } satisfies Point);
    } else {
      values.push(kind === 'number' ? Number(text) : text);
    }
  }
  return values;
}

function heroWith(world: World, letter: string): Entity {
  const heroes = world.all(livingHeroes);
  for (let index = 0; index < heroes.length; index++) {
    if (letterOn(world, heroes[index]!) === letter) return heroes[index]!;
  }
  return NO_ENTITY;
}

/** A field as commands write it: row and column, from 1. */
export function fieldText({ x, y }: Point): string {
  return `${y + 1},${x + 1}`;
}
