import { join } from 'node:path';
import { test } from 'vitest';
import { ROOT } from '../../support/programs.js';
import { openInFrame } from './framed.js';

test('the puzzle template plays in a frame, from its title to its second level and back after a reload', async () => {
  const { page, click, clickCell, sees } = await openInFrame([join(ROOT, 'examples/puzzle')]);
  const walk = async (ways) => {
    for (const way of ways.split(' ')) await page.keyboard.press(`Arrow${way}`);
  };

  await click('Start a new game');
  await sees('first day at the Penguin Post');
  await page.keyboard.press('Enter');
  await clickCell({ x: 2, y: 2 });
  await walk('Right Right Right Up Right Down Left Down Down Right');
  await sees('Posted!');
  await click('Next level');
  await sees('The pond has frozen');
  await page.keyboard.press('Enter');
  await walk('Down Right Up');

  await page.reload();
  await sees('Solved in 11 moves');
  await click('Go on');
  await sees('Level 2: No brakes');
  // These moves win only from where Pip stood before the reload, with the letter that she slid over.
  await walk('Left Down Left Up Up Right');
  await sees('Posted!');
}, 120_000);
