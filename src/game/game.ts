import { Outcome } from '../components/contest.js';
import { LIMITS } from '../content/limits.js';
import type { SourceFile } from '../content/source.js';
import { type AnyComponent, componentsByName } from '../engine/ecs/component.js';
import { restoreSnapshot, type Snapshot } from '../engine/ecs/snapshot.js';
import { World, type WorldOptions } from '../engine/ecs/world.js';
import type { Point } from '../engine/grid/geometry.js';
import type { RandomSource } from '../engine/random.js';
import type { Rules } from './rules.js';

/** Whether a game goes on, or else how it has ended. */
export type Status = 'playing' | 'won' | 'lost' | 'fled';

/** Something that has happened in a step. An event is plain data, and `type` tells its kind. */
export interface GameEvent {
  readonly type: string;
}

/** Why a command was not carried out. Nothing has changed. */
export interface Refusal {
  readonly kind: string;
  readonly message: string;
}

/** What came of one command. */
export interface StepResult<Event extends GameEvent = GameEvent> {
  readonly events: readonly Event[];
  /** False for a refused command, and for a command that only shows something. */
  readonly acted: boolean;
  readonly error?: Refusal;
}

export function refused(kind: string, message: string): StepResult<never> {
  return { events: [], acted: false, error: { kind, message } };
}

export const GAME_OVER = refused('GameOver', 'The game is over.');

/** Receives the new events whenever the Render system runs. A sink must only read the world. */
export interface Sink<Event extends GameEvent = GameEvent> {
  render(events: readonly Event[], world: World): void;
  /** Receives all the events of a step once the step is over, including the events that Render leaves out. */
  afterStep?(events: readonly Event[]): void;
}

/** The sink of a caller that reads no events, such as a search. The step then leaves out events that only describe. */
export const UNHEARD: Sink = { render() {} };

/** An entity on the map, as `play --json` prints it. */
export interface EntityState {
  readonly id: string;
  readonly type: string;
  readonly position: Point;
}

/** What `play --json` prints of a game. Each game adds fields of its own. */
export interface GameState {
  readonly entities: readonly EntityState[];
}

/**
 * A game in progress. It has no I/O, no clock and no chance but the world's generator, so its commands fix its
 * state.
 */
export interface Game<Event extends GameEvent = GameEvent> {
  readonly world: World;
  readonly status: Status;
  /** In a game that keeps one. `simulate` reports it. */
  readonly score?: number | undefined;
  /** What happened as the game began; empty for a game that was loaded. */
  readonly openingEvents: readonly Event[];
  step(command: string, sink?: Sink<Event>): StepResult<Event>;
  state(): GameState;
  /** The state that the game keeps outside the world, if any. It is JSON, and is never changed in place. */
  memory(): unknown;
  /** Makes the game go on from a world and a memory that it has had together. */
  returnTo(world: World, memory: unknown): void;
  /**
   * Lets `work` take steps, and then takes them all back, even if `work` throws. The cost follows what the steps
   * have changed, and calls can be nested.
   *
   * @example
   * const wins = game.tryOut((trial) => trial.step('move up').acted && trial.status === 'won');
   */
  tryOut<T>(work: (trial: this) => T): T;
}

/** The type of a game's events. */
export type EventOf<G> = G extends Game<infer Event> ? Event : never;

/** What a game was started with. Together with the commands that were given, this fixes the game completely. */
export interface Setup<Level = unknown, Context = unknown> {
  readonly rules: Rules<Context>;
  readonly files: readonly SourceFile[];
  /** What the level format has made of the files. */
  readonly level: Level;
  readonly seed: number;
  readonly options: Readonly<Record<string, unknown>>;
}

/** The empty world that a game starts from. */
export function newWorld({ rules, seed }: Setup, source: RandomSource): World {
  return new World({ ...worldOptions(rules), random: source.seeded(seed) });
}

/** Rebuilds a game's world as it was when the snapshot was taken. */
export function restoreWorld(snapshot: Snapshot, rules: Rules, random?: RandomSource): World {
  return restoreSnapshot(snapshot, { ...worldOptions(rules), components: rules.schema.components, random });
}

function worldOptions({ schema, prefabs }: Rules) {
  return {
    prefabs,
    entityLimit: LIMITS.entities,
    sideLimit: LIMITS.gridSide,
    validateComponent: onlyOf(schema.components),
  };
}

/** A component that the game does not list would show only much later, in a save that cannot be read. */
function onlyOf(components: readonly AnyComponent[]): WorldOptions['validateComponent'] {
  const listed = componentsByName(components);
  return ({ name }) => {
    if (!listed.has(name))
      throw new Error(
        `${name} cannot be saved; list it in the components of defineGame, or add it with addComponent`,
      );
  };
}

/** Whether a game goes on, or else how it has ended. */
export function statusOf(world: World, { conventions }: Rules): Status {
  const kept = conventions.status ?? Outcome.status;
  return (world.find(world.root, kept) ?? 'playing') as Status;
}
