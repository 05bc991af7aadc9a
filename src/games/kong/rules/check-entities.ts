import type { Problems, WrittenEntity } from 'undercroft';
import { requireUniqueMarkers, TypeCheck, textWidth } from 'undercroft/kit';
import * as components from './components.js';

const { Chaser, Climber, Glyph, Marker, Player } = components;

/** The rules that no single component's schema can state. */
export function checkEntities(entities: readonly WrittenEntity[], problems: Problems): void {
  requireUniqueMarkers(entities, problems, Marker);

  const types = entities.map((entity) => new TypeCheck(entity, problems));
  for (const type of types) {
    const isNarrow = textWidth(type.value(Glyph.char) ?? ' ') === 1;
    if (!isNarrow) type.refuse(Glyph.char, 'Glyph.char must be one column wide');
    type.require(Chaser, Climber);
  }

  const [player, ...rivals] = types.filter((type) => type.part(Player));
  for (const { written } of rivals) {
    problems.error(written.at, `only one type can have Player, and ${player?.written.prefab.name} does`);
  }
  const marker = player?.part(Marker);
  if (marker && (marker.count !== 'one' || marker.needsFloor)) {
    player?.refuse(Marker, 'the Marker of the Player must have "count: one" and need no floor');
  }
}
