import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { Checker } from '../../src/project/checking/checker.js';
import { folder, ROOT, read } from '../support/programs.js';
import { DUNGEON, templateFiles } from './support.js';

const SCREEN = read(ROOT, 'configs/kong/levels/dkong_01_pizzeria.screen');
const MAP = '#####\n#@$.#\n#####\n';
const sokoban = templateFiles('sokoban');
const OF_OTHER_TOOLS = {
  'LICENSE.txt': 'MIT',
  'package.json': '{}',
  'pnpm-lock.yaml': '',
  'game.test.ts': '',
};

test.each([
  ['nothing in a template', templateFiles('roguelike'), []],
  ["none of other tools' files", { ...sokoban, ...OF_OTHER_TOOLS }, []],
  ['nothing in a collection of levels', { 'a.txt': DUNGEON, 'b.txt': DUNGEON }, []],
  [
    'content, levels and code that a game does not name',
    {
      ...sokoban,
      'game.ts': `import type { Size } from './types.js';\n${sokoban['game.ts']}`,
      'types.ts': 'export type Size = number;',
      'traps.ts': '',
      'traps.yaml': 'entities:',
      'more/hard.sok': MAP,
    },
    ['traps.ts', 'traps.yaml', 'more/hard.sok'],
  ],
  [
    "a campaign's second dungeon, and a mod in a folder",
    { 'a.yaml': 'entities:', 'dungeon.txt': DUNGEON, 'other.txt': DUNGEON, 'mods/b.yaml': 'entities:' },
    ['other.txt', 'mods/b.yaml'],
  ],
  ['a screen with the wrong name', { 'dkong_1.screen': SCREEN, 'tower.screen': SCREEN }, ['tower.screen']],
])('check finds unused %s', async (_, files, unused) => {
  const root = folder(files);
  const checker = new Checker();
  const verdicts = await checker.run({ paths: [root] });
  const isUnused = (file) => checker.problems.format([file]).includes('does not use this file');
  expect(checker.problems.files.filter(isUnused).map(({ path }) => relative(root, path))).toEqual(unused);
  expect(verdicts.filter(({ inspection }) => !inspection)).toEqual([]);
});
