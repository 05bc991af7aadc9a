import { test } from 'vitest';
import { folder } from '../../../support/programs.js';
import { openWorkbench, STATUS, templateFiles } from './support.js';

test('an error that only `check` finds is listed and stops the export, until it is mended', async () => {
  const { click, sees, textOf, typeAt } = await openWorkbench(folder(templateFiles('sokoban')));
  await sees('.problems', 'No problems');
  await click('game.ts');
  // No move has been played in the page, so the page has never run this system.
  await typeAt('end', "victory.run = () => { throw new Error('no luck'); };");
  await sees('.problems', /^1 error\s+.*no luck\s+game\.ts:\d+:\d+$/);
  await click('Export');
  await sees('.alerts', /not exported while it has errors\. game\.ts:\d+:\d+: .*no luck/);
  await click('Undo');
  await sees('.problems', 'No problems');
  await textOf('.alerts').toBe('');
});

test('a file that the project does not use is reported', async () => {
  const files = { ...templateFiles('sokoban'), 'traps.yaml': 'entities:\n' };
  const { click, sees } = await openWorkbench(folder(files));
  await sees('.problems', /1 warning.*does not use this file; add it to "content".*traps\.yaml:1:1/s);
  await click(/^traps\.yaml/);
  await click('Remove file');
  await click('Remove the file');
  await sees('.problems', 'No problems');
});

test('a path through a file is refused in words, until another name is typed', async () => {
  const { page, click, sees, textOf } = await openWorkbench(folder({ 'mine.yaml': STATUS }));
  await click('New file');
  await page.getByLabel('Name', { exact: true }).fill('mine.yaml/traps.yaml');
  await click('Make the file');
  await sees('dialog [role=alert]', 'a part of its path is a file');
  await page.getByLabel('Name', { exact: true }).fill('traps.yaml');
  await textOf('dialog [role=alert]').toBe('');
});
