import type { AnyComponent, ComponentSchema } from './component.js';
import type { Entity } from './entity.js';
import type { World } from './world.js';

/** A value that is worked out from some of an entity's own components, such as its label on a map. */
export interface Derived<T> {
  readonly id: number;
  readonly sources: readonly AnyComponent[];
  compute(world: World, entity: Entity): T;
}

let derivedCount = 0;

/** `compute` may read nothing but the entity's type and its `sources`, which cannot be Position or Motion. */
export function defineDerived<T>(
  sources: readonly AnyComponent[],
  compute: Derived<T>['compute'],
): Derived<T> {
  return { id: derivedCount++, sources, compute };
}

/** A world's derived values, each kept until one of its sources changes on that entity. */
export class DerivedValues {
  /** Goes up whenever a value that was asked for has become stale. */
  revision = 0;
  private readonly memos: (Map<Entity, unknown> | undefined)[] = [];
  private readonly memosBySource: (Map<Entity, unknown>[] | undefined)[] = [];

  get<T>(world: World, entity: Entity, derived: Derived<T>): T {
    const memo = this.memos[derived.id] ?? this.open(derived);
    let value = memo.get(entity) as T | undefined;
    if (value === undefined) {
      value = derived.compute(world, entity);
      memo.set(entity, value);
    }
    return value;
  }

  noteChange(entity: Entity, source: ComponentSchema): void {
    const memos = source.id < this.memosBySource.length ? this.memosBySource[source.id] : undefined;
    if (!memos) return;
    for (const memo of memos) if (memo.delete(entity)) this.revision++;
  }

  noteDespawn(entity: Entity): void {
    for (let id = 0; id < this.memos.length; id++) this.memos[id]?.delete(entity);
  }

  private open(derived: Derived<unknown>): Map<Entity, unknown> {
    const memo = new Map<Entity, unknown>();
    this.memos[derived.id] = memo;
    for (const { schema } of derived.sources) {
      this.memosBySource[schema.id] = [...(this.memosBySource[schema.id] ?? []), memo];
    }
    return memo;
  }
}
