import { type Snapshot, takeSnapshot } from '../engine/ecs/snapshot.js';
import type { GameDefinition } from '../game/definition.js';
import { type Game, restoreWorld, type Setup } from '../game/game.js';

/** All that changes in a game, as plain data. A checkpoint and the set-up are enough to play on. */
export interface Checkpoint {
  readonly world: Snapshot;
  readonly memory?: unknown;
}

export function checkpointOf(game: Game): Checkpoint {
  return { world: takeSnapshot(game.world), memory: game.memory?.() };
}

export function resumeAt<G extends Game>(
  definition: GameDefinition<G>,
  setup: Setup,
  checkpoint: Checkpoint,
): G {
  const world = restoreWorld(checkpoint.world, setup.rules, definition.random);
  return definition.resume(setup, world, checkpoint.memory);
}
