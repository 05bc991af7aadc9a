import type { Entity } from '../../../engine/ecs/entity.js';
import type { EntitySnapshot, Snapshot } from '../../../engine/ecs/snapshot.js';

/** One difference between two states of a world. */
export interface Change {
  readonly entity: Entity;
  readonly kind: 'spawned' | 'despawned' | 'added' | 'removed' | 'set';
  /** A component, or a field such as `Health.current`. */
  readonly what?: string;
  readonly before?: unknown;
  readonly after?: unknown;
}

export function isEqual(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function changesBetween(before: Snapshot, after: Snapshot): Change[] {
  const earlier = new Map(before.entities.map((entity) => [entity.id, entity]));
  const changes = after.entities.flatMap((entity): Change[] => {
    const old = earlier.get(entity.id);
    earlier.delete(entity.id);
    return old ? changesOf(old, entity) : [{ entity: entity.id, kind: 'spawned' }];
  });
  const gone = [...earlier.values()].map((old): Change => ({ entity: old.id, kind: 'despawned' }));
  return [...changes, ...gone];
}

function changesOf(old: EntitySnapshot, now: EntitySnapshot): Change[] {
  const changes: Change[] = [];
  const note = (kind: Change['kind'], what: string, before?: unknown, after?: unknown) =>
    changes.push({ entity: now.id, kind, what, before, after });
  if (old.type !== now.type) note('set', 'type', old.type, now.type);
  for (const component of Object.keys({ ...old.components, ...now.components })) {
    const [before, after] = [old.components[component], now.components[component]];
    if (!before || !after) note(after ? 'added' : 'removed', component);
    else {
      for (const field of Object.keys(after)) {
        if (!isEqual(before[field], after[field]))
          note('set', `${component}.${field}`, before[field], after[field]);
      }
    }
  }
  return changes;
}
