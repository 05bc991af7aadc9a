import { MAX_ITEM_COUNT } from '../../../../components/inventory.js';
import type { Problems } from '../../../../content/problems.js';
import type { WrittenEntity } from '../../../../content/schema.js';
import { requireUnique } from '../../../../content/unique.js';
import { type Prefab, partOf } from '../../../../engine/ecs/prefab.js';
import { textWidth } from '../../../../text/width.js';
import {
  Armor,
  Container,
  Door,
  Enemy,
  Equipment,
  Glyph,
  Health,
  Hero,
  Inventory,
  Item,
  Lock,
  Loot,
  Marker,
  Name,
  Stack,
  Weapon,
} from '../components/index.js';
import { codesOf, letterOf } from './catalog.js';

/** Without Stack every piece is an entity. */
const MAX_UNSTACKED_COUNT = 1000;
const ROLES = [Hero, Enemy, Door, Container, Item];

export function largestAmountOf(item: Prefab): number {
  return partOf(item, Stack) ? MAX_ITEM_COUNT : MAX_UNSTACKED_COUNT;
}

/** The rules of Dungeons & Classes that no single component's schema can state. */
export function checkContent(entities: readonly WrittenEntity[], problems: Problems): void {
  const letters = ({ prefab }: WrittenEntity) => [letterOf(prefab) ?? []].flat();
  const codes = ({ prefab }: WrittenEntity) => codesOf(prefab);
  const letterSource = ({ prefab }: WrittenEntity) => (partOf(prefab, Marker) ? Marker : Glyph);
  requireUnique(
    entities,
    { noun: 'letter', component: letterSource, field: 'char', claims: letters },
    problems,
  );
  requireUnique(entities, { noun: 'code', component: Item, field: 'code', claims: codes }, problems);

  const prefabs = new Map(entities.map(({ prefab }) => [prefab.name, prefab]));
  for (const entity of entities) {
    checkRole(entity, problems);
    checkGlyph(entity, problems);
    checkLock(entity, problems);
    checkBelongings(entity, prefabs, problems);
  }
}

function checkRole({ prefab, at, locate }: WrittenEntity, problems: Problems): void {
  const [first, second] = ROLES.filter((role) => partOf(prefab, role));
  if (first && second) {
    problems.error(at, `an entity cannot have both ${first.schema.name} and ${second.schema.name}`);
  }
  const item = partOf(prefab, Item);
  if (item?.code === '') problems.error(locate(Item), 'Item needs a "code", such as DAGG');
  if (item && !partOf(prefab, Name)) problems.error(locate(Item), 'Item needs the entity to have Name too');

  const health = partOf(prefab, Health);
  if (health && health.current > health.max) {
    problems.error(
      locate(Health, 'current'),
      `Health.current must be at most Health.max, which is ${health.max}`,
    );
  }
}

function checkGlyph({ prefab, locate }: WrittenEntity, problems: Problems): void {
  for (const component of [Glyph, Marker]) {
    const char = partOf<{ char: typeof Marker.char.type }>(prefab, component)?.char;
    if (char === undefined || (char.length === 1 && textWidth(char) === 1 && !',:;'.includes(char))) continue;
    problems.error(
      locate(component, 'char'),
      `${component.schema.name}.char must be a simple character, one column wide, and none of , : ;`,
    );
  }
}

function checkLock({ prefab, locate }: WrittenEntity, problems: Problems): void {
  const lock = partOf(prefab, Lock);
  if (lock?.opensBy === 'key' && lock.key === '') {
    problems.error(locate(Lock), 'a Lock that opens by key needs a "key": the name of an item');
  }
  if (lock && lock.opensBy !== 'key' && lock.key !== '') {
    problems.error(
      locate(Lock, 'key'),
      `this Lock opens by ${lock.opensBy}; add "opensBy: key" to use a key`,
    );
  }
  if (lock?.opensBy === 'roll' && partOf(prefab, Door)) {
    problems.error(locate(Lock, 'opensBy'), "a door's Lock opens by cleared, key or never");
  }
}

function checkBelongings(
  entity: WrittenEntity,
  prefabs: ReadonlyMap<string, Prefab>,
  problems: Problems,
): void {
  const { prefab, locate } = entity;
  const amounts = [
    { list: partOf(prefab, Inventory)?.startsWith, at: locate(Inventory, 'startsWith') },
    { list: partOf(prefab, Loot)?.items, at: locate(Loot, 'items') },
  ];
  for (const { list = [], at } of amounts) {
    for (const { item, count } of list) {
      const type = prefabs.get(item);
      if (!type || count <= largestAmountOf(type)) continue;
      problems.error(at, `the limit is ${largestAmountOf(type)} of ${item}, since it has no Stack`);
    }
  }

  const worn = (partOf(prefab, Equipment)?.startsWith ?? []).flatMap((name) => prefabs.get(name) ?? []);
  const weapons = worn.filter((item) => partOf(item, Weapon));
  const armors = worn.filter((item) => !partOf(item, Weapon) && partOf(item, Armor));
  if (weapons.length > 1 || armors.length > 1 || weapons.length + armors.length < worn.length) {
    problems.error(
      locate(Equipment, 'startsWith'),
      'Equipment.startsWith takes at most one weapon and one armour',
    );
  }
}
