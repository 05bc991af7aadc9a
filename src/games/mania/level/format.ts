import {
  InputError,
  type LevelFormat,
  type ListedLevel,
  type Rules,
  type Setup,
  type SourceFile,
} from 'undercroft';
import { quote, suggestion } from 'undercroft/kit';
import { levels } from '../generated/content.js';
import { defaultMode } from '../rules/conditions.js';
import type { ManiaGame } from '../rules/game.js';
import { mapText } from '../view/text/transcript.js';
import type { Dungeon } from './dungeon.js';
import { generateMaze, MAZE_NAME } from './maze.js';
import { dungeonNameOf, readDungeon } from './read-dungeon.js';

/** A folder may hold other JSON, such as a package's or an editor's. */
const ENTITY_LIST = /"entities"\s*:\s*\[/;

/** The embedded dungeons by name, easiest first. The numbers in their files' names only give that order. */
export const BUILT_IN_DUNGEONS: ReadonlyMap<string, SourceFile> = new Map(
  levels.map(({ path, text }) => {
    const name = dungeonNameOf(path).replace(/^\d+-/, '');
    return [name, { path: `${name}.json`, text }];
  }),
);

/** What can be played without a file. */
export const DUNGEON_NAMES: readonly string[] = [...BUILT_IN_DUNGEONS.keys(), MAZE_NAME];

export function dungeonNamed(name: string, rules: Rules, seed: number): SourceFile[] {
  const file = name === MAZE_NAME ? generateMaze(rules, seed) : BUILT_IN_DUNGEONS.get(name);
  if (file) return [file];
  throw new InputError(`there is no file or dungeon ${quote(name)}${suggestion(name, DUNGEON_NAMES)}`);
}

/** The dungeons that were given, or all the built-in dungeons if one of those is played. */
function dungeonsInRow({ files }: Setup<Dungeon>): ListedLevel[] {
  const builtIn = [...BUILT_IN_DUNGEONS.values()];
  const isBuiltIn = files.length === 1 && builtIn.some(({ text }) => text === files[0]!.text);
  const inRow = (isBuiltIn ? builtIn : files).filter(({ path }) => dungeonNameOf(path) !== MAZE_NAME);
  return inRow.map((file) => {
    const name = dungeonNameOf(file.path);
    return { name, title: name, choice: name, text: file.text, start: { options: {}, files: [file] } };
  });
}

/** Of several files the first is played, and the menu offers them all. */
export const levelFormat: LevelFormat<Dungeon> = {
  pathNames: ['DUNGEON'],
  files: [...BUILT_IN_DUNGEONS.values()].slice(0, 1),
  named: dungeonNamed,
  recognises: ({ path, text }) =>
    /\.json$/i.test(path) || (/^\s*\{/.test(text) && text.includes('"entities"')),
  claims: ({ text }) => ENTITY_LIST.test(text),
  claimed: '*.json',
  levelsOf: dungeonsInRow,

  read([file], rules, problems) {
    if (!file) throw new Error('it has no dungeon');
    return readDungeon(file, rules, problems);
  },

  inspect(file, rules, problems, start) {
    const level = readDungeon(file, rules, problems);
    if (!level) return undefined;
    const options = { mode: defaultMode(rules) };
    const game = start({ rules, files: [file], level, seed: 0, options }) as ManiaGame;
    if (game.status === 'won') problems.warning({ file, offset: 0 }, 'the goal is met before the first move');
    return {
      summary: `a Dungeonmania dungeon of ${level.bounds.width} x ${level.bounds.height}`,
      entities: () => [...game.state().entities],
      drawing: () => mapText(game, level.bounds),
    };
  },
};
