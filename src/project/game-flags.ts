import type { GameDefinition } from '../game/definition.js';
import { type Flag, flagsOf } from '../game/start.js';
import { alignColumns } from '../text/table.js';
import { nearestName } from '../text/words.js';
import { BUILT_IN_GAMES } from './games.js';
import { UsageError } from './usage.js';

// A game's own flags are known only once the game is, so the parser of the command line passes them on.

export interface GameArguments {
  /** The words that are neither a flag nor a flag's value. */
  readonly paths: readonly string[];
  /** The text given for each flag, by its option's name. */
  readonly texts: Readonly<Record<string, string>>;
}

const isFlag = (word: string) => /^--?[a-z]/i.test(word);

/** `maxDepth` is `--max-depth`. */
export function flagFor(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Takes out the first word that is neither a flag nor a flag's value. */
export function takeGameName(words: readonly string[]): [name: string | undefined, rest: string[]] {
  const awaitsValue = (word = '') => isFlag(word) && !word.includes('=');
  const index = words.findIndex((word, at) => !isFlag(word) && !awaitsValue(words[at - 1]));
  return index < 0 ? [undefined, [...words]] : [words[index], words.toSpliced(index, 1)];
}

/** `programFlags` are the subcommand's own flags, which are suggested for a misspelt flag. */
export function readGameArguments(
  game: GameDefinition,
  words: readonly string[],
  programFlags: readonly string[],
): GameArguments {
  const flags = flagsOf(game);
  const paths: string[] = [];
  const texts: Record<string, string> = {};
  for (const left = [...words]; left.length > 0; ) {
    const word = left.shift()!;
    if (!isFlag(word)) {
      paths.push(word);
      continue;
    }
    const [, written = word, attached] = word.match(/^([^=]*)=(.*)$/s) ?? [];
    const option = Object.keys(flags).find((name) => flagFor(name) === written);
    if (option === undefined) throw new UsageError(unknownFlag(game, written, programFlags));
    const { placeholder } = flags[option]!;
    const text = placeholder === undefined ? '' : (attached ?? left.shift());
    if (text === undefined) throw new UsageError(`option '${written} <${placeholder}>' argument missing`);
    if (placeholder === undefined && attached !== undefined)
      throw new UsageError(`${written} takes no value`);
    texts[option] = text;
  }
  return { paths, texts };
}

function unknownFlag(game: GameDefinition, written: string, programFlags: readonly string[]): string {
  const namesOf = (owner: GameDefinition) => Object.keys(flagsOf(owner)).map(flagFor);
  if (BUILT_IN_GAMES.flatMap(namesOf).includes(written)) return `${game.title} has no ${written}`;
  if (programFlags.includes(written)) return `${written} is not an option of this command`;
  const near = nearestName(written, [...namesOf(game), ...programFlags]);
  return `unknown option '${written}'${near ? `; did you mean ${near}?` : ''}`;
}

/** For `--help`: the files and flags that each game takes. */
export function gameUsage(games: readonly GameDefinition[] = BUILT_IN_GAMES): string {
  const usageOf = (option: string, { placeholder }: Flag) =>
    flagFor(option) + (placeholder ? ` <${placeholder}>` : '');
  const rows = games.flatMap((game) => [
    [`  ${[game.name, ...game.level.pathNames.map((path) => `[${path}]`)].join(' ')}`, game.title],
    ...Object.entries(flagsOf(game)).map(([option, flag]) => [`    ${usageOf(option, flag)}`, flag.doc]),
  ]);
  return `\nEach game's files and options:\n${alignColumns(rows)}`;
}
