import { type Prefab, type Problems, partOf, type WrittenEntity } from 'undercroft';
import { requireUnique, TypeCheck, textWidth } from 'undercroft/kit';
import * as has from '../components/index.js';
import { codesOf, largestAmountOf, letterOf } from './catalog.js';

const ROLES = [has.Hero, has.Enemy, has.Door, has.Container, has.Item];

/** The rules of Dungeons & Classes that no single component's schema can state. */
export function checkEntities(entities: readonly WrittenEntity[], problems: Problems): void {
  const letters = ({ prefab }: WrittenEntity) => [letterOf(prefab) ?? []].flat();
  const codes = ({ prefab }: WrittenEntity) => codesOf(prefab);
  const component = ({ prefab }: WrittenEntity) => (partOf(prefab, has.Marker) ? has.Marker : has.Glyph);
  requireUnique(entities, { noun: 'letter', component, field: 'char', claims: letters }, problems);
  requireUnique(entities, { noun: 'code', component: has.Item, field: 'code', claims: codes }, problems);

  const prefabs = new Map(entities.map(({ prefab }) => [prefab.name, prefab]));
  for (const entity of entities) {
    const type = new TypeCheck(entity, problems);
    type.allowOneOf(ROLES);
    checkItemAndHealth(type);
    checkGlyph(type);
    checkLock(type);
    checkAmounts(type, prefabs);
    checkEquipment(type, prefabs);
  }
}

function checkItemAndHealth(type: TypeCheck): void {
  if (type.part(has.Item)?.code === '') type.refuse(has.Item, 'Item needs a "code", such as DAGG');
  type.require(has.Item, has.Name);
  const { current = 0, max = 0 } = type.part(has.Health) ?? {};
  if (current <= max) return;
  type.refuse(has.Health.current, `Health.current must be at most Health.max, which is ${max}`);
}

function checkGlyph(type: TypeCheck): void {
  for (const field of [has.Glyph.char, has.Marker.char]) {
    const char = type.value(field);
    if (char === undefined || (char.length === 1 && textWidth(char) === 1 && !',:;'.includes(char))) continue;
    type.refuse(field, `${field.label} must be a simple character, one column wide, and none of , : ;`);
  }
}

function checkLock(type: TypeCheck): void {
  const lock = type.part(has.Lock);
  type.requireLockKey();
  if (lock && lock.opensBy !== 'key' && lock.key !== '') {
    type.refuse(has.Lock.key, `this Lock opens by ${lock.opensBy}; add "opensBy: key" to use a key`);
  }
  if (lock?.opensBy === 'roll' && type.part(has.Door)) {
    type.refuse(has.Lock.opensBy, "a door's Lock opens by cleared, key or never");
  }
}

function checkAmounts(type: TypeCheck, prefabs: ReadonlyMap<string, Prefab>): void {
  for (const field of [has.Inventory.startsWith, has.Loot.items]) {
    for (const { item, count } of type.value(field) ?? []) {
      const most = prefabs.has(item) ? largestAmountOf(prefabs.get(item)!) : Infinity;
      if (count > most) type.refuse(field, `the limit is ${most} of ${item}, since it has no Stack`);
    }
  }
}

function checkEquipment(type: TypeCheck, prefabs: ReadonlyMap<string, Prefab>): void {
  const worn = (type.value(has.Equipment.startsWith) ?? []).flatMap((name) => prefabs.get(name) ?? []);
  const weapons = worn.filter((item) => partOf(item, has.Weapon));
  const armors = worn.filter((item) => !partOf(item, has.Weapon) && partOf(item, has.Armor));
  if (weapons.length > 1 || armors.length > 1 || weapons.length + armors.length < worn.length) {
    type.refuse(has.Equipment.startsWith, 'Equipment.startsWith takes at most one weapon and one armour');
  }
}
