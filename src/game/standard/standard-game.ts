import { Health, Inventory, Position } from '../../components/index.js';
import { InputError } from '../../content/problems.js';
import type { AnyComponent } from '../../engine/ecs/component.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { World } from '../../engine/ecs/world.js';
import { skipsTurn, statusesField } from '../../systems/effects/statuses.js';
import { countOf, itemsOf } from '../../systems/items/inventory.js';
import { remember } from '../../systems/maps/sight.js';
import { turnEnd } from '../../systems/upkeep.js';
import { Refused } from '../commands/command.js';
import type { CommandSet } from '../commands/command-set.js';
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
} from '../game.js';
import { render, Step } from '../step.js';

/** The part of a game that the engine needs to step it. */
export interface Flow {
  readonly player: AnyComponent;
  readonly commands: CommandSet<Step>;
  start(world: World, step: Step): void;
  turn(world: World, step: Step): void;
  score?(game: StandardGame): number;
  state?(game: StandardGame): object;
}

const placed = defineQuery(Position);

/** The stepper of a game that has none of its own: a command, and then a turn unless the command is free. */
export class StandardGame<Level = unknown, Options extends Setup['options'] = Setup['options']>
  implements Game
{
  openingEvents: readonly GameEvent[] = [];

  /** @internal */
  constructor(
    private readonly flow: Flow,
    readonly setup: Setup<Level>,
    readonly world: World,
  ) {}

  /** @internal */
  static start<Level>(flow: Flow, setup: Setup<Level>): StandardGame<Level> {
    const world = newWorld(setup);
    const game = new StandardGame(flow, setup, world);
    const step = new Step(world, setup);
    flow.start(world, step);
    if (game.player === NO_ENTITY) {
      throw new InputError(
        `the game has begun with no player: nothing on the map has ${flow.player.schema.name}`,
      );
    }
    remember(world, game.player);
    game.openingEvents = step.events;
    return game;
  }

  get status(): Status {
    return statusOf(this.world);
  }

  /** The values of the start options. */
  get options(): Options {
    return this.setup.options as Options;
  }

  get score(): number | undefined {
    if (!this.flow.score) return undefined;
    const score = this.flow.score(this);
    if (!Number.isFinite(score)) throw new InputError(`the game's score must give a number, not ${score}`);
    return score;
  }

  /** The oldest entity on the map with the player's component, or `NO_ENTITY`. */
  get player(): Entity {
    return this.world.first(defineQuery(this.flow.player, Position));
  }

  step(line: string, sink?: Sink): StepResult {
    if (this.status !== 'playing') return GAME_OVER;
    const { world, setup, flow, player } = this;
    const call = flow.commands.interpret(line, { world, rules: setup.rules, actor: player });
    if (call instanceof Refused) return refused(call.kind, call.message);

    const { command, args } = call;
    const step = new Step(world, setup, sink);
    step.actor = player;
    const takesTurn = !command.free && !command.onlyShows;
    if (!takesTurn || !skipsTurn(world, step, player)) command.run(world, step, args);
    if (takesTurn && !step.isOver) flow.turn(world, step);
    // Statuses must run out in a game that never says when a turn ends.
    if (takesTurn && !step.hasEndedTurns) turnEnd.run(world, step);
    if (this.player === NO_ENTITY) step.end('lost');
    else if (!command.onlyShows) remember(world, this.player);
    if (step.hasNewEvents) render.run(world, step);
    return { events: step.events, acted: !command.onlyShows };
  }

  state(): GameState {
    const { world, score } = this;
    const entities = world.all(placed).map((entity) => stateOf(world, entity));
    return { ...(score !== undefined && { score }), ...this.flow.state?.(this), entities };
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
