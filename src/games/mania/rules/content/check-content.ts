import type { Problems } from '../../../../content/problems.js';
import type { WrittenEntity } from '../../../../content/schema.js';
import { requireUnique } from '../../../../content/unique.js';
import type { AnyComponent } from '../../../../engine/ecs/component.js';
import { partOf } from '../../../../engine/ecs/prefab.js';
import {
  Chaser,
  Circler,
  Creature,
  Door,
  Enemy,
  Glyph,
  Inventory,
  Item,
  Lock,
  Marker,
  OlderSelf,
  Player,
  Recipe,
  Wanderer,
} from '../components/index.js';

const MOST_STARTING_ITEMS = 1000;
/** Every choice between alternatives may have to be tried. */
const MOST_WAYS_TO_BUILD = 10_000;

/** An entity may have one component of each group. */
const EXCLUSIVE: readonly (readonly AnyComponent[])[] = [
  [Player, OlderSelf, Enemy, Item],
  [Chaser, Wanderer, Circler],
];

/** The rules of Dungeonmania that no single component's schema can state. */
export function checkContent(entities: readonly WrittenEntity[], problems: Problems): void {
  const claims = ({ prefab }: WrittenEntity) => [partOf(prefab, Marker)?.char ?? []].flat();
  requireUnique(entities, { noun: 'marker', component: Marker, field: 'char', claims }, problems);
  for (const entity of entities) {
    checkRoles(entity, problems);
    checkLock(entity, problems);
    checkRecipe(entity, problems);
    const amounts = partOf(entity.prefab, Inventory)?.startsWith ?? [];
    if (amounts.some(({ count }) => count > MOST_STARTING_ITEMS)) {
      problems.error(
        entity.locate(Inventory, 'startsWith'),
        `the limit is ${MOST_STARTING_ITEMS} of an item`,
      );
    }
  }
}

function checkRoles({ prefab, at, locateOwn }: WrittenEntity, problems: Problems): void {
  for (const group of EXCLUSIVE) {
    const [first, second] = group.filter((part) => partOf(prefab, part)).map(({ schema }) => schema.name);
    if (second) {
      problems.error(at, `an entity cannot have both ${first} and ${second}; set one of them to null`);
    }
  }
  if (partOf(prefab, Chaser) && !partOf(prefab, Enemy)) {
    problems.error(locateOwn(Chaser), 'Chaser needs the entity to have Enemy too');
  }
  if ((partOf(prefab, Item) || partOf(prefab, Creature)) && !partOf(prefab, Glyph)) {
    problems.error(at, `${prefab.name} needs a Glyph, to be drawn with`);
  }
}

function checkLock({ prefab, locate }: WrittenEntity, problems: Problems): void {
  const lock = partOf(prefab, Lock);
  if (!lock) return;
  if (!partOf(prefab, Door)) problems.error(locate(Lock), 'Lock needs the entity to have Door too');
  if (lock.opensBy === 'roll') {
    problems.error(locate(Lock, 'opensBy'), 'a Lock opens by cleared, key or never');
  }
  if (lock.opensBy === 'key' && lock.key === '') {
    problems.error(locate(Lock), 'a Lock that opens by key needs a "key": the name of an item');
  }
}

function checkRecipe({ prefab, locate }: WrittenEntity, problems: Problems): void {
  const needs = partOf(prefab, Recipe)?.needs;
  if (!needs) return;
  const at = locate(Recipe, 'needs');
  const ways = needs.reduce((product, { anyOf }) => product * anyOf.length, 1);
  if (needs.length === 0 || ways === 0) {
    problems.error(at, 'a Recipe needs ingredients, such as needs: [{ anyOf: [{ item: wood }] }]');
  } else if (ways > MOST_WAYS_TO_BUILD) {
    problems.error(at, `these alternatives combine in more than the limit of ${MOST_WAYS_TO_BUILD} ways`);
  }
}
