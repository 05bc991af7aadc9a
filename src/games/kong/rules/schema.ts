import { requireUniqueMarkers } from '../../../content/entity-checks.js';
import type { Problems } from '../../../content/problems.js';
import { type ContentSchema, componentsIn, type WrittenEntity } from '../../../content/schema.js';
import { partOf } from '../../../engine/ecs/prefab.js';
import { withEffects } from '../../../systems/effects/schema.js';
import { textWidth } from '../../../text/width.js';
import * as components from './components.js';
import { effects } from './effects.js';
import { sections } from './sections.js';

const { Chaser, Climber, Glyph, Marker, Player } = components;

/** The rules that no single component's schema can state. */
function check(entities: readonly WrittenEntity[], problems: Problems): void {
  requireUniqueMarkers(entities, problems, Marker);

  for (const { prefab, locate } of entities) {
    if (textWidth(partOf(prefab, Glyph)?.char ?? ' ') !== 1) {
      problems.error(locate(Glyph, 'char'), 'Glyph.char must be one column wide');
    }
    if (partOf(prefab, Chaser) && !partOf(prefab, Climber)) {
      problems.error(locate(Chaser), 'Chaser needs the entity to have Climber too');
    }
  }

  const [player, ...rivals] = entities.filter(({ prefab }) => partOf(prefab, Player));
  for (const { at } of rivals) {
    problems.error(at, `only one type can have Player, and ${player?.prefab.name} does`);
  }
  const marker = player && partOf(player.prefab, Marker);
  if (marker && (marker.count !== 'one' || marker.needsFloor)) {
    problems.error(
      player.locate(Marker),
      'the Marker of the Player must have "count: one" and need no floor',
    );
  }
}

export const kongSchema: ContentSchema = withEffects(
  { game: 'kong', components: componentsIn(components), sections, check },
  effects,
);
