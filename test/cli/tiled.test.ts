import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { walkGame } from '../support/media.js';
import { folder, programPath, read, run } from '../support/programs.js';
import { tiledGame, walkMap } from '../support/tiled.js';

/** A message of each library that only maps need. */
const LIBRARIES = /Root element is missing|invalid zstd data/;

function project(files = tiledGame({ '2.tmx': walkMap(3), '10-the-hall.tmx': walkMap(1) })) {
  const cwd = folder(files);
  return { cwd, undercroft: (line, input = '') => run('undercroft', line.split(' '), { cwd, input }) };
}

it('checks, draws and solves each map of a folder', () => {
  const { undercroft } = project();
  expect(undercroft('check ./mine --draw')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/# ?@/),
  });
  const { levels } = JSON.parse(undercroft('solve ./mine --json').stdout);
  expect(levels.map(({ title, commands }) => [title, commands.length])).toEqual([
    ['Level 1', 1],
    ['Level 2: the-hall', 3],
  ]);
});

it('keeps tilesets and templates in saves and recordings, but no picture and no path of the machine', () => {
  const { cwd, undercroft } = project();
  undercroft(`play ${join(cwd, 'mine')} --json --record run.jsonl`, 'move right\nnext\nsave ./game.json\n');
  expect(read(cwd, 'game.json')).not.toMatch(new RegExp(`base64|${cwd}`));
  rmSync(join(cwd, 'mine/art/hero.tx'));
  expect(undercroft('replay run.jsonl --verify --game ./mine').stdout).toMatch(/as recorded/);
  expect(undercroft('play ./mine --json --load ./game.json', 'move right\n').stdout).toContain('"x":2');
});

it('plays a map that the command line names, and reports a missing picture where that is named', () => {
  const { cwd, undercroft } = project();
  expect(undercroft('play ./mine mine/maps/2.tmx --json', 'move right\n').stdout).toContain('"won"');
  rmSync(join(cwd, 'mine/art/art.png'));
  expect(undercroft('check ./mine').stderr).toMatch(/art\.tsx:2:8: error: there is no file .*art\.png/);
});

it('gives the libraries for maps only to a game that reads maps', () => {
  const pageOf = (files) => {
    const { cwd, undercroft } = project(files);
    undercroft('export ./mine --out game.html');
    return read(cwd, 'game.html');
  };
  expect(LIBRARIES.test(pageOf(undefined))).toBe(true);
  expect(
    pageOf(walkGame('entities: {}\n')).match(new RegExp(`${LIBRARIES.source}|fzstd|jsonc-parser`))?.[0],
  ).toBeUndefined();
  expect(LIBRARIES.test(read(programPath('undercroft')))).toBe(false);
});
