import { InputError, orThrow, type Problems } from '../content/problems.js';
import { NO_REFERENCES } from '../content/references.js';
import type { SourceFile } from '../content/source.js';
import { Validator } from '../content/validate.js';
import { defaultsOf, type Fields, type FieldType } from '../engine/ecs/field.js';
import type { Setup } from './game.js';
import type { Rules } from './rules.js';
import type { Look, Row } from './scene/scene.js';

// The choices made before a game starts: on the command line, or in a menu.

/** A command-line flag that sets the start option of the same name. */
export interface Flag<Level = unknown> {
  /** What its value is called in the usage, such as `letters`. A switch has none. */
  readonly placeholder?: string | undefined;
  readonly doc: string;
  /** The option's value, or its default for no text. Throws an `InputError`. */
  parse(text: string | undefined, rules: Rules, level: Level): unknown;
}

const FLAG_KINDS = ['int', 'number', 'boolean', 'text', 'choice'];

interface WithOptions {
  readonly options: Fields;
  readonly flags?: Readonly<Record<string, Flag>> | undefined;
}

/** A game's own flags, or else a flag for each option that is a single value and is not marked `runtime`. */
export function flagsOf({ options, flags }: WithOptions): Readonly<Record<string, Flag>> {
  if (flags) return flags;
  const settable = Object.entries(options).filter(
    ([, type]) => FLAG_KINDS.includes(type.kind) && !type.runtime,
  );
  return Object.fromEntries(settable.map(([name, type]) => [name, flagFor(name, type)]));
}

function flagFor(name: string, type: FieldType): Flag {
  const isNumeric = type.kind === 'int' || type.kind === 'number';
  return {
    placeholder: type.kind === 'boolean' ? undefined : isNumeric ? 'n' : name,
    doc: `${type.doc}${type.kind === 'boolean' ? '' : ` (default: ${type.default})`}`.trim(),
    parse(text) {
      if (text === undefined) return type.default;
      if (type.kind === 'boolean') return true;
      const input = isNumeric && /^[+-]?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
      const { value, mistakes } = new Validator('content', NO_REFERENCES).check(type, input, `--${name}`);
      if (mistakes[0]) throw new InputError(mistakes[0].message);
      return value;
    },
  };
}

/** The set-up that the command line asks for, before any start menu. `options` has a value for every option. */
export interface StartRequest<Level = unknown> extends Setup<Level> {
  /** The options whose flags were given. */
  readonly given: readonly string[];
  readonly levelWasChosen: boolean;
}

/** The questions before a game, as plain data. */
export interface StartMenu {
  /** Paragraphs to read first. */
  readonly intro: readonly string[];
  readonly questions: readonly Question[];
  /** The command line has said enough, so the menu is only for a later game. */
  readonly isSettled: boolean;
  /** `picks` has a list for each question. `files` replace the level. Throws an `InputError`. */
  choose(picks: readonly (readonly Picked[])[], seed: number): Start;
}

/** What the start menu has settled: the options, and other level files if the player has chosen any. */
export interface Start {
  readonly options: Setup['options'];
  readonly files?: readonly SourceFile[] | undefined;
}

/** One question of the start menu. */
export interface Question {
  readonly title: string;
  readonly choices: readonly Choice[];
  /** How many may be picked. At least one must be. */
  readonly most: number;
  /** The values that are picked to begin with. */
  readonly initial: readonly string[];
  /** Each pick is given a name, of at most so many characters and unlike the others. */
  readonly longestName?: number;
  /** The choices are the game's levels in a row, so the menu marks those that are solved. */
  readonly choosesLevel?: boolean;
}

/** One of the answers to a question of the start menu. */
export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly look?: Look | undefined;
  /** One line that describes the choice. */
  readonly summary?: string | undefined;
  readonly details?: readonly Row[];
  /** True if the choice is a level that the player has solved. */
  readonly isSolved?: boolean;
}

/** An answer that the player has chosen in the start menu. */
export interface Picked {
  readonly value: string;
  /** For a question that asks for names. */
  readonly name?: string | undefined;
}

/**
 * The options that these texts of flags settle, and the default of every other. Throws an `InputError`. With
 * `canAsk`, a default that does not suit, such as a full party in a small room, is left for the menu to settle.
 */
export function optionsFrom(
  game: WithOptions,
  texts: Readonly<Record<string, string>>,
  rules: Rules,
  level: unknown,
  canAsk = false,
): Setup['options'] {
  const options: Record<string, unknown> = defaultsOf(game.options);
  for (const [name, flag] of Object.entries(flagsOf(game))) {
    try {
      options[name] = flag.parse(texts[name], rules, level);
    } catch (error) {
      if (!canAsk || texts[name] !== undefined || !(error instanceof InputError)) throw error;
    }
  }
  return options;
}

/** The set-up that a choice makes of a proposal. Throws a `FileError` if the chosen files have errors. */
export function setupFrom(
  game: { readonly level: { read(files: readonly SourceFile[], rules: Rules, problems: Problems): unknown } },
  proposal: Setup,
  { options, files }: Start,
): Setup {
  const { rules, seed } = proposal;
  const level = files ? orThrow((problems) => game.level.read(files, rules, problems)) : proposal.level;
  return { rules, files: files ?? proposal.files, level, seed, options };
}
