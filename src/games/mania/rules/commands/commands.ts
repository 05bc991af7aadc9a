import {
  type Arguments,
  type Call,
  type Command,
  CommandSet,
  type Entity,
  findCarried,
  type NamedParameters,
  NO_ENTITY,
  nameOf,
  Refused,
  type Rules,
  type World,
} from 'undercroft';
import { hindranceOf, quote, suggestion } from 'undercroft/kit';
import { TimeTurner } from '../components/index.js';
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

/** The game's own commands only name an action, which the systems then carry out for whoever gave it. */
interface OwnCommand<P extends NamedParameters = NamedParameters> extends Omit<Command<Tick, P>, 'run'> {
  action(args: Arguments<P>): Action;
}

/** Gives `action` and `refuse` their arguments' types from `parameters`. */
const command = <P extends NamedParameters>(own: OwnCommand<P>): OwnCommand => own;

const move = command({
  doc: 'up, down, left or right; takes a tick',
  parameters: { step: direction },
  action: ({ step }) => ({ kind: 'move', step, item: NO_ENTITY }),
});

const wait = command({ doc: 'let a tick go by', action: () => WAIT });

const use = command({
  doc: 'a bomb or potion, after the step if one is given; takes a tick',
  parameters: { item: usable, step: optionalStep },
  action: ({ item, step }) => ({ kind: 'move', step, item }),
});

const build = command({
  doc: 'make an item by its recipe',
  parameters: { product },
  free: true,
  refuse(world, { product }, { actor }) {
    if (isBarred(world, product)) return `${product.name} cannot be built while a zombie is on the map`;
    if (!ingredientsFor(world, actor, product)) return `${product.name} takes ${describeRecipe(product)}`;
    return undefined;
  },
  action: ({ product }) => ({ kind: 'build', type: product.name }),
});

const interact = command({
  doc: 'bribe or control a mercenary, or destroy a spawner',
  parameters: { target },
  free: true,
  refuse(world, { target }, { actor }) {
    const plan = planInteraction(world, actor, target);
    return plan.kind === 'refuse' ? plan.reason : undefined;
  },
  action: ({ target }) => ({ kind: 'interact', target }),
});

const rewind = command({
  doc: 'go back so many ticks, with a time turner',
  parameters: { ticks },
  free: true,
  refuse(world, { ticks }, { actor }) {
    if (ticks <= 0) return illegal('a rewind goes back at least 1 tick');
    const hasTurner = findCarried(world, actor, TimeTurner) !== NO_ENTITY;
    return hasTurner ? undefined : illegal('it takes a time turner to rewind');
  },
  action: ({ ticks }) => ({ kind: 'rewind', ticks }),
});

export const COMMANDS: ReadonlyMap<string, OwnCommand> = new Map(
  Object.entries({ move, wait, use, build, interact, rewind }),
);

export const commands = new CommandSet<Tick>({
  commands: Object.fromEntries([...COMMANDS].map(([name, own]) => [name, { ...own, run() {} }])),
  kinds: PLUGIN_PARAMETERS,
  reserved: ['help', 'legend', 'look', 'new', 'quit'],
  declined: 'InvalidAction',
  /** While a status keeps the actor from acting, only commands that take a tick are accepted. */
  veto(call, { world, actor }) {
    const hindrance = hindranceOf(world, actor);
    if (!call.command.free || hindrance === NO_ENTITY) return undefined;
    return new Refused('InvalidAction', `the player cannot act (${nameOf(world, hindrance)}); wait`);
  },
  wording: {
    unknownCommand: (name, known) => illegal(`unknown command ${quote(name)}${suggestion(name, known)}`),
    wrongCount: (usage) => illegal(`the form is: ${usage}`),
  },
});

/** The action that a line asks of an actor, unless the line would be refused. */
export function actionFor(world: World, rules: Rules, actor: Entity, line: string): Action | undefined {
  const call = commands.interpret(line, { world, rules, actor });
  return call instanceof Refused ? undefined : actionOf(call);
}

export function actionOf({ name, command, args }: Call<Command<Tick>>): Action {
  return COMMANDS.get(name)?.action(args) ?? { kind: 'command', command, args };
}
