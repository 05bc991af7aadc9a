import { existsSync, statSync } from 'node:fs';
import { InputError } from '../../content/problems.js';
import { defaultMode, modeNamed } from '../../games/mania/conditions.js';
import { mania } from '../../games/mania/definition.js';
import { BUILT_IN_DUNGEONS, DUNGEON_NAMES } from '../../games/mania/dungeon/built-in.js';
import type { Dungeon } from '../../games/mania/dungeon/dungeon.js';
import { generateMaze, MAZE_NAME } from '../../games/mania/dungeon/maze.js';
import { clockOf } from '../../games/mania/entities.js';
import type { ManiaGame } from '../../games/mania/game.js';
import { ManiaScreen } from '../../games/mania/screen/mania-screen.js';
import { lineDialog, printReplay } from '../../games/mania/text/line-dialog.js';
import { mapText } from '../../games/mania/text/scene.js';
import { readSource } from '../../node/files.js';
import { quote, suggestion } from '../../text/words.js';
import type { FrontEnd } from './front-end.js';

const BARE_NAME = /^[\w-]+$/;

/** A file in the working folder goes before a built-in dungeon of the same name. */
function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

export const maniaFrontEnd: FrontEnd<ManiaGame, Dungeon> = {
  definition: mania,
  pathNames: ['DUNGEON'],
  flags: ['mode'],

  readFiles([path]) {
    if (path !== undefined && (isFile(path) || !BARE_NAME.test(path))) return [readSource(path)];
    const name = path ?? DUNGEON_NAMES[0]!;
    const file = BUILT_IN_DUNGEONS.get(name);
    if (!file) {
      throw new InputError(`there is no file or dungeon ${quote(name)}${suggestion(name, DUNGEON_NAMES)}`);
    }
    return [file];
  },

  generateFiles: ([path], rules, seed) =>
    path === MAZE_NAME && !isFile(path) ? [generateMaze(rules, seed)] : undefined,

  optionsFrom: (flags, rules) => ({ mode: modeNamed(rules, flags.mode ?? defaultMode(rules)) }),

  dialog: lineDialog,
  screen: (host) => new ManiaScreen(host),
  summaryOf: ({ world, conditions }) =>
    `${conditions.dungeon.name} (${conditions.modeName}), tick ${clockOf(world)}`,
  showReplay: (replay, output) => printReplay(replay, output.write),

  recognises: ({ path, text }) =>
    /\.json$/i.test(path) || (/^\s*\{/.test(text) && text.includes('"entities"')),

  inspect(file, rules, problems) {
    const level = mania.readLevel([file], rules, problems);
    if (!level) return undefined;
    const game = mania.start({ rules, files: [file], level, seed: 0, options: { mode: defaultMode(rules) } });
    if (game.status === 'won') problems.warning({ file, offset: 0 }, 'the goal is met before the first move');
    return {
      summary: `a Dungeonmania dungeon of ${level.bounds.width} x ${level.bounds.height}`,
      entities: () => [...game.state().entities],
      drawing: () => mapText(game, level.bounds),
    };
  },
};
