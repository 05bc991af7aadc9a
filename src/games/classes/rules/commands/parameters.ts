import {
  cellsIn,
  type Entity,
  itemsOf,
  NO_ENTITY,
  type Parameter,
  type Point,
  parameter,
  partOf,
  positionText,
  Refused,
  type Scope,
} from 'undercroft';
import type { Story } from '../../level/story.js';
import type { RefusalKey } from '../../level/story-keys.js';
import { letterOn, livingHeroes } from '../characters.js';
import { Armor, Consumable, Weapon } from '../components/index.js';
import { catalogOf } from '../content/catalog.js';
import { equippedBy, findGear, itemLine } from '../gear.js';

export function refusal(key: RefusalKey): Refused {
  return new Refused(key, key);
}

/** The game's own refusals are worded by the story file, and a plugin's by the plugin. */
export function wordedByStory({ kind, message }: Refused, story: Story): Refused {
  return new Refused(kind, kind.startsWith('E_') ? story.prose(kind as RefusalKey) : message);
}

const MALFORMED = refusal('E_INVALID_PARAM');
const UNAVAILABLE = refusal('E_ENTITY_OR_ITEM_UNAVAILABLE');

export interface HeroScope extends Scope {
  /** Narrows the choice of heroes to this one. */
  readonly only?: Entity;
}

export const hero: Parameter<Entity> = {
  kind: 'hero',
  checkForm: ({ upper }, { rules }) => (catalogOf(rules).heroes.has(upper) ? undefined : MALFORMED),
  read: ({ upper }, { world }) =>
    world.all(livingHeroes).find((living) => letterOn(world, living) === upper) ?? UNAVAILABLE,
  choices: ({ world, only }: HeroScope) =>
    (only === undefined ? world.all(livingHeroes) : [only]).map((living) => letterOn(world, living)),
};

function lastHero(earlier: readonly unknown[], kinds: readonly string[]): Entity {
  return (earlier.findLast((_, index) => kinds[index] === hero.kind) ?? NO_ENTITY) as Entity;
}

/** An item, which is looked for on the hero that the command names before the item. */
export const item: Parameter<Entity> = {
  kind: 'item',
  checkForm({ upper }, { rules }) {
    const type = catalogOf(rules).items.get(upper);
    return type && [Weapon, Armor, Consumable].some((use) => partOf(type, use)) ? undefined : MALFORMED;
  },
  read({ upper }, { world, rules }, earlier, kinds) {
    const found = findGear(world, lastHero(earlier, kinds), catalogOf(rules).items.get(upper)!.name);
    return found === NO_ENTITY ? UNAVAILABLE : found;
  },
  choices({ world }, earlier, kinds) {
    const holder = lastHero(earlier, kinds);
    const gear = [...equippedBy(world, holder), ...itemsOf(world, holder)];
    return gear.map((piece) => itemLine(world, piece).code).sort();
  },
};

/** A cell, in the room or not. `candidates` gives the cells worth trying for the hero that the command has named. */
export function cellAmong(candidates: (scope: Scope, hero: Entity) => readonly Point[]): Parameter<Point> {
  return {
    kind: 'position',
    checkForm: ({ position }) => (position ? undefined : MALFORMED),
    read: ({ position }) => ({ x: position!.column - 1, y: position!.row - 1 }),
    choices: (scope, earlier, kinds) => candidates(scope, lastHero(earlier, kinds)).map(positionText),
  };
}

const cellInRoom: Parameter<Point> = {
  ...cellAmong(({ world }) => cellsIn(world.grid)),
  checkValue: ({ x, y }, { world }) =>
    world.grid.contains(x, y) ? undefined : refusal('E_INVALID_POSITION'),
};

const number: Parameter<number> = {
  ...parameter.number,
  checkForm: (word, scope) =>
    parameter.number.read(word, scope, [], []) instanceof Refused ? MALFORMED : undefined,
};

/** What a plugin's command may take. */
export const PLUGIN_KINDS = [hero, cellInRoom, item, number, parameter.word];
