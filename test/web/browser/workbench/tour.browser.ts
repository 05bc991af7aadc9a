import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folder, ROOT, read } from '../../../support/programs.js';
import { DUNGEON, openWorkbench, STATUS } from './support.js';

test('a monster is made, painted, played, inspected, balanced and exported', async () => {
  const root = folder({ 'dungeon.txt': DUNGEON, 'mine.yaml': STATUS });
  const { page, click, tab, sees, saved, cell, command } = await openWorkbench(root);
  const { keyboard, mouse } = page;

  await click('New entity type');
  await page.getByLabel('Name', { exact: true }).fill('Adder');
  await click('zombie');
  await page.getByLabel('In the file').selectOption('mine.yaml');
  await click('Add the type');
  await page.locator('.cm-focused').waitFor();
  await keyboard.press('Enter');
  await keyboard.insertText('On: { turn: { spit: { to: nearest, within: 9, apply: ven');
  await sees('.problems', /\d error.*mine\.yaml:\d+/s);
  await sees('.play-status', 'last game that worked');
  // On a busy machine a click can miss the list, so the completion is tried until it is in the text.
  await expect
    .poll(async () => {
      await keyboard.press('Control+Space');
      await page.getByRole('option', { name: 'venom' }).click({ timeout: 3000 });
      return page.locator('.cm-activeLine').innerText();
    })
    .toContain('apply: venom');
  await keyboard.insertText(' } } }');
  await sees('.problems', 'No problems');

  // One stroke is one step of the history that typing has.
  await tab('Paint');
  await click('Adder');
  await mouse.move(...(await cell('.paint-editor', 3, 1)));
  await mouse.down();
  await mouse.move(...(await cell('.paint-editor', 3, 2)));
  await mouse.up();
  const painted = DUNGEON.replace(/\n$/, 'A:2,4:1;A:3,4:2;\n');
  await saved('dungeon.txt').toBe(painted);
  await tab('Text');
  await page.locator('.cm-content').press('Control+z');
  await saved('dungeon.txt').toBe(DUNGEON);
  await click('Redo');

  await tab('Paint');
  await mouse.move(...(await cell('.paint-editor', 3, 2)));
  await mouse.down();
  await mouse.move(...(await cell('.paint-editor', 2, 2)));
  await mouse.up();
  await keyboard.press('Shift+ArrowUp');
  await mouse.click(...(await cell('.paint-editor', 3, 1)), { button: 'right' });
  await saved('dungeon.txt').toBe(DUNGEON.replace(/\n$/, 'A:2,3:2;\n'));
  for (let count = 0; count < 3; count++) await keyboard.press('Control+z');

  for (const line of ['move W 1,1', 'move W 1,2', 'move W 1,1']) await command(line);
  await page.getByLabel('Width', { exact: true }).fill('6');
  await keyboard.press('Enter');
  await saved('dungeon.txt').toBe(painted.replace('5,3', '6,3'));

  await tab('Inspect');
  await sees('.timeline', /Step 3 of 3.*Effect spit \(Adder.*, on turn\)/s);
  await click('Step back');
  await click('Next system');
  await sees('.is-chosen', 'Progress.actions: 1 → 2');
  await mouse.click(...(await cell('.inspector', 3, 1)));
  await page
    .getByRole('row', { name: /^max 15/ })
    .getByRole('button')
    .click();
  await sees('.cm-activeLine', 'Health: { max: 15 }');

  await page.locator('.cm-content').press('End');
  for (const key of ['ArrowLeft', 'ArrowLeft', '0']) await keyboard.press(key);
  await sees('.entity', /max\s+150/);
  await tab('Balance');
  await page.getByLabel('Games', { exact: true }).fill('2');
  await click('Simulate');
  await sees('.balance', /Simulate.*0\.0% won.*2 lost.*Room 1.*Adder/s);
  await page.getByLabel('Games', { exact: true }).fill('100000');
  await click('Simulate');
  await sees('.balance', 'points: no clear change');
  await click('Cancel');
  await sees('.summary', /Partial figures.* of 100000 games, because it was cancelled/);
  // Which games a cancelled run has finished depends on the workers.
  await click(/^Seed \d+$/);
  await sees('.timeline', /Step (\d+) of \1.*falls/s);

  const [download] = await Promise.all([page.waitForEvent('download'), click('Export')]);
  await download.saveAs(join(root, 'game.html'));
  await page.goto(pathToFileURL(join(root, 'game.html')).href);
  await click('Start a new game');
  await sees('body', /Adder 1.*150/s);
});

test("a new game of one's own runs its code, and shows where that throws", async () => {
  const root = join(folder(), 'boxes');
  const { page, click, sees, command, typeAt } = await openWorkbench(root);
  await page.getByRole('radio', { name: 'Sokoban' }).check();
  await click('Make the project');
  await command('move right');
  await click('game.ts');
  await typeAt('end', "victory.run = () => {\n  throw new Error('no luck');\n};");
  const line = read(ROOT, 'examples/sokoban/game.ts').split('\n').length + 1;
  await sees('.problems', new RegExp(`no luck\\s+game.ts:${line}:`));
  await click('Undo');
  await sees('.problems', 'No problems');
  await sees('.player', /Moves\s+1/);
});
