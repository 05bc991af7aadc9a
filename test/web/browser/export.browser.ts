import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { folder, ROOT, run } from '../../support/programs.js';
import { launch } from './chromium.js';

let browser: Browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser?.close());

const SOKOBAN = join(ROOT, 'examples/sokoban');

/** Exports a game, and opens it or the page `around.html` among the files. */
async function open(args, files = {}) {
  const cwd = folder(files);
  const { status, stderr } = run('undercroft', ['export', ...args, '--out', 'game.html'], { cwd });
  expect(status, stderr).toBe(0);
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  await page.goto(pathToFileURL(join(cwd, files['around.html'] ? 'around.html' : 'game.html')).href);
  return { page, cwd, logged };
}

/** What a plugin makes of an expression, in the terminal and in a page. Both log the value. */
async function valuesOf(name, files) {
  const { cwd, logged } = await open([SOKOBAN, '--mod', name], files);
  const { stdout } = run('undercroft', ['check', SOKOBAN, '--mod', name], { cwd });
  await expect.poll(() => logged).not.toEqual([]);
  const [inTerminal, inPage] = [stdout, logged[0]].map((text) => text.match(/\[(.*)\]/)?.[1]);
  return { inTerminal, inPage };
}

test('a game plays in a sandboxed frame, and its keys never scroll the page around it', async () => {
  const around =
    '<iframe sandbox="allow-scripts" src="game.html" width="900" height="600"></iframe><p style="height: 4000px">';
  const { page } = await open([SOKOBAN], { 'around.html': around });
  const frame = page.frameLocator('iframe');
  const pressScrollingKeys = async () => {
    for (const key of ['ArrowDown', 'PageDown', 'End', 'ArrowDown', 'ArrowDown'])
      await page.keyboard.press(key);
    await page.waitForTimeout(300);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  };
  await frame.getByRole('heading', { level: 2 }).first().click();
  await pressScrollingKeys();
  await frame.getByRole('button', { name: 'Start a new game' }).click();
  for (const command of ['move right', 'move right']) {
    await frame.getByRole('textbox', { name: 'Command' }).fill(command);
    await page.keyboard.press('Enter');
  }
  await expect.poll(() => frame.locator('body').innerText()).toContain('You win');
  await pressScrollingKeys();
  await page.keyboard.press('Escape');
  await pressScrollingKeys();
});

test.each([
  [
    'the names of classes and functions',
    'mine.ts',
    'class Health {}\nconst bite = () => 0;\nconst value = Health.name + bite.name;',
    'Healthbite',
  ],
  [
    'raw text',
    'mine.ts',
    'const value = String.raw`<!--<script>\\n</script>` + /<script/.source;',
    '<!--<script>\\n</script><script',
  ],
  ['a top-level await', 'mine.js', 'const value = await Promise.resolve(7);', '7'],
  ['sloppy CommonJS', 'mine.cjs', 'value = 010;', '8'],
  [
    "tsconfig.json's decorators",
    'mine.ts',
    'let value;\nclass Stats { @((_: object, key: string) => void (value = key)) mana = 1; }',
    'mana',
  ],
])('a page and the terminal agree on %s', async (_, name, code, expected) => {
  const exporting = name.endsWith('.cjs') ? 'module.exports =' : 'export default';
  const files = {
    [name]: `${code}\n${exporting} () => console.log('[' + value + ']');`,
    'tsconfig.json': '{ "compilerOptions": { "experimentalDecorators": true } }',
  };
  expect(await valuesOf(name, files)).toEqual({ inTerminal: expected, inPage: expected });
});

test('an error that export cannot see is shown in the page', async () => {
  const files = { 'mine.js': 'const { HOME } = globalThis.process.env;\nexport default () => void HOME;' };
  const { page } = await open([SOKOBAN, '--mod', 'mine.js'], files);
  expect(await page.getByRole('alert').innerText()).toMatch(/^The game has met an error: .*env/);
});
