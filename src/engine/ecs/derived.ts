import type { AnyComponent } from './component.js';
import type { DerivedIn } from './storage/derived-values.js';
import type { World } from './world.js';

/** A value that is worked out from some of an entity's own components, such as its label on a map. */
export type Derived<T> = DerivedIn<World, T>;

let derivedCount = 0;

/**
 * Declares a value that `world.derived` caches for each entity. `compute` may read only the entity's type and
 * its `sources`, which cannot include Position.
 */
export function defineDerived<T>(
  sources: readonly AnyComponent[],
  compute: Derived<T>['compute'],
): Derived<T> {
  return { id: derivedCount++, sources, compute };
}
