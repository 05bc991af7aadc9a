import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, ROOT, run } from '../support/programs.js';

test.each(readdirSync(join(ROOT, 'examples')))('the %s template has a test that passes', (template) => {
  const cwd = folder();
  expect(run('undercroft', ['new', 'mine', '--template', template], { cwd }).stdout).toContain(
    'undercroft test ./mine',
  );
  const { status, stdout } = run('undercroft', ['test', './mine'], { cwd });
  expect(stdout).toMatch(/pass [1-9]/);
  expect(status).toBe(0);
});

test('a test that fails gives its line and the exit status 1', () => {
  const cwd = folder();
  run('undercroft', ['new', 'mine', '--template', 'sokoban'], { cwd });
  const lines = [
    "import { test } from 'node:test';",
    "test('fails', (): void => {",
    "  throw new Error('no');",
    '});',
  ];
  writeFileSync(join(cwd, 'mine/more.test.ts'), lines.join('\n'));
  const { status, stdout } = run('undercroft', ['test', './mine'], { cwd });
  expect(stdout).toContain('more.test.ts:3');
  expect(status).toBe(1);
});

test('a folder with no tests is an error', () => {
  const { status, stderr } = run('undercroft', ['test'], { cwd: folder() });
  expect([status, stderr]).toEqual([1, expect.stringContaining('has no tests')]);
});

test("a test can start the project's imported definition", () => {
  const cwd = folder();
  run('undercroft', ['new', 'mine', '--template', 'sokoban'], { cwd });
  const lines = [
    "import assert from 'node:assert/strict';",
    "import { testGame } from 'undercroft/testing';",
    "import sokoban from './game.js';",
    'const game = await testGame(sokoban);',
    "game.play('move right', 'move right');",
    "assert.equal(game.status, 'won');",
  ];
  writeFileSync(join(cwd, 'mine/more.test.ts'), lines.join('\n'));
  expect(run('undercroft', ['test', './mine'], { cwd })).toMatchObject({ status: 0 });
});
