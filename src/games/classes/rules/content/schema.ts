import { allowOneOf, requireLockKey } from '../../../../content/entity-checks.js';
import type { Problems } from '../../../../content/problems.js';
import { type ContentSchema, componentsIn, type WrittenEntity } from '../../../../content/schema.js';
import { requireUnique } from '../../../../content/unique.js';
import { type Prefab, partOf } from '../../../../engine/ecs/prefab.js';
import { withEffects } from '../../../../systems/effects/schema.js';
import { textWidth } from '../../../../text/width.js';
import { checkStoryKeys } from '../../level/story-keys.js';
import * as has from '../components/index.js';
import { effects } from '../effects.js';
import { codesOf, largestAmountOf, letterOf } from './catalog.js';
import { sections } from './sections.js';

const ROLES = [has.Hero, has.Enemy, has.Door, has.Container, has.Item];

/** The rules of Dungeons & Classes that no single component's schema can state. */
function check(entities: readonly WrittenEntity[], problems: Problems): void {
  const letters = ({ prefab }: WrittenEntity) => [letterOf(prefab) ?? []].flat();
  const codes = ({ prefab }: WrittenEntity) => codesOf(prefab);
  const component = ({ prefab }: WrittenEntity) => (partOf(prefab, has.Marker) ? has.Marker : has.Glyph);
  requireUnique(entities, { noun: 'letter', component, field: 'char', claims: letters }, problems);
  requireUnique(entities, { noun: 'code', component: has.Item, field: 'code', claims: codes }, problems);

  const prefabs = new Map(entities.map(({ prefab }) => [prefab.name, prefab]));
  for (const entity of entities) {
    allowOneOf(ROLES, entity, problems);
    checkItemAndHealth(entity, problems);
    checkGlyph(entity, problems);
    requireLockKey(entity, problems);
    checkLock(entity, problems);
    checkBelongings(entity, prefabs, problems);
  }
}

function checkItemAndHealth({ prefab, locate }: WrittenEntity, problems: Problems): void {
  const item = partOf(prefab, has.Item);
  if (item?.code === '') problems.error(locate(has.Item), 'Item needs a "code", such as DAGG');
  if (item && !partOf(prefab, has.Name))
    problems.error(locate(has.Item), 'Item needs the entity to have Name too');

  const health = partOf(prefab, has.Health);
  if (health && health.current > health.max) {
    problems.error(
      locate(has.Health, 'current'),
      `Health.current must be at most Health.max, which is ${health.max}`,
    );
  }
}

function checkGlyph({ prefab, locate }: WrittenEntity, problems: Problems): void {
  for (const component of [has.Glyph, has.Marker]) {
    const char = partOf<{ char: typeof has.Marker.char.type }>(prefab, component)?.char;
    if (char === undefined || (char.length === 1 && textWidth(char) === 1 && !',:;'.includes(char))) continue;
    problems.error(
      locate(component, 'char'),
      `${component.schema.name}.char must be a simple character, one column wide, and none of , : ;`,
    );
  }
}

function checkLock({ prefab, locate }: WrittenEntity, problems: Problems): void {
  const lock = partOf(prefab, has.Lock);
  if (lock && lock.opensBy !== 'key' && lock.key !== '') {
    problems.error(
      locate(has.Lock, 'key'),
      `this Lock opens by ${lock.opensBy}; add "opensBy: key" to use a key`,
    );
  }
  if (lock?.opensBy === 'roll' && partOf(prefab, has.Door)) {
    problems.error(locate(has.Lock, 'opensBy'), "a door's Lock opens by cleared, key or never");
  }
}

function checkBelongings(
  entity: WrittenEntity,
  prefabs: ReadonlyMap<string, Prefab>,
  problems: Problems,
): void {
  const { prefab, locate } = entity;
  const amounts = [
    { list: partOf(prefab, has.Inventory)?.startsWith, at: locate(has.Inventory, 'startsWith') },
    { list: partOf(prefab, has.Loot)?.items, at: locate(has.Loot, 'items') },
  ];
  for (const { list = [], at } of amounts) {
    for (const { item, count } of list) {
      const type = prefabs.get(item);
      if (!type || count <= largestAmountOf(type)) continue;
      problems.error(at, `the limit is ${largestAmountOf(type)} of ${item}, since it has no Stack`);
    }
  }

  const worn = (partOf(prefab, has.Equipment)?.startsWith ?? []).flatMap((name) => prefabs.get(name) ?? []);
  const weapons = worn.filter((item) => partOf(item, has.Weapon));
  const armors = worn.filter((item) => !partOf(item, has.Weapon) && partOf(item, has.Armor));
  if (weapons.length > 1 || armors.length > 1 || weapons.length + armors.length < worn.length) {
    problems.error(
      locate(has.Equipment, 'startsWith'),
      'Equipment.startsWith takes at most one weapon and one armour',
    );
  }
}

export const classesSchema: ContentSchema = withEffects(
  { game: 'classes', components: componentsIn(has), sections, check, checkSections: checkStoryKeys },
  effects,
);
