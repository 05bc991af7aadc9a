import type { AnyComponent } from '../engine/ecs/component.js';
import type { System } from '../engine/ecs/schedule.js';
import type { Snapshot } from '../engine/ecs/snapshot.js';
import type { World } from '../engine/ecs/world.js';
import type { RandomSource } from '../engine/random.js';
import type { MomentSystem } from '../systems/moments.js';
import type { Command } from './commands/command.js';
import type { CommandSet } from './commands/command-set.js';
import type { Call } from './commands/table.js';
import type { Conventions } from './conventions.js';
import type { Game, Setup } from './game.js';

/** State that a game keeps outside its world, such as the recent past for time travel. It must be plain JSON. */
export interface MemorySpec<Level = unknown> {
  /** Gives the memory of a game that has just started. */
  start(world: World): unknown;
  /** Gives the memory that a save holds, and throws if it is malformed. `readWorld` checks a snapshot in it. */
  read(stored: unknown, readWorld: (snapshot: unknown) => Snapshot): unknown;
  /** Throws if a loaded memory does not fit the loaded world. */
  verify?(memory: unknown, world: World, setup: Setup<Level>): void;
}

/** The options of `defineGame` that say how a game is played. `S` is its step, and `G` the running game. */
export interface PlaySpec<S, G extends Game, Level, Phase extends string, Options> extends Conventions<S> {
  /** The component of the entity that commands steer. The game is lost when nothing on the map has the component. */
  readonly player: AnyComponent;
  /** The commands by name. For its own wording of refusals, a game gives a `CommandSet` instead. */
  readonly commands: Readonly<Record<string, Command<S>>> | CommandSet<S>;
  /** Lists of systems by name. */
  readonly phases: Readonly<Record<Phase, readonly System<S>[]>>;
  /** Systems that hang on a moment, such as someone being hurt. */
  readonly on?: readonly MomentSystem<S>[];
  /** The generator behind `world.random`. By default it is `mersenneTwister`. */
  readonly random?: RandomSource;
  readonly memory?: MemorySpec<Level>;
  /** Runs once on a new world, after `level` has filled the world. */
  start?(world: World, step: S, options: Options): void;
  /** Runs after each command that is not free. By default it runs every phase once, in order. */
  turn?(world: World, step: S): void;
  /**
   * Takes the place of all that usually follows when a command is accepted: skipping a stunned player, running the
   * command and `turn`, ending every entity's turn, and losing the game when the player is gone.
   */
  carryOut?(world: World, step: S, call: Call<Command<S>>, game: G): void;
  /** The score, which is shown in a panel and at the end. `play --json` and `simulate` report it too. */
  score?(game: G): number;
}
