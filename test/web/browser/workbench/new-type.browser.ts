import { expect, test } from 'vitest';
import { folder } from '../../../support/programs.js';
import { openWorkbench, templateFiles } from './support.js';

async function addType({ page, click }, title, parent) {
  await click('New entity type');
  await page.getByLabel('Name', { exact: true }).fill(title);
  await page.locator('dialog').getByRole('button', { name: parent, exact: true }).click();
  await click('Add the type');
}

test('a new type goes beside its like, and has no errors whatever its parent and name', async () => {
  const workbench = await openWorkbench(folder(templateFiles('campaign')));
  await workbench.click('statuses.yaml');
  await addType(workbench, 'Null', 'enemy');
  await workbench.saved('monsters.yaml').toContain('Name: { text: "Null" }');
  await addType(workbench, 'Tonic', 'potion');
  await workbench.saved('items.yaml').toContain('tonic:');
  await workbench.sees('.problems', 'No problems');
});

test('a new type can be painted on a character map', async () => {
  const workbench = await openWorkbench(folder(templateFiles('sokoban')));
  await addType(workbench, 'Anvil', 'goal');
  await workbench.page.locator('.cm-focused').waitFor();
  await workbench.tab('Paint');
  await workbench.click('Anvil');
  await workbench.page.mouse.click(...(await workbench.cell('.paint-editor', 1, 1)));
  await workbench.saved('levels.xsb').toContain('#A    #');
  await workbench.sees('.problems', 'No problems');
  expect(await workbench.page.locator('.play-status').innerText()).not.toContain('errors');
});
