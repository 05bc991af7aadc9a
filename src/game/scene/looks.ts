import { Glyph } from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { ValuesOf } from '../../engine/ecs/field.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import type { Look } from './scene.js';

const UNKNOWN: Look = { char: '?', color: 'default' };

function lookFrom(glyph: ValuesOf<typeof Glyph.schema.types> | undefined, type: string): Look {
  if (!glyph) return UNKNOWN;
  const { char, color, icon, sprite } = glyph;
  return { char, color, icon: icon || undefined, sprite: sprite || undefined, type };
}

/** How an entity is drawn, by its Glyph. */
export function lookOf(world: World, entity: Entity): Look {
  return lookFrom(world.values(entity, Glyph), world.typeOf(entity));
}

/** How an entity type is drawn, by its Glyph. */
export function lookOfType(prefab: Prefab): Look {
  return lookFrom(partOf(prefab, Glyph), prefab.name);
}
