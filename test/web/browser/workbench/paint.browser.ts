import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folder, ROOT, read } from '../../../support/programs.js';
import { openWorkbench, templateFiles } from './support.js';

test("Dungeonmania's dungeons are copied to the project, and can then be edited", async () => {
  const { page, click, tab, saved, typeAt } = await openWorkbench(folder({ 'mine.yaml': 'game: mania\n' }));
  await click('cellar.json');
  await click('Copy to the project');
  await typeAt('end', '// mine');
  await saved('cellar.json').toMatch(/"entities".*\/\/ mine/s);
  await click('marsh.json');
  await tab('Paint');
  expect(await page.getByLabel('The dungeon to paint').inputValue()).toBe('0');
});

test('Paint offers the built-in levels to a project that has none', async () => {
  const { page, click, tab, saved } = await openWorkbench(folder({ 'mine.yaml': 'game: mania\n' }));
  await tab('Paint');
  await click('Copy marsh.json to the project');
  await page.locator('.paint-board canvas').waitFor();
  await saved('marsh.json').toContain('"entities"');
});

test('Paint opens on the level in play, and a removed map takes its title along', async () => {
  const { page, click, tab, sees, saved, command } = await openWorkbench(folder(templateFiles('sokoban')));
  await click('Set-up');
  await page.locator('dialog').getByText('Round the back').first().click();
  await page.locator('dialog .primary').click();
  await command('move up');
  await tab('Paint');
  expect(await page.getByLabel('The map to paint').inputValue()).toBe('1');
  await sees('.player', /Moves\s+1/);
  await click('Remove the map');
  await saved('levels.xsb').not.toContain('Round the back');
  await saved('levels.xsb').toMatch(/#\n+; The loading bay\n/);
});

test('a new screen is played last, and undoing it removes its file', async () => {
  const screen = read(ROOT, 'configs/kong/levels/dkong_01_pizzeria.screen');
  const root = folder({ 'dkong_tower.screen': screen });
  const { click, tab, sees } = await openWorkbench(root);
  const screens = () =>
    expect.poll(() =>
      readdirSync(root)
        .filter((name) => name.endsWith('.screen'))
        .sort(),
    );
  await tab('Paint');
  await click('Add a screen');
  await screens().toEqual(['dkong_tower.screen', 'dkong_tower_2.screen']);
  await click('Undo');
  await screens().toEqual(['dkong_tower.screen']);
  await sees('.source .pane-title', 'dkong_tower.screen');
  await sees('.problems', 'No problems');
});
