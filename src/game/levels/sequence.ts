import { CurrentLevel } from '../../components/current-level.js';
import type { Game, Setup } from '../game.js';
import type { LevelFormat, LevelIdentity, ListedLevel } from '../level-format.js';
import type { StartMenu, StartRequest } from '../start.js';

// The levels of a game in the order of play, whatever their format.

/** Whether a format's levels come in a row, and so have `next`, `restart` and remembered progress. */
export function hasLevelsInRow(format: LevelFormat): boolean {
  return format.countOf !== undefined || format.levelsOf !== undefined;
}

/** The start options, with `level` set to the level in play if the game has gone on to another. */
export function presentOptions({ world }: Pick<Game, 'world'>, { options }: Setup): Setup['options'] {
  if (!world.has(world.root, CurrentLevel)) return options;
  return { ...options, level: world.get(world.root, CurrentLevel.number) };
}

/** Every level of a set-up's collection. */
export function listLevels(format: LevelFormat, setup: Setup): readonly ListedLevel[] {
  if (format.levelsOf) return format.levelsOf(setup);
  const places = format.placesOf?.(setup.level);
  return Array.from({ length: format.countOf?.(setup.level) ?? 0 }, (_, index) => ({
    ...numberedLevel(format, setup, index + 1),
    isFlawed: places !== undefined && places[index] === undefined,
  }));
}

/** The level of a set-up's collection that these options choose. */
export function chosenLevel(
  format: LevelFormat,
  setup: Setup,
  options: Setup['options'],
): ListedLevel | undefined {
  if (format.countOf) return numberedLevel(format, setup, Number(options.level));
  return format.levelsOf?.(setup).find(({ start }) => start.files?.[0]?.text === setup.files[0]?.text);
}

/** Where a level is in a list that an update may have changed: by its text, or else by its name. -1 if it is gone. */
export function indexOfLevel<Level extends LevelIdentity & { readonly choice: unknown }>(
  levels: readonly Level[],
  wanted: Level,
): number {
  const unmoved = levels.findIndex(({ text, choice }) => text === wanted.text && choice === wanted.choice);
  const moved = unmoved >= 0 ? unmoved : levels.findIndex(({ text }) => text === wanted.text);
  if (moved >= 0) return moved;
  const namesakes = levels.filter(({ name }) => name !== '' && name === wanted.name);
  return namesakes.length === 1 ? levels.indexOf(namesakes[0]!) : -1;
}

/** A set-up whose files hold only the level in play, if the format can make such files. */
export function excerptOf({ level: format }: { readonly level: LevelFormat }, setup: Setup): Setup {
  return { ...setup, files: format.excerpt?.(setup.level, setup.options) ?? setup.files };
}

/** The start menu of a collection whose format has no menu of its own. */
export function levelMenu(format: LevelFormat, proposal: StartRequest): StartMenu {
  const { options, given } = proposal;
  const choices = listLevels(format, proposal).map(({ choice, title, summary }) => ({
    value: choice,
    label: title || 'Play',
    summary,
  }));
  return {
    intro: [],
    questions: [
      { title: 'Choose a level', choices, most: 1, initial: [String(options.level)], choosesLevel: true },
    ],
    isSettled: choices.length === 1 || given.includes('level'),
    choose: ([picks]) => ({ options: { ...options, level: Number(picks?.[0]?.value) } }),
  };
}

function numberedLevel(format: LevelFormat, setup: Setup, number: number): ListedLevel {
  const options = { ...setup.options, level: number };
  const title = format.titleOf?.(setup.level, options) ?? `Level ${number}`;
  const identity = format.identify?.(setup.level, options) ?? identityByTitle(title);
  return { ...identity, title, choice: String(number), start: { options: { level: number } } };
}

/** A number in the title is left out, since an update may give the level another. */
function identityByTitle(title: string): LevelIdentity {
  const name = title.replace(/^Level \d+: /, '');
  return { name, text: name };
}
