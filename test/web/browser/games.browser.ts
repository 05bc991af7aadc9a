import { expect, test } from 'vitest';
import { kong } from '../../../src/games/kong/definition.js';
import { PHONE } from './chromium.js';
import { openGame, template } from './support.js';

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

test('Donkey Kong runs at its fixed step, by keys and by touch, and stands still while hidden', async () => {
  const game = await openGame(['kong', '--seed', '1'], { device: PHONE });
  const { page } = game;
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const ticks = (count) => page.clock.runFor(count * kong.builtIn.content.sections.settings.tickMs);
  await game.button('Start a new game').tap();
  await ticks(3);
  await game.press('ArrowLeft');
  await ticks(3);
  await game.button('Run right').tap();
  await ticks(2);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await ticks(5);
  await game.sees('Paused');

  await game.reloadAndGoOn();
  await game.button('Stop').tap();
  await ticks(1);
  const { verdict, commands } = await game.verify();
  expect(verdict).toContain('status playing');
  expect(commands).toEqual(['a', '', '', 'd', '', 's']);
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

test('on a phone a first tap previews, a second acts, and nothing is wider than the screen', async () => {
  const game = await openGame([template('sokoban'), '--level', '1'], { device: PHONE });
  await game.tap({ x: 1, y: 1 });
  await game.sees(/Walk there.*2 steps/s, '.prompt');
  await game.sees(/Moves\s+0/);
  await game.tap({ x: 1, y: 1 });
  await game.sees(/Moves\s+2/);
  await game.button('Move down').tap();
  await game.sees(/Moves\s+3/);
  const widths = await game.page.evaluate(() => [
    document.documentElement.scrollWidth,
    document.querySelector('canvas').width / document.querySelector('canvas').clientWidth,
  ]);
  expect(widths).toEqual([390, 2]);
});
