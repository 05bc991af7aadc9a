import { expect, test } from 'vitest';
import { read } from '../../support/programs.js';
import { DESKTOP, nextFrame } from './chromium.js';
import { IS_FIREFOX } from './firefox.js';
import { openGame, template } from './support.js';

const NUMBERS_FADE_MS = 1500;

test('Dungeons & Classes is set up, played by clicks and keys across a reload, and won', async () => {
  const game = await openGame(['classes', '--seed', '1']);
  const { page, sees } = game;
  await page.getByLabel('Name of Barbarian').fill('Ada');
  await game.button('Start a new game').click();
  await sees(/trapdoor/, '[role=log]');

  await page.getByRole('button', { name: /^Ada/ }).click();
  await game.hover({ x: 3, y: 1 });
  await sees(/Zombie 1/, '.stage-examined');
  await game.click({ x: 2, y: 2 });
  await game.click({ x: 3, y: 1 });
  await sees(/Ada's Greataxe/, '[role=log]');
  await game.press('i');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Handaxe/ })
    .click();
  await sees(/Handaxe/, '.stage-panels');
  await game.button('Undo').click();
  await sees(/Greataxe/, '.stage-panels');

  const panels = await page.locator('.stage-panels').innerText();
  await game.reloadAndGoOn();
  await sees(panels, '.stage-panels');
  const ending = page.getByRole('region', { name: 'Ending' });
  for (let rounds = 0; rounds < 40 && (await ending.count()) === 0; rounds++)
    await game.press(...'g'.repeat(20));

  const { verdict, commands } = await game.verify();
  expect(verdict).toContain('status won');
  expect(commands.slice(0, 2)).toEqual(['move B 3,3', 'attack B 2,4']);
  await game.button('Play again').click();
  await sees(/Room 1/, '.board-title');
});

test('Dungeonmania is played by keys, a journey and a typed command', async () => {
  const game = await openGame(['mania', '--seed', '1']);
  await game.page.getByText('Powerhouse').click();
  await game.page.getByText('Peaceful').click();
  await game.button('Start a new game').click();
  await game.press('ArrowRight', 'ArrowRight');
  await game.sees(/Sword/, '.stage-panels');
  await game.click({ x: 5, y: 1 });
  await game.sees(/tick 4/, '.stage-panels');
  await game.reloadAndGoOn();
  await game.sees(/tick 4/, '.stage-panels');
  await game.type('wait');
  const { verdict, commands } = await game.verify();
  expect(verdict).toContain('status playing');
  expect(commands).toEqual([...Array(4).fill('move right'), 'wait']);
});

test('Donkey Kong is played by keys, and its recording verifies', async () => {
  const game = await openGame(['kong', '--level', '1', '--seed', '1']);
  await game.press('ArrowLeft');
  await game.page.waitForTimeout(500);
  await game.press('Escape');
  await game.sees('Paused');
  const { verdict, commands } = await game.verify();
  expect([verdict, commands[0]]).toEqual([expect.stringContaining('status playing'), 'a']);
});

test('Sokoban is won with the keyboard alone', async () => {
  const game = await openGame([template('sokoban')]);
  await game.press('Enter', 'ArrowUp', 'u', 'ArrowRight');
  await game.sees(/Pushes\s+1/);
  await game.page.reload();
  await game.press('Enter', ':');
  await game.page.keyboard.type('mo');
  await game.press('Tab', 'r', 'Tab', 'Enter');
  await game.sees(/You win/);
  expect(await game.verify('--game', template('sokoban'))).toEqual({
    verdict: expect.stringContaining('status won'),
    commands: ['move up', 'move right', 'move right'],
  });
});

test('the roguelike is played by keys, a click and its bot, across a reload', async () => {
  const game = await openGame([template('roguelike'), '--seed', '1']);
  const { page } = game;
  await game.press('.');
  const { state } = JSON.parse(read(game.cwd, await game.download('save')));
  const { x, y } = state.world.entities.find(({ type }) => type === 'hero').components.Position;
  await game.click({ x: x + 1, y });
  await game.press(...'g'.repeat(12));
  const panels = await page.locator('.stage-panels').innerText();
  await game.reloadAndGoOn();
  await game.sees(panels, '.stage-panels');
  await game.button('Wait').click();
  const { verdict, commands } = await game.verify('--game', template('roguelike'));
  expect(verdict).toContain('status playing');
  expect([commands.length, ...commands.slice(0, 2)]).toEqual([15, 'wait', 'move right']);
});

// Playwright cannot ask Firefox for reduced motion.
test.skipIf(IS_FIREFOX)(
  'terrain that is painted step by step is that of the same game painted afresh',
  async () => {
    const device = { ...DESKTOP, reducedMotion: 'reduce' };
    const game = await openGame([template('roguelike'), '--seed', '1'], { device });
    const { page } = game;
    const picture = async () => {
      await nextFrame(page);
      return page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
    };
    const zoom = (way, times) => game.button(`Zoom ${way}`).click({ clickCount: times });
    // With the whole floor in view, both pictures are framed alike.
    await zoom('out', 6);
    const pictures = [await picture()];
    for (let step = 0; step < 12; step++) {
      await game.press('g');
      await nextFrame(page);
    }
    await page.waitForTimeout(NUMBERS_FADE_MS);
    pictures.push(await picture());
    await zoom('in', 1);
    await nextFrame(page);
    await zoom('out', 2);
    const afresh = await picture();
    expect(pictures.map((earlier) => earlier === afresh)).toEqual([false, true]);
  },
);
