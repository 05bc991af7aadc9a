import { expect, test } from 'vitest';
import { kong } from '../../../src/games/kong/definition.js';
import { PHONE } from './chromium.js';
import { openGame, template } from './support.js';

const WITH_FIRE_SCROLL = {
  'fire.yaml': 'entities: { hero: { components: { Inventory: { startsWith: [{ item: fireball }] } } } }',
};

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

test('Donkey Kong runs at its fixed step, by keys and by touch, and stands still while paused', async () => {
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
  await game.button('Pause').tap();
  await ticks(5);
  await game.sees('Paused');

  await game.reloadAndGoOn();
  await game.button('Stop').tap();
  await ticks(1);
  const { verdict, commands } = await game.verify();
  expect(verdict).toContain('status playing');
  expect(commands).toEqual(['a', '', '', 'd', '', 's']);
});

test('aiming is worded, the pad moves the cursor and not the hero, and Cancel ends it', async () => {
  const args = [template('roguelike'), '--seed', '1', '--mod', 'fire.yaml'];
  const game = await openGame(args, { files: WITH_FIRE_SCROLL, device: PHONE });
  const aim = async () => {
    await game.button('Use').tap();
    await game.page.getByRole('button', { name: /^Fire scroll/ }).tap();
    await game.sees(/^Use Fire scroll (at|on) /, '.prompt [role=status]');
  };
  await aim();
  const before = await game.page.locator('.prompt').innerText();
  await game.button('Move right').tap();
  expect(await game.page.locator('.prompt').innerText()).not.toBe(before);
  await game.button('Cancel').tap();
  await game.sees(/^\s*$/, '.prompt');
  expect((await game.verify('--game', template('roguelike'))).commands).toEqual([]);

  await aim();
  await game.sees(/14 damage.*It would hit Rogue!/s, '.prompt');
  await game.button('Do it').tap();
  await game.sees('26/40', '.vitals');
});

test('the sheet has the panels and the whole log, and the command box opens from More', async () => {
  const game = await openGame(['classes', '--party', 'W,B', '--seed', '1'], { device: PHONE });
  await game.tap({ x: 3, y: 1 });
  await game.button('Details').tap();
  await game.sees(/Zombie 1.*Armor 1.*Party.*Rooms.*trapdoor/s, 'dialog');
  await game.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Barbarian/ })
    .tap();
  await game.sees(/^Barb/, '.vitals [aria-current] .row-text');
  await game.button('More').tap();
  await game.button('Type a command').tap();
  await game.page.keyboard.type('use B HAXE\n');
  await game.sees('Barbarian equips Handaxe', '[role=log]');
});

test.each([
  ['Donkey Kong', ['kong']],
  ['Dungeonmania', ['mania']],
  ['the roguelike', [template('roguelike')]],
])('%s names no key on a phone', async (_, args) => {
  const game = await openGame(args, { device: PHONE });
  const texts = [await game.page.locator('body').innerText()];
  if (await game.button('Start a new game').isVisible()) await game.button('Start a new game').tap();
  await game.button('More').tap();
  await game.button('Help').tap();
  await game.sees('Commands', 'dialog');
  texts.push(await game.page.locator('body').innerText());
  expect(texts.join()).not.toMatch(/\b([Pp]ress \w\b|Enter|Esc|[Ss]pace|Tab|Ctrl|PgUp|hover)/);
});
