import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, read } from '../../../support/programs.js';
import { openWorkbench, removedCopies, STATUS, templateFiles } from './support.js';

test("Ctrl-Z on the game's board undoes a move, and leaves the text alone", async () => {
  const files = templateFiles('sokoban');
  const { page, sees, saved, typeAt } = await openWorkbench(folder(files));
  await typeAt('end', '# mine');
  await saved('pieces.yaml').toContain('# mine');
  await page.locator('.player canvas').press('ArrowUp');
  await sees('.player', /Moves\s+1/);
  await page.keyboard.press('Control+z');
  await sees('.player', /Moves\s+0/);
  await sees('.cm-content', '# mine');
  await page.locator('.cm-content').press('Control+z');
  await saved('pieces.yaml').toBe(files['pieces.yaml']);
});

test('edits on different lines are merged, and the loser of a conflict is kept', async () => {
  const root = folder({ 'mine.yaml': STATUS });
  const { page, server, click, sees, textOf, saved, typeAt } = await openWorkbench(root);
  const editOnBothSides = async (mine, theirs) => {
    await server.stop();
    await typeAt('end', mine);
    await sees('.alerts', 'kept in this browser');
    writeFileSync(join(root, 'mine.yaml'), theirs);
    await server.restart();
    await page.goto(server.address());
  };
  await editOnBothSides('# last\n', `# first\n${STATUS}`);
  const merged = `# first\n${STATUS}# last\n`;
  await saved('mine.yaml').toBe(merged);
  await textOf('.alerts').toBe('');

  await editOnBothSides('# mine\n', `${merged}# theirs\n`);
  await sees('.alerts', /Only in yours.*# mine.*Only on the disk.*# theirs/s);
  await click('Keep mine');
  await sees('.alerts', 'kept as .undercroft/removed/');
  expect(read(root, 'mine.yaml')).toBe(`${merged}# mine\n`);
  expect(removedCopies(root, 'mine.yaml').map(String)).toEqual([`${merged}# theirs\n`]);

  await editOnBothSides('# again\n', `${merged}# mine\n# other\n`);
  await click("Take the disk's");
  await sees('.cm-content', '# other');
  await click('Undo');
  await saved('mine.yaml').toBe(`${merged}# mine\n# again\n`);
});

test('two tabs keep a draft each', async () => {
  const root = folder({ 'mine.yaml': STATUS });
  const first = await openWorkbench(root);
  const second = await first.openTab();
  await first.server.stop();
  await first.typeAt('end', '# one');
  await second.typeAt('end', '# two');
  await first.page.close();
  await second.page.close();
  await first.server.restart();
  const { click, sees } = await first.openTab();
  await click('Keep mine');
  await sees('.alerts', 'kept as');
  const texts = [read(root, 'mine.yaml'), ...removedCopies(root, 'mine.yaml').map(String)];
  expect(texts.sort()).toEqual([`${STATUS}# one`, `${STATUS}# two`]);
});

test('a file in a legacy encoding keeps it, and becomes UTF-8 only when the user agrees', async () => {
  const legacy = (rest) => Buffer.from(`# \x93The caf\xe9 is in the cellar\x94\n${STATUS}${rest}`, 'latin1');
  const root = folder({ 'mine.yaml': legacy('') });
  const { click, sees, textOf, saved, typeAt } = await openWorkbench(root);
  await typeAt('end', '# more');
  await saved('mine.yaml').toContain('# more');
  await typeAt('end', ' 竜');
  await sees('.alerts', 'would lose characters');
  await sees('.masthead', 'Not saved');
  await click('Save as UTF-8');
  await saved('mine.yaml').toBe(`# “The café is in the cellar”\n${STATUS}# more 竜`);
  expect(removedCopies(root, 'mine.yaml')).toEqual([legacy('# more')]);
  await textOf('.alerts').toBe('');
});
