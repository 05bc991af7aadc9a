import { allowOneOf, requireLockKey, requireUniqueMarkers } from '../../../../content/entity-checks.js';
import type { Problems } from '../../../../content/problems.js';
import { type ContentSchema, componentsIn, type WrittenEntity } from '../../../../content/schema.js';
import type { AnyComponent } from '../../../../engine/ecs/component.js';
import { partOf } from '../../../../engine/ecs/prefab.js';
import { withEffects } from '../../../../systems/effects/schema.js';
import * as has from '../components/index.js';
import { effects } from '../effects.js';
import { sections } from './sections.js';

const MOST_STARTING_ITEMS = 1000;
/** Every choice between alternatives may have to be tried. */
const MOST_WAYS_TO_BUILD = 10_000;

/** An entity may have one component of each group. */
const EXCLUSIVE: readonly (readonly AnyComponent[])[] = [
  [has.Player, has.OlderSelf, has.Enemy, has.Item],
  [has.Chaser, has.Wanderer, has.Circler],
];

/** The rules of Dungeonmania that no single component's schema can state. */
function check(entities: readonly WrittenEntity[], problems: Problems): void {
  requireUniqueMarkers(entities, problems);
  for (const entity of entities) {
    for (const group of EXCLUSIVE) allowOneOf(group, entity, problems, '; set one of them to null');
    checkRoles(entity, problems);
    checkLock(entity, problems);
    requireLockKey(entity, problems);
    checkRecipe(entity, problems);
    const amounts = partOf(entity.prefab, has.Inventory)?.startsWith ?? [];
    if (amounts.some(({ count }) => count > MOST_STARTING_ITEMS)) {
      problems.error(
        entity.locate(has.Inventory, 'startsWith'),
        `the limit is ${MOST_STARTING_ITEMS} of an item`,
      );
    }
  }
}

function checkRoles({ prefab, at, locateOwn }: WrittenEntity, problems: Problems): void {
  if (partOf(prefab, has.Chaser) && !partOf(prefab, has.Enemy)) {
    problems.error(locateOwn(has.Chaser), 'Chaser needs the entity to have Enemy too');
  }
  if ((partOf(prefab, has.Item) || partOf(prefab, has.Creature)) && !partOf(prefab, has.Glyph)) {
    problems.error(at, `${prefab.name} needs a Glyph, to be drawn with`);
  }
}

function checkLock({ prefab, locate }: WrittenEntity, problems: Problems): void {
  const lock = partOf(prefab, has.Lock);
  if (!lock) return;
  if (!partOf(prefab, has.Door)) problems.error(locate(has.Lock), 'Lock needs the entity to have Door too');
  if (lock.opensBy === 'roll') {
    problems.error(locate(has.Lock, 'opensBy'), 'a Lock opens by cleared, key or never');
  }
}

function checkRecipe({ prefab, locate }: WrittenEntity, problems: Problems): void {
  const needs = partOf(prefab, has.Recipe)?.needs;
  if (!needs) return;
  const at = locate(has.Recipe, 'needs');
  const ways = needs.reduce((product, { anyOf }) => product * anyOf.length, 1);
  if (needs.length === 0 || ways === 0) {
    problems.error(at, 'a Recipe needs ingredients, such as needs: [{ anyOf: [{ item: wood }] }]');
  } else if (ways > MOST_WAYS_TO_BUILD) {
    problems.error(at, `these alternatives combine in more than the limit of ${MOST_WAYS_TO_BUILD} ways`);
  }
}

export const maniaSchema: ContentSchema = withEffects(
  { game: 'mania', components: componentsIn(has), sections, check },
  effects,
);
