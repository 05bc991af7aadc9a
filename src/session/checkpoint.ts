import { restoreSnapshot, type Snapshot, takeSnapshot } from '../engine/ecs/snapshot.js';
import type { GameCore } from '../game/core.js';
import type { Game, Setup } from '../game/game.js';

/** All that changes in a game, as plain data. With the set-up, it is enough to play on. */
export interface Checkpoint {
  readonly world: Snapshot;
  readonly memory?: unknown;
}

export function checkpointOf(game: Game): Checkpoint {
  return { world: takeSnapshot(game.world), memory: game.memory?.() };
}

export function resumeAt<G extends Game>(definition: GameCore<G>, setup: Setup, checkpoint: Checkpoint): G {
  const { schema, prefabs } = setup.rules;
  const world = restoreSnapshot(checkpoint.world, {
    components: schema.components,
    prefabs,
    random: definition.random,
  });
  return definition.resume(setup, world, checkpoint.memory);
}
