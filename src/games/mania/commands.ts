import { parseWords } from '../../content/command.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import { FOUR_WAYS, type Point } from '../../engine/grid/geometry.js';
import { placed } from '../../engine/grid/spatial.js';
import type { Refusal } from '../../game/game.js';
import type { Rules } from '../../game/rules.js';
import { findItem, itemsOf } from '../../systems/inventory.js';
import { quote, suggestion } from '../../text/words.js';
import { type Action, STAND_STILL } from './action.js';
import { Bomb, Position, Potion, TimeTurner } from './components/index.js';
import { entityWithId, findCarried, idOf, reportedTypeOf, typeInId } from './entities.js';
import { planInteraction } from './interactions.js';
import { buildableTypes, describeRecipe, ingredientsFor, isBarred } from './recipes.js';
import type { Tick } from './tick.js';

export const DIRECTIONS: ReadonlyMap<string, Point> = new Map([
  ...['up', 'right', 'down', 'left'].map((name, index) => [name, FOUR_WAYS[index]!] as const),
  ['none', STAND_STILL],
]);

/** The game's own commands and their parameters. One in brackets may be left out. */
export const COMMANDS: ReadonlyMap<string, readonly string[]> = new Map([
  ['move', ['direction']],
  ['wait', []],
  ['use', ['item', '[direction]']],
  ['build', ['type']],
  ['interact', ['entity']],
  ['rewind', ['number']],
]);

/** What a plugin's command may take. */
export const PARAMETER_KINDS = ['direction', 'item', 'entity', 'number'];

/** A command that can be carried out. `command` is its wording with ids in place of types. */
export interface Order {
  readonly action: Action;
  readonly command: string;
}

class Refused extends Error {
  constructor(
    readonly kind: 'IllegalArgument' | 'InvalidAction',
    message: string,
  ) {
    super(message);
  }
}

function illegal(message: string): never {
  throw new Refused('IllegalArgument', message);
}

function invalid(message: string): never {
  throw new Refused('InvalidAction', message);
}

export function usageOf(name: string, parameters: readonly string[] = []): string {
  return [name, ...parameters.map((kind) => kind.toUpperCase())].join(' ');
}

/** What a line asks of an actor. It only reads the world, which is why a refused command changes nothing. */
export function interpret(world: World, rules: Rules<Tick>, actor: Entity, line: string): Order | Refusal {
  const [name = '', ...words] = parseWords(line).map((word) => word.text.toLowerCase());
  try {
    return new Interpreter(world, rules, actor).read(name, words);
  } catch (error) {
    if (error instanceof Refused) return { kind: error.kind, message: error.message };
    throw error;
  }
}

class Interpreter {
  constructor(
    private readonly world: World,
    private readonly rules: Rules<Tick>,
    private readonly actor: Entity,
  ) {}

  read(name: string, words: readonly string[]): Order {
    const added = this.rules.commands.get(name);
    const parameters = added ? (added.parameters ?? []) : COMMANDS.get(name);
    if (!parameters) {
      illegal(
        `unknown command ${quote(name)}${suggestion(name, [...COMMANDS.keys(), ...this.rules.commands.keys()])}`,
      );
    }
    const needed = parameters.filter((kind) => !kind.startsWith('[')).length;
    if (words.length < needed || words.length > parameters.length) {
      illegal(`the form is: ${usageOf(name, parameters)}`);
    }

    const command = [name, ...words].join(' ');
    const [first = 'none', second = 'none'] = words;
    if (added) {
      const args = words.map((word, index) => this.argument(parameters[index]!, word));
      const reason = added.refuse?.(this.world, args);
      return reason
        ? invalid(String(reason))
        : { action: { kind: 'command', command: added, args }, command };
    }
    if (name === 'use') return this.use(first, second);
    if (name === 'interact') return this.interact(first);
    if (name === 'build') return { action: this.build(first), command };
    if (name === 'rewind') return { action: this.rewind(first), command };
    return { action: { kind: 'move', step: this.direction(first), item: NO_ENTITY }, command };
  }

  private use(word: string, direction: string): Order {
    const { world } = this;
    const step = this.direction(direction);
    const prefab = world.prefabs.get(word) ?? world.prefabs.get(typeInId(word));
    if (!prefab || !(partOf(prefab, Potion) || partOf(prefab, Bomb))) {
      illegal(`${quote(word)} is not a bomb or a potion`);
    }
    const item = this.item(word);
    return { action: { kind: 'move', step, item }, command: `use ${idOf(world, item)} ${direction}` };
  }

  private interact(word: string): Order {
    const target = this.entity(word);
    const plan = planInteraction(this.world, this.actor, target);
    if (plan.kind === 'refuse') invalid(plan.reason);
    return { action: { kind: 'interact', target }, command: `interact ${idOf(this.world, target)}` };
  }

  private build(type: string): Action {
    const products = buildableTypes(this.world);
    const names = products.map(({ name }) => name);
    const product =
      products[names.indexOf(type)] ?? illegal(`${quote(type)} cannot be built${suggestion(type, names)}`);
    if (isBarred(this.world, product)) invalid(`${type} cannot be built while a zombie is on the map`);
    if (!ingredientsFor(this.world, this.actor, product)) invalid(`${type} takes ${describeRecipe(product)}`);
    return { kind: 'build', type };
  }

  private rewind(word: string): Action {
    const ticks = this.number(word);
    if (ticks <= 0) illegal('a rewind goes back at least 1 tick');
    if (findCarried(this.world, this.actor, TimeTurner) === NO_ENTITY) {
      illegal('it takes a time turner to rewind');
    }
    return { kind: 'rewind', ticks };
  }

  private argument(kind: string, word: string): unknown {
    if (kind === 'direction') return this.direction(word);
    if (kind === 'item') return this.item(word);
    return kind === 'entity' ? this.entity(word) : this.number(word);
  }

  private direction(word: string): Point {
    return (
      DIRECTIONS.get(word) ??
      illegal(`unknown direction ${quote(word)}${suggestion(word, DIRECTIONS.keys())}`)
    );
  }

  private number(word: string): number {
    return /^[+-]?\d{1,15}$/.test(word) ? Number(word) : illegal(`${quote(word)} is not a whole number`);
  }

  /** A carried item by its id, or else the earliest of a type. */
  private item(word: string): Entity {
    const { world, actor } = this;
    const named = entityWithId(world, word);
    const item = itemsOf(world, actor).includes(named) ? named : findItem(world, actor, word);
    return item !== NO_ENTITY ? item : invalid(`there is no ${quote(word)} in the inventory`);
  }

  /** An entity on the map by its id, or else the first of a type. */
  private entity(word: string): Entity {
    const { world } = this;
    const named = entityWithId(world, word);
    if (world.has(named, Position)) return named;
    const first = world.all(placed).find((entity) => reportedTypeOf(world, entity) === word);
    return first ?? illegal(`there is no ${quote(word)} on the map`);
  }
}
