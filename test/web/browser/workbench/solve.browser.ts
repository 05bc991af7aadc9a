import { expect, test } from 'vitest';
import { folder } from '../../../support/programs.js';
import { openWorkbench, templateFiles } from './support.js';

const LEVELS = '; Near\n######\n#@$ .#\n######\n\n; Far\n#######\n#@$  .#\n#######\n';

test('Solve gives each level its result, renews it after an edit, and opens a solution', async () => {
  const root = folder({ ...templateFiles('sokoban'), 'levels.xsb': LEVELS });
  const { page, click, tab, sees, typeAt } = await openWorkbench(root);
  await click('Solve');
  await sees('.levels', /Level 1: Near\s+Solved in 2 moves.*Level 2: Far\s+Solved in 3 moves/s);

  await page.getByRole('button', { name: 'levels.xsb' }).first().click();
  await tab('Text');
  await typeAt('start', '; Stuck\n#####\n#$@.#\n#####\n\n');
  await sees('.levels', /Solved 2 of 3 levels.*Level 1: Stuck\s+Unsolvable/s);
  // The other two levels have only moved, and the new level has no earlier result.
  expect(await page.locator('.levels').innerText()).not.toContain('Before the edit');

  await click('Open the solution of Level 3: Far');
  await sees('.timeline', /Step 3 of 3/);
  await tab('Paint');
  expect(await page.getByLabel('The map to paint').innerText()).toContain('Stuck (unsolvable)');

  await tab('Text');
  await typeAt('start', '');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Shift+End');
  await page.keyboard.insertText('#@$.#');
  await tab('Levels');
  await sees('.levels', /Level 1: Stuck\s+Solved in 1 move\s.*Before the edit: unsolvable/s);
});
