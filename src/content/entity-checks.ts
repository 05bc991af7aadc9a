import { Marker } from '../components/behaviours.js';
import { Lock } from '../components/index.js';
import type { AnyComponent, Field } from '../engine/ecs/component.js';
import type { Fields, ValuesOf } from '../engine/ecs/field.js';
import { partOf } from '../engine/ecs/prefab.js';
import type { Problems } from './problems.js';
import type { WrittenEntity } from './schema.js';
import { requireUnique } from './unique.js';

// Rules about entity types that no single component's schema can state, and that several games have.

/**
 * Reports entity types that share a Marker character. Give `marker` if the game has a Marker component of its
 * own.
 */
export function requireUniqueMarkers(
  entities: readonly WrittenEntity[],
  problems: Problems,
  marker: AnyComponent<{ char: typeof Marker.char.type }> = Marker,
): void {
  const claims = ({ prefab }: WrittenEntity) => [partOf(prefab, marker)?.char ?? []].flat();
  requireUnique(entities, { noun: 'marker', component: marker, field: 'char', claims }, problems);
}

/** Reads one entity type, and reports what is wrong with the type at the place where that was written. */
export class TypeCheck {
  constructor(
    readonly written: WrittenEntity,
    private readonly problems: Problems,
  ) {}

  part<F extends Fields>(component: AnyComponent<F>): ValuesOf<F> | undefined {
    return partOf(this.written.prefab, component);
  }

  value<T>({ owner, name }: Field<T>): T | undefined {
    const part = this.written.prefab.parts.find(({ component }) => component.schema === owner);
    return part?.values[name] as T | undefined;
  }

  /** Reports an error where a component or a field was set. */
  refuse(where: AnyComponent | Field, message: string): void {
    const { locate } = this.written;
    this.problems.error(
      'schema' in where ? locate(where) : locate({ schema: where.owner }, where.name),
      message,
    );
  }

  /** Works like a component's `requires`, for a shared component that needs a companion in this game. */
  require(component: AnyComponent, companion: AnyComponent, at = this.written.locate(component)): void {
    if (!this.part(component) || this.part(companion)) return;
    this.problems.error(at, `${component.schema.name} needs the entity to have ${companion.schema.name} too`);
  }

  allowOneOf(group: readonly AnyComponent[], advice = ''): void {
    const [first, second] = group.filter((part) => this.part(part)).map(({ schema }) => schema.name);
    if (second)
      this.problems.error(this.written.at, `an entity cannot have both ${first} and ${second}${advice}`);
  }

  requireLockKey(): void {
    const lock = this.part(Lock);
    if (lock?.opensBy !== 'key' || lock.key !== '') return;
    this.refuse(Lock, 'a Lock that opens by key needs a "key": the name of an item');
  }
}
