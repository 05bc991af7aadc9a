import { Glyph } from '../../components/index.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import { memoised } from '../../engine/memoised.js';
import type { WrittenEffect } from './effect.js';

const HARMLESS_VERBS = ['say', 'heal', 'cure', 'drop', 'give'];

/** Whether a type can be seen, and has a `touch` effect that a walker would rather not set off by accident. */
export const isTrap = memoised((prefab: Prefab): boolean => {
  // Each game has an `On` of its own, so it is known by name.
  const on = prefab.parts.find(({ component }) => component.schema.name === 'On');
  const effects = Object.values((on?.values.touch ?? {}) as Record<string, WrittenEffect>);
  return partOf(prefab, Glyph) !== undefined && effects.some(isUnwelcome);
});

function isUnwelcome(effect: WrittenEffect): boolean {
  if (HARMLESS_VERBS.some((verb) => effect[verb] !== undefined)) return false;
  // What a door or a coin does to itself leaves the walker alone, but what it spawns may not.
  return (effect.to ?? 'self') !== 'self' || effect.spawn !== undefined || effect.end !== undefined;
}
