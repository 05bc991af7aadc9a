import type { AnyComponent, Problems, WrittenEntity } from 'undercroft';
import { requireUniqueMarkers, TypeCheck } from 'undercroft/kit';
import * as has from '../components/index.js';

const MOST_STARTING_ITEMS = 1000;
/** Every choice between alternatives may have to be tried. */
const MOST_WAYS_TO_BUILD = 10_000;

/** An entity may have one component of each group. */
const EXCLUSIVE: readonly (readonly AnyComponent[])[] = [
  [has.Player, has.OlderSelf, has.Enemy, has.Item],
  [has.Chaser, has.Wanderer, has.Circler],
];

/** The rules of Dungeonmania that no single component's schema can state. */
export function checkEntities(entities: readonly WrittenEntity[], problems: Problems): void {
  requireUniqueMarkers(entities, problems);
  for (const entity of entities) {
    const type = new TypeCheck(entity, problems);
    for (const group of EXCLUSIVE) type.allowOneOf(group, '; set one of them to null');
    type.require(has.Chaser, has.Enemy, entity.locateOwn(has.Chaser));
    if ((type.part(has.Item) || type.part(has.Creature)) && !type.part(has.Glyph)) {
      problems.error(entity.at, `${entity.prefab.name} needs a Glyph, to be drawn with`);
    }
    checkLock(type);
    checkRecipe(type);
    if (type.value(has.Inventory.startsWith)?.some(({ count }) => count > MOST_STARTING_ITEMS)) {
      type.refuse(has.Inventory.startsWith, `the limit is ${MOST_STARTING_ITEMS} of an item`);
    }
  }
}

function checkLock(type: TypeCheck): void {
  const { opensBy } = has.Lock;
  type.require(has.Lock, has.Door);
  if (type.value(opensBy) === 'roll') type.refuse(opensBy, 'a Lock opens by cleared, key or never');
  type.requireLockKey();
}

function checkRecipe(type: TypeCheck): void {
  const { needs } = has.Recipe;
  const ways = type.value(needs)?.reduce((product, { anyOf }) => product * anyOf.length, 1) ?? 1;
  if (ways === 0 || type.value(needs)?.length === 0) {
    type.refuse(needs, 'a Recipe needs ingredients, such as needs: [{ anyOf: [{ item: wood }] }]');
  } else if (ways > MOST_WAYS_TO_BUILD) {
    type.refuse(needs, `these alternatives combine in more than the limit of ${MOST_WAYS_TO_BUILD} ways`);
  }
}
