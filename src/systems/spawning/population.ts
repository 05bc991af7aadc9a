import { formatCount, LIMITS } from '../../content/limits.js';
import { InputError } from '../../content/problems.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { placed } from '../../engine/grid/spatial.js';
import { quote } from '../../text/words.js';

/**
 * Throws an `InputError` if a newcomer takes the map past its limit of entities. `placedByLevel` is how many the
 * level placed.
 */
export function checkPopulation(world: World, newcomer: Entity, placedByLevel: number): void {
  if (world.count(placed) - placedByLevel <= LIMITS.population) return;
  const limit = `the limit of ${formatCount(LIMITS.population)} spawned entities`;
  throw new InputError(
    `one more ${quote(world.typeOf(newcomer))} takes the map past ${limit}; look at what spawns it`,
  );
}
