import { chmodSync, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { folder, ROOT, read, run } from '../support/programs.js';

const dataOf = (html) => JSON.parse(html.match(/application\/json">(.*)<\/script>/)?.[1] ?? '{}');

function exported(args, files = {}) {
  const result = run('undercroft', ['export', ...args, '--out', 'out/game.html'], { cwd: folder(files) });
  const path = join(result.cwd, 'out/game.html');
  const html = existsSync(path) ? read(path) : '';
  return { ...result, path, html, data: dataOf(html) };
}

const TITLES = ['Dungeons & Classes', 'Dungeonmania', 'Donkey Kong'];

test.each([
  ['classes', 800_000, 'wizard-face'],
  ['mania', 800_000, 'hydra'],
  ['kong', 800_000, 'gorilla'],
  ['examples/roguelike', 800_000, 'wooden-door'],
  ['examples/sokoban', 600_000, 'wooden-crate'],
])('%s is exported in under %i bytes, with its own game and icons alone', (game, limit, icon) => {
  const { path, html, data, stdout, cwd } = exported([game.includes('/') ? join(ROOT, game) : game]);
  expect(statSync(path).size).toBeLessThan(limit);
  expect(data.icons).toHaveProperty(icon);
  expect(html).not.toContain('zigzag-leaf');
  const held = TITLES.filter((title) => html.includes(`title:"${title}"`));
  expect(held).toEqual(TITLES.filter((title) => stdout.includes(title)));
  expect([ROOT, cwd].filter((place) => html.includes(place))).toEqual([]);
  expect(html).toMatch(
    /content="default-src 'none'; script-src( 'sha256-[^' ]+'){2}; style-src 'sha256-[^' ]+';/,
  );
});

test("a mod's icon goes along, and a misspelt one is warned of", () => {
  const mod = `entities:
    zombie: { components: { Glyph: { icon: troll } } }
    goblin: { components: { Glyph: { icon: goblin-haed } } }`;
  const { data, stderr, cwd } = exported(['classes', '--mod', 'mod.yaml'], { 'mod.yaml': mod });
  expect(data.icons).toHaveProperty('troll');
  expect(data.icons).not.toHaveProperty('hydra');
  const warning = 'mod.yaml:3:44: warning: unknown icon "goblin-haed"; did you mean "goblin-head"?';
  expect(stderr).toContain(warning);
  expect(run('undercroft', ['check', 'mod.yaml'], { cwd }).stderr).toContain(warning);
});

test('a plugin that needs Node is refused at its import', () => {
  const files = { 'spy.js': "import { EOL } from 'node:os';\nexport default () => EOL;" };
  const { status, stderr, html } = exported(['classes', '--mod', 'spy.js'], files);
  expect([status, html]).toEqual([1, '']);
  expect(stderr).toMatch(/^\S*spy.js:1:21: error: "node:os" needs Node, so a page cannot use it/);
});

test('an export replaces an earlier one, and no other file', () => {
  const { cwd } = exported(['classes'], { 'index.html': '<p>My home page' });
  const again = (out) => run('undercroft', ['export', 'mania', '--out', out], { cwd }).status;
  expect([again('out/game.html'), again('index.html'), again('out'), again('index.html/x')]).toEqual([
    0, 1, 1, 1,
  ]);
  expect(read(cwd, 'out/game.html')).toContain('<title>Dungeonmania');
  expect(read(cwd, 'index.html')).toBe('<p>My home page');
});

test('play --web writes the same page, and prints its address even with no browser', () => {
  const { html, cwd } = exported(['mania', '--mode', 'hard']);
  const env = { BROWSER: join(cwd, 'no-such-browser') };
  const { status, stdout } = run('undercroft', ['play', 'mania', '--mode', 'hard', '--web'], { cwd, env });
  expect(status).toBe(0);
  expect(read(fileURLToPath(stdout.trim())) === html).toBe(true);
});

test('play --web takes a save to start from', () => {
  const { cwd } = run('undercroft', ['play', 'mania', '--json'], { input: 'wait\nsave ./mine.json\n' });
  const env = { BROWSER: join(cwd, 'no-such-browser') };
  const { stdout } = run('undercroft', ['play', '--load', 'mine.json', '--web'], { cwd, env });
  const { save } = dataOf(read(fileURLToPath(stdout.trim())));
  expect(JSON.parse(save).state.world).toMatchObject(JSON.parse(read(cwd, 'mine.json')).state.world);
});

test.each([
  ['process.env.DEBUG', '"process" needs Node'],
  ["Buffer.from('a')", '"Buffer" needs Node'],
  ['__dirname', '"__dirname" needs Node'],
  ['import.meta.dirname', '"import.meta.dirname" needs Node'],
  ["eval('1')", '"eval" makes code from text'],
  ["Function('return 1')", '"Function" makes code from text'],
])('%s is refused at its place', (code, message) => {
  const files = { 'spy.ts': `type Unused = 1;\n\nconst found = ${code};\nexport default () => void found;` };
  const { status, stderr } = exported(['classes', '--mod', 'spy.ts'], files);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`spy.ts:3:15: error: ${message}`)]);
});

test("a name of the script's own, or one that it tests for, is not refused", () => {
  const code = `const Buffer = [() => 0];
    const debug = typeof process !== 'undefined' && process.env.DEBUG;
    export default () => void (debug && Buffer[0] instanceof Function);`;
  expect(exported(['classes', '--mod', 'mine.js'], { 'mine.js': code })).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test.runIf(process.platform === 'linux').each([
  [
    'BROWSER with arguments',
    'bin/opener',
    (cwd) => ({ BROWSER: `'${cwd}/bin/opener' --new-window` }),
    /^--new-window file:/,
  ],
  [
    'BROWSER with %s',
    'bin/opener',
    (cwd) => ({ BROWSER: `'${cwd}/bin/opener' --app=%s` }),
    /^--app=file:\S+$/,
  ],
  [
    'a snap',
    'snap/bin/firefox',
    (cwd) => ({
      BROWSER: 'firefox',
      PATH: `${cwd}/snap/bin`,
      HOME: cwd,
      XDG_DATA_HOME: `${cwd}/.local/share`,
    }),
    /\/undercroft-pages\/mania\S*\.html$/,
  ],
])('play --web opens its page in %s', async (_, program, envIn, expected) => {
  const cwd = folder({ [program]: '#!/bin/sh\nprintf %s "$*" > opened', opened: '' });
  chmodSync(join(cwd, program), 0o755);
  expect(run('undercroft', ['play', 'mania', '--web'], { cwd, env: envIn(cwd) }).status).toBe(0);
  await expect.poll(() => read(cwd, 'opened')).toMatch(expected);
});
