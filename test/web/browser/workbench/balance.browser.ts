import { expect, test } from 'vitest';
import { folder } from '../../../support/programs.js';
import { DUNGEON, openWorkbench } from './support.js';

async function openBalance(games) {
  const workbench = await openWorkbench(folder({ 'dungeon.txt': DUNGEON }));
  await workbench.tab('Balance');
  await workbench.page.getByLabel('Games', { exact: true }).fill(String(games));
  return workbench;
}

test('the figures name their party, and a lost game opens with that party after a reload', async () => {
  const { page, click, tab, sees } = await openBalance(3);
  const toggleHeroes = async (...names) => {
    await click('Set-up');
    for (const name of names) await page.locator('dialog').getByRole('checkbox', { name }).click();
    await page.locator('dialog .primary').click();
  };
  await toggleHeroes('Barbarian', 'Rogue');
  await click('Simulate');
  await sees('.summary', /Set-up: Wizard\s.*3 games/is);
  await toggleHeroes('Barbarian', 'Rogue');
  await page.reload();
  await sees('.run-bar', 'of another set-up');
  await click(/^Seed \d+$/);
  await sees('.timeline', /Step (\d+) of \1.*Wizard.* falls/s);
  expect(await page.getByLabel('Entity to inspect').innerText()).not.toContain('Barbarian');
  await tab('Balance');
  expect(await page.locator('.run-bar').innerText()).not.toContain('These figures');
});

test('a double click starts one simulation, whose figures are partial when the server dies', async () => {
  const { page, server, openTab, button, click, sees, textOf } = await openBalance(100_000);
  const requests = [];
  page.on('request', (request) => request.url().endsWith('/simulate') && requests.push(request));
  await button('Simulate').dblclick();
  await sees('.summary', /Set-up: \w+, \w+, \w+\s+Figures so far, after \d+ of 100000 games/i);
  await sees('.run-bar', /\d+ of 100000\s+Cancel/);
  expect(requests).toHaveLength(1);

  await server.stop();
  await sees('.summary', /Partial figures: .* of 100000 games, because the server stopped/);
  await sees('.alerts', 'The server does not answer');
  await server.restart();
  await (await openTab()).page.close();
  await textOf('.alerts').toBe('');
  await page.getByLabel('Games', { exact: true }).fill('2');
  await click('Simulate');
  await sees('.summary', /\n2 games: /);
  await textOf('.summary').not.toContain('Partial');
});
