import { takeSnapshot } from '../engine/ecs/snapshot.js';
import type { GameDefinition } from '../game/definition.js';
import { type Game, restoreWorld } from '../game/game.js';
import type { GameInPlay } from '../game/scene/render.js';
import { DEFAULT_LIMITS, Search, type SearchLimits } from './search.js';

/** Gives a function that makes a copy of the game in its present state. */
export function copierOf<G extends Game>(
  definition: GameDefinition<G>,
  { game, setup }: GameInPlay<G>,
): () => G {
  const snapshot = takeSnapshot(game.world);
  const memory = game.memory();
  return () => definition.resume(setup, restoreWorld(snapshot, setup.rules, definition.random), memory);
}

/** A search from a game's present position. It works on a copy, so the game can go on meanwhile. */
export function searchFrom<G extends Game>(
  definition: GameDefinition<G>,
  subject: GameInPlay<G>,
  { maxStates = DEFAULT_LIMITS.maxStates, seconds = DEFAULT_LIMITS.seconds }: Partial<SearchLimits> = {},
): Search<G> {
  return new Search(definition, subject.setup, copierOf(definition, subject), { maxStates, seconds });
}
