import { expect, test } from 'vitest';
import { folder } from '../../../support/programs.js';
import { openWorkbench, templateFiles } from './support.js';

const LEVELS = '; Near\n#####\n#@$.#\n#####\n\n; Far\nStory: A long way.\n########\n#@$   .#\n########\n';

test('the game stays at the next level through an edit, and no card takes the focus', async () => {
  const root = folder({ ...templateFiles('sokoban'), 'levels.xsb': LEVELS });
  const { page, click, tab, sees, typeAt } = await openWorkbench(root);
  await page.locator('.player canvas').focus();
  await page.keyboard.press('ArrowRight');
  await click('Next level');
  await sees('.player', /Level 2: Far/);
  await page.locator('.player canvas').focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'r', 'ArrowRight']) await page.keyboard.press(key);

  await page.getByRole('button', { name: 'levels.xsb' }).first().click();
  await tab('Text');
  await typeAt('end', 'Title: Further\n');
  await sees('.player', /Level 2: Further/);
  await sees('.player', /Moves\s+1/);
  expect(await page.locator('dialog[open]').count()).toBe(0);
});
