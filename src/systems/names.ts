import { Name } from '../components/index.js';
import type { Entity } from '../engine/ecs/entity.js';
import { type Prefab, partOf } from '../engine/ecs/prefab.js';
import type { World } from '../engine/ecs/world.js';

/** Someone or something in an event. It stays readable after the entity is gone. */
export interface Who {
  readonly id: string;
  readonly type: string;
  readonly name: string;
}

// What players see a thing called: its Name, or else the name of its type.

/** What players see an entity called: its Name, or else the name of its type. */
export function nameOf(world: World, entity: Entity): string {
  return world.has(entity, Name) ? world.get(entity, Name.text) : world.typeOf(entity);
}

/** What players see an entity type called: its Name, or else the type's own name. */
export function prefabName(prefab: Prefab): string {
  return partOf(prefab, Name)?.text ?? prefab.name;
}
