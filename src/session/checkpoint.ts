import { type Snapshot, takeSnapshot } from '../engine/ecs/snapshot.js';
import type { GameDefinition } from '../game/definition.js';
import { type Game, restoreWorld, type Setup } from '../game/game.js';
import type { GameInPlay } from '../game/scene/render.js';

/** All that changes in a game, as plain data. A checkpoint and the set-up are enough to play on. */
export interface Checkpoint {
  readonly world: Snapshot;
  readonly memory?: unknown;
  readonly attempt?: Attempt | undefined;
}

/** What a session knows of the player's try at a level, in a game with levels in a row. */
export interface Attempt {
  /** The steps since the level began. A save of format version 1 does not tell. */
  readonly moves: number | undefined;
  /** The state in which the level began, if the game came to the level in mid-play. */
  readonly start?: Checkpoint | undefined;
}

/** A game that a session can take up. Without `attempt`, the game is at its start. */
export interface Loaded<G extends Game = Game> extends GameInPlay<G> {
  readonly attempt?: Attempt | undefined;
}

export function checkpointOf(game: Game, attempt?: Attempt): Checkpoint {
  return { world: takeSnapshot(game.world), memory: game.memory(), ...(attempt && { attempt }) };
}

export function resumeAt<G extends Game>(
  definition: GameDefinition<G>,
  setup: Setup,
  checkpoint: Checkpoint,
): G {
  const world = restoreWorld(checkpoint.world, setup.rules, definition.random);
  return definition.resume(setup, world, checkpoint.memory);
}
