import { Health, Inventory, Position } from '../../components/index.js';
import { InputError } from '../../content/problems.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { defineQuery, type Query } from '../../engine/ecs/query.js';
import type { World } from '../../engine/ecs/world.js';
import { type Point, samePoint } from '../../engine/grid/geometry.js';
import { placed } from '../../engine/grid/spatial.js';
import type { RandomSource } from '../../engine/random.js';
import { skipsTurn, statusesField } from '../../systems/effects/statuses.js';
import type { StandardEvent } from '../../systems/events.js';
import { countOf, itemsOf } from '../../systems/items/inventory.js';
import { remember } from '../../systems/maps/sight.js';
import { turnEnd } from '../../systems/upkeep.js';
import { type Command, Refused } from '../commands/command.js';
import type { CommandSet } from '../commands/command-set.js';
import type { Call } from '../commands/table.js';
import {
  type EntityState,
  GAME_OVER,
  type Game,
  type GameEvent,
  type GameState,
  newWorld,
  refused,
  type Setup,
  type Sink,
  type Status,
  type StepResult,
  statusOf,
  UNHEARD,
} from '../game.js';
import type { LevelFormat } from '../level-format.js';
import { enterLevel, openLevel } from '../levels/enter-level.js';
import type { PlaySpec } from '../play-spec.js';
import type { Rules } from '../rules.js';
import { render, Step } from '../step.js';

/** The options of `defineGame` that the stepper reads, with their defaults filled in. */
interface Playable extends PlaySpec<Step, Game, unknown, string, Setup['options']> {
  readonly commands: CommandSet<Step>;
  readonly random: RandomSource;
  readonly step?: new (...args: ConstructorParameters<typeof Step>) => Step;
  readonly level?: LevelFormat;
  state?(game: Game): Partial<GameState>;
}

/** A game in progress. This one class steps every game, the built-in games included. */
export class StandardGame<
  Level = unknown,
  Options extends Setup['options'] = Setup['options'],
  Event extends GameEvent = StandardEvent,
  State extends GameState = GameState,
