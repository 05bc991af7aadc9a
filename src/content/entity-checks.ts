import { Marker } from '../components/behaviours.js';
import { Lock } from '../components/index.js';
import type { AnyComponent } from '../engine/ecs/component.js';
import { partOf } from '../engine/ecs/prefab.js';
import type { Problems } from './problems.js';
import type { WrittenEntity } from './schema.js';
import { requireUnique } from './unique.js';

// Rules about entity types that no single component's schema can state, and that several games have.

/** `marker` is the game's own Marker, if it has one. */
export function requireUniqueMarkers(
  entities: readonly WrittenEntity[],
  problems: Problems,
  marker: AnyComponent<{ char: typeof Marker.char.type }> = Marker,
): void {
  const claims = ({ prefab }: WrittenEntity) => [partOf(prefab, marker)?.char ?? []].flat();
  requireUnique(entities, { noun: 'marker', component: marker, field: 'char', claims }, problems);
}

export function allowOneOf(
  group: readonly AnyComponent[],
  { prefab, at }: WrittenEntity,
  problems: Problems,
  advice = '',
): void {
  const [first, second] = group.filter((part) => partOf(prefab, part)).map(({ schema }) => schema.name);
  if (second) problems.error(at, `an entity cannot have both ${first} and ${second}${advice}`);
}

export function requireLockKey({ prefab, locate }: WrittenEntity, problems: Problems): void {
  const lock = partOf(prefab, Lock);
  if (lock?.opensBy === 'key' && lock.key === '') {
    problems.error(locate(Lock), 'a Lock that opens by key needs a "key": the name of an item');
  }
}
