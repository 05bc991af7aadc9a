import type { Problems } from '../content/problems.js';
import type { BuiltInContent, ContentSchema } from '../content/schema.js';
import type { SourceFile } from '../content/source.js';
import type { Fields } from '../engine/ecs/field.js';
import type { Phases } from '../engine/ecs/schedule.js';
import type { Snapshot } from '../engine/ecs/snapshot.js';
import type { World } from '../engine/ecs/world.js';
import type { RandomSource } from '../engine/random.js';
import type { Game, Setup } from './game.js';
import type { Rules } from './rules.js';
import type { Versioning } from './saved-game.js';

/** A game's rules, without its looks: all that saves, replays and mods need to know of it. */
export interface GameCore<G extends Game = Game, Level = unknown, Context = unknown> extends Versioning {
  readonly title: string;
  readonly schema: ContentSchema;
  readonly builtIn: BuiltInContent;
  readonly phases: Phases<Context>;
  /** The game's own command words, and the kinds of parameter that a plugin's command may take. */
  readonly commands: { readonly words: readonly string[]; readonly parameters: readonly string[] };
  readonly random: RandomSource;
  /** The choices made at the start, such as the party or the mode. */
  readonly options: Fields;
  readLevel(files: readonly SourceFile[], rules: Rules<Context>, problems: Problems): Level | undefined;
  /** Throws an `InputError` if the options do not suit the level. */
  start(setup: Setup<Level, Context>): G;
  resume(setup: Setup<Level, Context>, world: World, memory: unknown): G;
  /** @internal Checks a loaded `memory`, and throws if it is damaged. `readWorld` checks a snapshot in it. */
  readMemory?(memory: unknown, readWorld: (snapshot: unknown) => Snapshot): unknown;
}