> implements Game<Event>
{
  openingEvents: readonly Event[] = [];
  /** The game's code and content, with those of its mods. */
  readonly rules: Rules;
  private readonly players: Query;
  private currentStep: Step | undefined;

  private constructor(
    private readonly spec: Playable,
    /** What the game was started with. */
    readonly setup: Setup<Level>,
    public world: World,
    private remembered?: unknown,
  ) {
    this.rules = setup.rules;
    this.players = defineQuery(spec.player, Position);
  }

  /** @internal */
  static start(spec: Playable, setup: Setup): StandardGame {
    const world = newWorld(setup, spec.random);
    const game = new StandardGame(spec, setup, world);
    const step = game.newStep();
    if (spec.level) openLevel(world, step, spec.level);
    spec.start?.(world, step, setup.options);
    step.runDeferred();
    if (game.player === NO_ENTITY) {
      const { name } = spec.player.schema;
      throw new InputError(`the game has begun with no player: nothing on the map has ${name}`);
    }
    remember(world, game.player);
    game.openingEvents = step.events;
    game.remembered = spec.memory?.start(world);
    return game;
  }

  /** @internal */
  static resume(spec: Playable, setup: Setup, world: World, memory: unknown): StandardGame {
    spec.memory?.verify?.(memory, world, setup);
    return new StandardGame(spec, setup, world, spec.memory && memory);
  }

  get status(): Status {
    return statusOf(this.world, this.rules);
  }

  /** What the level format has made of the level's files. */
  get level(): Level {
    return this.setup.level;
  }

  /** The values of the start options. */
  get options(): Options {
    return this.setup.options as Options;
  }

  get score(): number | undefined {
    if (!this.spec.score) return undefined;
    const score = this.spec.score(this);
    if (!Number.isFinite(score)) throw new InputError(`the game's score must give a number, not ${score}`);
    return score;
  }

  /** The oldest entity on the map that has the player's component, or `NO_ENTITY`. */
  get player(): Entity {
    return this.world.first(this.players);
  }

  step(line: string, sink?: Sink<Event>): StepResult<Event> {
    if (this.status !== 'playing') return GAME_OVER;
    const { world, rules, spec, player } = this;
    const call = spec.commands.interpret(line, { world, rules, actor: player });
    if (call instanceof Refused) {
      const { kind, message } = spec.commands.reword(call, line, this.setup);
      return refused(kind, message);
    }

    const step = this.newStep(sink);
    step.actor = player;
    const { onlyShows } = call.command;
    const origins = spec.carryOut || sink === UNHEARD ? undefined : this.playerPlaces();
    if (onlyShows) call.command.run(world, step, call.args);
    else if (spec.carryOut) spec.carryOut(world, step, call, this);
    else this.takeTurn(step, call);
    if (step.hasNewEvents) render.run(this.world, step);
    // Moves come after Render, since the board shows them. A view would otherwise be asked twice for one step.
    if (origins) tellOfMoves(world, step, origins);
    const events = step.events as GameEvent[] as Event[];
    sink?.afterStep?.(events);
    return { events, acted: !onlyShows };
  }

  state(): State {
    const { world, score } = this;
    const own = this.spec.state?.(this);
    const entities = own?.entities ?? world.all(placed).map((entity) => stateOf(world, entity));
    return { ...(score !== undefined && { score }), ...own, entities } as State;
  }

  memory(): unknown {
    return this.remembered;
  }

  /** For `carryOut` in a game with `memory`: replaces the memory. Saves and undo share old values, so give a new one. */
  setMemory(memory: unknown): void {
    this.remembered = memory;
  }

  /** For `carryOut`: the game and the step go on in another world, as after a journey in time. */
  replaceWorld(world: World): void {
    this.world = world;
    this.currentStep?.moveTo(world);
  }

  returnTo(world: World, memory: unknown): void {
    this.world = world;
    this.remembered = memory;
  }

  tryOut<T>(work: (trial: this) => T): T {
    const { world, remembered, currentStep } = this;
    const checkpoint = world.checkpoint();
    try {
      return work(this);
    } finally {
      checkpoint.rollback();
      checkpoint.release();
      this.returnTo(world, remembered);
      this.currentStep = currentStep;
    }
  }

  private playerPlaces(): { entity: Entity; from: Point }[] {
    const { world } = this;
    return world.all(this.players).map((entity) => ({ entity, from: world.positionOf(entity) }));
  }

  private newStep(sink?: Sink<Event>): Step {
    const step = new (this.spec.step ?? Step)(this.world, this.setup, sink);
    step.changeLevel = (number, travellers) => enterLevel(this.world, step, this.spec, number, travellers);
    this.currentStep = step;
    return step;
  }

  /** The command, and then a turn unless the command is free. */
  private takeTurn(step: Step, { command, args }: Call<Command>): void {
    const { world, spec } = this;
    if (command.free || !skipsTurn(world, step, step.actor)) command.run(world, step, args);
    step.runDeferred();
    if (!command.free) {
      if (!spec.turn) for (const phase in spec.phases) step.run(phase);
      else if (!step.isOver) spec.turn(world, step);
      step.runDeferred();
      // Statuses must run out in a game that never says when a turn ends.
      if (!step.hasEndedTurns) turnEnd.run(world, step);
    }
    const { player } = this;
    if (player === NO_ENTITY) step.end('lost');
    else remember(world, player);
  }
}

/** Emits `moved` for each entity that has left its cell, unless the game has an event of that name itself. */
function tellOfMoves(world: World, step: Step, origins: readonly { entity: Entity; from: Point }[]): void {
  if (step.events.some(({ type }) => type === 'moved')) return;
  for (const { entity, from } of origins) {
    const to = world.has(entity, Position) ? world.positionOf(entity) : from;
    if (!samePoint(from, to)) step.emit({ type: 'moved', who: step.who(entity), from, to });
  }
}

function stateOf(world: World, entity: Entity): EntityState {
  const carried = (item: Entity) => ({ type: world.typeOf(item), count: countOf(world, item) });
  return {
    id: String(entity),
    type: world.typeOf(entity),
    position: world.positionOf(entity),
    ...(world.has(entity, Health) && { health: world.values(entity, Health) }),
    ...(world.has(entity, Inventory) && { inventory: itemsOf(world, entity).map(carried) }),
    ...statusesField(world, entity),
  };
}
