import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashText } from '../../../src/engine/ecs/hash.js';
import { ROOT, read } from '../../support/programs.js';
import { openGame, template } from './support.js';

const SOKOBAN = [template('sokoban'), '--level', '2'];
const CLASSES = ['classes', '--party', 'B,W', '--seed', '3'];

const goOns = (game) => game.page.getByRole('button', { name: 'Go on' });
const storedSize = (game) => game.page.evaluate(() => Object.values(localStorage).join('').length);
const hall = (length) => `${'#'.repeat(length + 5)}\n#@${' '.repeat(length)}$.#\n${'#'.repeat(length + 5)}\n`;

test('undo, the log, the chosen hero and the whole recording outlast reloads', async () => {
  const game = await openGame(CLASSES);
  for (let reload = 0; reload < 5; reload++) {
    await game.type('auto');
    await game.reloadAndGoOn();
  }
  const shown = () =>
    Promise.all(['[role=log]', '.stage-panels'].map((part) => game.page.locator(part).innerHTML()));
  const [, panels] = await shown();
  await game.press('Tab');
  await expect.poll(async () => (await shown())[1]).not.toBe(panels);
  const before = await shown();
  await game.reloadAndGoOn();
  await expect.poll(shown).toEqual(before);
  expect((await game.verify()).verdict).toContain('5 steps as recorded');
  for (let step = 0; step < 5; step++) await game.type('undo');
  expect((await game.verify()).verdict).toContain('10 steps as recorded');
});

test('load keeps the game before, and the title screen lists named saves', async () => {
  const game = await openGame(SOKOBAN);
  await game.press('ArrowRight');
  await game.type('save one');
  await game.press('ArrowUp');
  await game.type('load one');
  await game.page.reload();
  expect(await goOns(game).count()).toBe(2);
  await goOns(game).last().click();
  await game.sees(/Moves\s+2/);
  await game.button('New game').click();
  await game.button('Load').click();
  await game.sees(/Moves\s+1/);
  await game.button('New game').click();
  await game.page.getByRole('region', { name: 'Saves' }).getByRole('button', { name: 'Discard' }).click();
  await game.button('Discard for good').click();
  await expect.poll(() => game.button('Load').count()).toBe(0);
});

test('ten levels keep a game each, and a new try replaces only the last try', async () => {
  const files = { 'many.xsb': Array.from({ length: 2000 }, (_, index) => hall(3 + (index % 30))).join('\n') };
  const game = await openGame([template('sokoban'), 'many.xsb', '--level', '1'], { files });
  for (const level of [2, 3, 4, 5, 6, 7, 8, 9, 10, 3, 3]) {
    await game.type('move right');
    await game.type(`new ${level}`);
  }
  await game.page.reload();
  expect(await goOns(game).count()).toBe(10);
  expect(await storedSize(game)).toBeLessThan(files['many.xsb'].length);
});

test('a named party and an opened save are kept before the first move', async () => {
  const game = await openGame(['classes']);
  await game.page.locator('.start .primary').click();
  await game.reloadAndGoOn();
  game.undercroft(['play', ...CLASSES, '--json'], 'auto\nsave ./theirs.json\n');
  await game.open('theirs.json');
  await game.sees('Wizard', '.stage-panels');
  await expect.poll(() => game.page.evaluate(() => localStorage.length)).toBe(2);
  await game.page.reload();
  expect(await goOns(game).count()).toBe(2);
});

test('a map of 1024 x 1024 cells takes a small part of the storage', async () => {
  const side = 1024;
  const cell = (x, y) => (Math.sin(x * y * 0.37 + x) > 0.6 ? '#' : ' ');
  const rows = Array.from({ length: side - 3 }, (_, y) =>
    Array.from({ length: side - 2 }, (_, x) => cell(x, y)).join(''),
  );
  const edge = '#'.repeat(side);
  const map = [edge, `#${'@  $.'.padEnd(side - 2)}#`, ...rows.map((row) => `#${row}#`), edge].join('\n');
  const game = await openGame([template('sokoban'), 'big.xsb'], { files: { 'big.xsb': map } });
  await game.press('ArrowRight');
  await game.reloadAndGoOn();
  await game.sees(/Moves\s+1/);
  expect(await storedSize(game)).toBeLessThan(750_000);
}, 120_000);

test('projects from one template keep their own saves, through a new title and a new folder', async () => {
  const game = await openGame(SOKOBAN);
  const show = async (project) => {
    game.undercroft(['export', `./${project}`, '--level', '2', '--out', 'game.html']);
    await game.page.reload();
  };
  for (const project of ['first', 'second']) {
    game.undercroft(['new', project, '--template', 'sokoban']);
    await show(project);
    await game.press('ArrowRight', ...(project === 'second' ? ['ArrowUp'] : []));
    await game.type('save one');
  }
  renameSync(join(game.cwd, 'first'), join(game.cwd, 'moved'));
  const code = join(game.cwd, 'moved/game.ts');
  writeFileSync(code, readFileSync(code, 'utf8').replace("title: 'Sokoban'", "title: 'Crates'"));
  await show('moved');
  await game.sees('Crates', 'h1');
  expect(await goOns(game).count()).toBe(1);
  await game.button('Load').click();
  await game.sees(/Moves\s+1/);
});

test('what format version 1 kept in the browser is still found', async () => {
  const save = read(ROOT, 'test/fixtures/v1/mania-save.json');
  const game = await openGame(['mania']);
  const page = hashText(await game.page.locator('h1').textContent());
  const autosave = JSON.stringify({
    stamp: 's',
    savedAt: 1,
    edition: '',
    summary: 'Old game',
    save,
    recording: 'old\n',
  });
  const entries = { 'undercroft/mania/saves/kept': save, [`undercroft/mania/auto/${page}/x1`]: autosave };
  entries['undercroft/mania/auto/foreign/x3'] = autosave;
  await game.page.evaluate((texts) => void Object.assign(localStorage, texts), entries);
  for (let visit = 0; visit < 2; visit++) await game.page.reload();
  await game.sees(/Old game.*other levels.*kept/s);
  expect(await goOns(game).count()).toBe(1);
  await game.button('Go on').click();
  expect(read(game.cwd, await game.download('recording'))).toMatch(/^old\n\{"format"/);
  await game.type('load kept');
  await game.sees('Loaded kept', '[role=log]');
});

test('a page with a new title finds its autosaves of format version 1 by their level and content', async () => {
  const save = read(ROOT, 'test/fixtures/v1/mania-save.json');
  const files = { 'hourglass.json': JSON.parse(save).level[0].text };
  const game = await openGame(['mania', 'hourglass.json'], { files });
  const key = 'undercroft/mania/auto/retitled/x1';
  const autosave = JSON.stringify({ savedAt: 1, edition: 'old', summary: 'Old game', save, recording: '' });
  await game.page.evaluate((texts) => void Object.assign(localStorage, texts), { [key]: autosave });
  for (let visit = 0; visit < 2; visit++) await game.page.reload();
  await game.sees('Old game');
  expect(await goOns(game).count()).toBe(1);
  expect(await game.page.locator('body').innerText()).not.toContain('other levels');
  expect(await game.page.evaluate((name) => localStorage[name], key)).toBe(autosave);
});

test.each([[['classes']], [SOKOBAN]])(
  "Firefox's players are told that saves belong to the file: %j",
  async (args) => {
    const device = { userAgent: 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0' };
    const game = await openGame(args, { device });
    await game.sees(/renamed.*Download save/s);
  },
);
