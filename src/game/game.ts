import type { Problems } from '../content/problems.js';
import type { BuiltInContent, ContentSchema } from '../content/schema.js';
import type { SourceFile } from '../content/source.js';
import type { Fields } from '../engine/ecs/field.js';
import type { Phases } from '../engine/ecs/schedule.js';
import type { Snapshot } from '../engine/ecs/snapshot.js';
import type { World } from '../engine/ecs/world.js';
import type { Point } from '../engine/grid/geometry.js';
import type { RandomSource } from '../engine/random.js';
import type { Rules } from './rules.js';

export type Status = 'playing' | 'won' | 'lost' | 'fled';

export interface GameEvent {
  readonly type: string;
}

/** Why a command was not carried out. Nothing has changed. */
export interface Refusal {
  readonly kind: string;
  readonly message: string;
}

export interface StepResult<Event extends GameEvent = GameEvent> {
  readonly events: readonly Event[];
  /** False for a refused command, and for one that only shows something. */
  readonly acted: boolean;
  readonly error?: Refusal;
}

export function refused(kind: string, message: string): StepResult<never> {
  return { events: [], acted: false, error: { kind, message } };
}

export const GAME_OVER = refused('GameOver', 'The game is over.');

/** Where the Render system sends what has happened since it last ran. It must only read the world. */
export interface Sink<Event extends GameEvent = GameEvent> {
  render(events: readonly Event[], world: World): void;
}

export interface EntityState {
  readonly id: string;
  readonly type: string;
  readonly position: Point;
}

/** What `play --json` prints of a game. Each game adds fields of its own. */
export interface GameState {
  readonly entities: readonly EntityState[];
}

/** A pure stepper: no I/O, no clock, and no chance but the world's generator. */
export interface Game<Event extends GameEvent = GameEvent> {
  readonly world: World;
  readonly status: Status;
  /** What happened as the game began; empty for a game that was loaded. */
  readonly openingEvents: readonly Event[];
  step(command: string, sink?: Sink<Event>): StepResult<Event>;
  state(): GameState;
  /** @internal JSON state that lives outside the world. It is saved, so it must never be changed later. */
  memory?(): unknown;
}

export type EventOf<G> = G extends Game<infer Event> ? Event : never;

/** With the commands, these fix a game completely. */
export interface Setup<Level = unknown, Context = unknown> {
  readonly rules: Rules<Context>;
  readonly files: readonly SourceFile[];
  /** What `readLevel` made of the files. */
  readonly level: Level;
  readonly seed: number;
  readonly options: Readonly<Record<string, unknown>>;
}

/** All that saves, replays, mods and the drivers need to know of a game. */
export interface GameDefinition<G extends Game = Game, Level = unknown, Context = unknown> {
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
