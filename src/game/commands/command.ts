import type { Word } from '../../content/command.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import type { Refusal } from '../game.js';
import type { Rules } from '../rules.js';
import type { Step } from '../step.js';

/** The state of the game in which a line is read. Reading a line changes nothing. */
export interface Scope {
  readonly world: World;
  readonly rules: Rules;
  /** Who gives the command, in a game where the command does not say. */
  readonly actor: Entity;
}

/** The reason why a word or a command is not accepted. A parameter's `read` returns this in place of a value. */
export class Refused implements Refusal {
  constructor(
    readonly kind: string,
    readonly message: string,
  ) {}
}

/**
 * A kind of word that a command takes. In its methods, `earlier` has the values of the command's earlier
 * parameters, and `kinds` has the kinds of all its parameters.
 */
export interface Parameter<T = unknown, In = Scope> {
  /** The parameter's name in the help, such as `direction`. */
  readonly kind: string;
  /** The word to read if the player leaves the parameter out. Without a fallback, the parameter is required. */
  readonly fallback?: string;
  /** The parameter takes the rest of the line, with its spaces. */
  readonly takesRest?: boolean;
  /** All the words that the parameter takes, if they never change. */
  readonly words?: readonly string[];
  /** What the `choices` stand for, if a display can point at them on the board. */
  readonly lists?: 'entities' | 'cells';
  /** Checks the word's form. The forms of all a command's words are checked before any word is read. */
  checkForm?(word: Word, scope: In): Refused | undefined;
  /** Gives the word's value, or the reason why the word is refused. */
  read(word: Word, scope: In, earlier: readonly unknown[], kinds: readonly string[]): T | Refused;
  /** Checks the value, once all of the command's words have been read. */
  checkValue?(value: T, scope: In): Refused | undefined;
  /** The words worth trying now, for completion and the list of legal actions. */
  choices?(scope: In, earlier: readonly unknown[], kinds: readonly string[]): readonly string[];
  /**
   * For a search, if the parameter also takes words that `choices` leaves out: all the words that it could take
   * now, or `undefined` if they cannot be listed.
   */
  everyWord?(scope: In, earlier: readonly unknown[], kinds: readonly string[]): readonly string[] | undefined;
  /** The word that names exactly this value, for a parameter that also accepts less exact words. */
  spell?(value: T, scope: In): string;
}

/** A command's parameters by name, in the order in which they are typed. */
export type NamedParameters<In = Scope> = Readonly<Record<string, Parameter<unknown, In>>>;

/** The values of a command's parameters, by name. */
export type Arguments<P> = {
  readonly [Name in keyof P]: P[Name] extends Parameter<infer T, never> ? T : never;
};

/** The description and the parameters of a command. */
export interface Signature<In = Scope> {
  readonly doc?: string | undefined;
  /** In the order in which they are typed. */
  readonly parameters?: NamedParameters<In>;
}

/** Something that a player can type, or that a key can give. Make a command with `command`. */
export interface Command<Context = Step, P extends NamedParameters = NamedParameters> extends Signature {
  readonly parameters?: P;
  /** No turn follows the command. */
  readonly free?: boolean | undefined;
  /** The command changes nothing, so it is not recorded and is not among the legal actions. */
  readonly onlyShows?: boolean;
  /** Gives the reason if the command cannot be carried out now. This function must change nothing. */
  refuse?(world: World, args: Arguments<P>, scope: Scope): string | Refusal | undefined;
  run(world: World, step: Context, args: Arguments<P>): void;
}

/**
 * Declares a command. `refuse` and `run` get the types of their arguments from `parameters`.
 *
 * @example
 * const move = command({
 *   doc: 'take a step',
 *   parameters: { way: parameter.direction },
 *   run: (world, step, { way }) => intend(world, step.actor, way),
 * });
 */
export function command<Context = Step, P extends NamedParameters = Record<never, Parameter>>(
  definition: Command<Context, P>,
): Command<Context> {
  return definition;
}

/** A question about the game that a session answers in words, such as what an item does. */
export interface Lookup extends Signature {
  /** Throws an `InputError` if there is no answer. */
  answer(scope: Scope, args: Readonly<Record<string, unknown>>): string;
}
