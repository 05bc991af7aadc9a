import { Glyph } from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import type { Look } from './scene.js';

const UNKNOWN: Look = { char: '?', color: 'default' };

function lookFrom(glyph: Required<Omit<Look, 'badge'>> | undefined): Look {
  return glyph ? { char: glyph.char, color: glyph.color, icon: glyph.icon || undefined } : UNKNOWN;
}

/** How an entity is drawn, by its Glyph. */
export function lookOf(world: World, entity: Entity): Look {
  return lookFrom(world.values(entity, Glyph));
}

/** How an entity type is drawn, by its Glyph. */
export function lookOfType(prefab: Prefab): Look {
  return lookFrom(partOf(prefab, Glyph));
}
