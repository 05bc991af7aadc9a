import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { folder, run } from '../../support/programs.js';
import { DESKTOP, launch, placeOf } from './chromium.js';

const AROUND =
  '<iframe sandbox="allow-scripts allow-same-origin" src="game.html" width="1200" height="700"></iframe>';

/** Exports a game and opens it in a frame, as a site for games does. The test fails on any error in the page. */
export async function openInFrame(args) {
  const cwd = folder({ 'around.html': AROUND });
  const { status, stderr } = run('undercroft', ['export', ...args, '--out', 'game.html'], { cwd });
  expect(status, stderr).toBe(0);
  const browser = await launch();
  const errors = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  const page = await browser.newPage(DESKTOP);
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(pathToFileURL(join(cwd, 'around.html')).href);
  const frame = () => page.frames()[1];
  return {
    page,
    click: (name) => frame().getByRole('button', { name }).first().click(),
    clickCell: async (cell) => page.mouse.click(...(await placeOf(frame(), cell))),
    sees: (text) => expect.poll(() => frame().locator('body').innerText()).toMatch(text),
  };
}
