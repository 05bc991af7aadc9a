import { Spawner, SpawnOnDeath } from '../../components/index.js';
import { Terrain } from '../../components/maps.js';
import type { Problems } from '../../content/problems.js';
import type { WrittenEntity } from '../../content/schema.js';
import type { AnyComponent } from '../../engine/ecs/component.js';
import { partOf } from '../../engine/ecs/prefab.js';
import { quote } from '../../text/words.js';

const SPAWNING: readonly AnyComponent[] = [Spawner, SpawnOnDeath];
const ONLY_FOR_ENTITIES = ['Hazard', 'On', 'Solid', 'Health', 'Spawner'];

/** Reports content that takes terrain for an entity. Terrain is laid on cells, and no system runs for it. */
export function checkTerrain(entities: readonly WrittenEntity[], problems: Problems): void {
  for (const { prefab, locate } of entities) {
    for (const spawning of SPAWNING) {
      const mistake = terrainMistake(entities, partOf(prefab, spawning)?.entity);
      if (mistake) problems.error(locate(spawning, 'entity'), `${spawning.schema.name}.entity ${mistake}`);
    }
    if (!partOf(prefab, Terrain)) continue;
    for (const { component } of prefab.parts) {
      const { name } = component.schema;
      if (!ONLY_FOR_ENTITIES.includes(name)) continue;
      problems.warning(locate(component), `${name} does nothing on terrain, which is no entity`);
    }
  }
}

/** The mistake in naming this type where an entity is needed, if the type is terrain. */
export function terrainMistake(entities: readonly WrittenEntity[], type: unknown): string | undefined {
  const named = type ? entities.find(({ prefab }) => prefab.name === type) : undefined;
  if (!named || !partOf(named.prefab, Terrain)) return undefined;
  return `names ${quote(named.prefab.name)}, which is terrain and no entity; name a type without Terrain`;
}
