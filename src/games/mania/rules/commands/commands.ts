import { type Entity, NO_ENTITY } from '../../../../engine/ecs/entity.js';
import type { World } from '../../../../engine/ecs/world.js';
import {
  type Arguments,
  type Command,
  type Parameters,
  Refused,
  type Scope,
} from '../../../../game/commands/command.js';
import { CommandSet } from '../../../../game/commands/command-set.js';
import type { Call } from '../../../../game/commands/table.js';
import type { Refusal } from '../../../../game/game.js';
import type { Rules } from '../../../../game/rules.js';
import { hindranceOf } from '../../../../systems/effects/statuses.js';
import { nameOf } from '../../../../systems/names.js';
import { quote, suggestion } from '../../../../text/words.js';
import { TimeTurner } from '../components/index.js';
import { findCarried } from '../entities.js';
import { describeRecipe, ingredientsFor, isBarred } from '../recipes.js';
import type { Tick } from '../tick.js';
import { type Action, WAIT } from './action.js';
import { planInteraction } from './interactions.js';
import {
  direction,
  illegal,
  optionalStep,
  PLUGIN_PARAMETERS,
  product,
  target,
  ticks,
  usable,
} from './parameters.js';

/** A command that can be carried out. `command` is its wording with ids in place of types. */
export interface Order {
  action: Action;
  readonly command: string;
}

/** The game's own commands only set the action, which the systems then carry out for whoever gave it. */
type OwnCommand<P extends Parameters = Parameters> = Omit<Command<Pick<Order, 'action'>, P>, 'plugin'>;

function command<P extends Parameters>(
  signature: Omit<OwnCommand<P>, 'run'>,
  actionOf: (args: Arguments<P>) => Action,
): OwnCommand {
  const own: OwnCommand<P> = {
    ...signature,
    run(_world, order, args) {
      order.action = actionOf(args);
    },
  };
  return own;
}

const move = command(
  { doc: 'up, down, left or right; takes a tick', parameters: { step: direction } },
  ({ step }) => ({ kind: 'move', step, item: NO_ENTITY }),
);

const wait = command({ doc: 'let a tick go by' }, () => WAIT);

const use = command(
  {
    doc: 'a bomb or potion, after the step if one is given; takes a tick',
    parameters: { item: usable, step: optionalStep },
  },
  ({ item, step }) => ({ kind: 'move', step, item }),
);

const build = command(
  {
    doc: 'make an item by its recipe',
    parameters: { product },
    free: true,
    refuse(world, { product }, { actor }) {
      if (isBarred(world, product)) return `${product.name} cannot be built while a zombie is on the map`;
      if (!ingredientsFor(world, actor, product)) return `${product.name} takes ${describeRecipe(product)}`;
      return undefined;
    },
  },
  ({ product }) => ({ kind: 'build', type: product.name }),
);

const interact = command(
  {
    doc: 'bribe or control a mercenary, or destroy a spawner',
    parameters: { target },
    free: true,
    refuse(world, { target }, { actor }) {
      const plan = planInteraction(world, actor, target);
      return plan.kind === 'refuse' ? plan.reason : undefined;
    },
  },
  ({ target }) => ({ kind: 'interact', target }),
);

const rewind = command(
  {
    doc: 'go back so many ticks, with a time turner',
    parameters: { ticks },
    free: true,
    refuse(world, { ticks }, { actor }) {
      if (ticks <= 0) return illegal('a rewind goes back at least 1 tick');
      const hasTurner = findCarried(world, actor, TimeTurner) !== NO_ENTITY;
      return hasTurner ? undefined : illegal('it takes a time turner to rewind');
    },
  },
  ({ ticks }) => ({ kind: 'rewind', ticks }),
);

export const COMMANDS: ReadonlyMap<string, OwnCommand> = new Map(
  Object.entries({ move, wait, use, build, interact, rewind }),
);

/** While a status keeps the actor from acting, it can only let ticks go by. */
class ManiaCommands extends CommandSet<Tick> {
  override interpret(line: string, scope: Scope): Call<Command<Tick>> | Refused {
    const call = super.interpret(line, scope);
    const hindrance = hindranceOf(scope.world, scope.actor);
    if (call instanceof Refused || !call.command.free || hindrance === NO_ENTITY) return call;
    return new Refused('InvalidAction', `the player cannot act (${nameOf(scope.world, hindrance)}); wait`);
  }
}

export const commands = new ManiaCommands({
  commands: Object.fromEntries(COMMANDS),
  kinds: PLUGIN_PARAMETERS,
  reserved: ['help', 'legend', 'look', 'new', 'quit'],
  declined: 'InvalidAction',
  wording: {
    unknownCommand: (name, known) => illegal(`unknown command ${quote(name)}${suggestion(name, known)}`),
    wrongCount: (usage) => illegal(`the form is: ${usage}`),
  },
});

/** What a line asks of an actor. It only reads the world, which is why a refused command changes nothing. */
export function interpret(world: World, rules: Rules<Tick>, actor: Entity, line: string): Order | Refusal {
  const scope = { world, rules, actor };
  const call = commands.interpret(line, scope);
  if (call instanceof Refused) return call;
  const order: Order = { action: WAIT, command: commands.tableFor(rules).spell(call, line, scope) };
  const { plugin } = call.command;
  if (plugin) order.action = { kind: 'command', command: plugin, args: Object.values(call.args) };
  else COMMANDS.get(call.name)!.run(world, order, call.args);
  return order;
}
