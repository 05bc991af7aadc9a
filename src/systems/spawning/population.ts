import { formatCount, LIMITS } from '../../content/limits.js';
import { InputError } from '../../content/problems.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { placed } from '../../engine/grid/spatial.js';
import { quote } from '../../text/words.js';

/** Stops a game whose spawn multiplies without end. `placedByLevel` is what the map started with. */
export function checkPopulation(world: World, newcomer: Entity, placedByLevel: number): void {
  if (world.count(placed) - placedByLevel <= LIMITS.population) return;
  const limit = `the limit of ${formatCount(LIMITS.population)} spawned entities`;
  throw new InputError(
    `one more ${quote(world.typeOf(newcomer))} takes the map past ${limit}; look at what spawns it`,
  );
}
