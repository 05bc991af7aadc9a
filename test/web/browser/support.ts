import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { folder, ROOT, read, run } from '../../support/programs.js';
import { DESKTOP, launch, placeOf } from './chromium.js';
import { IS_FIREFOX, launchFirefox, takeDownload } from './firefox.js';

export const template = (name) => join(ROOT, 'examples', name);

let browser: Browser;
beforeAll(async () => {
  browser = await (IS_FIREFOX ? launchFirefox() : launch());
});
afterAll(() => browser?.close());

/** Exports a game and opens it from disk. The test fails on any error in the console, and on any request. */
export async function openGame(args, { files = {}, device = DESKTOP, before = undefined } = {}) {
  const cwd = folder(files);
  const undercroft = (words, input = '') => {
    const { status, stdout, stderr } = run('undercroft', words, { cwd, input });
    expect(status, stderr).toBe(0);
    return stdout;
  };
  undercroft(['export', ...args, '--out', 'game.html']);
  const url = pathToFileURL(join(cwd, 'game.html')).href;

  const context = await browser.newContext(device);
  const faults = [];
  context.setDefaultTimeout(15_000);
  context.on('console', (message) => faults.push(message.text()));
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('request', (request) => request.url() !== url && faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  if (before) await context.addInitScript(before);

  const openTab = async () => {
    const page = await context.newPage();
    await page.goto(url);
    return { ...controlsOf(page, cwd, undercroft), cwd, undercroft, openTab };
  };
  return openTab();
}

function controlsOf(page, cwd, undercroft) {
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  /** Gives the name of the file, in the test's folder. */
  const download = async (kind) => {
    if (await button('Menu').isVisible()) await button('Menu').click();
    if (IS_FIREFOX) {
      await button(`Download ${kind}`).click();
      return `./${await takeDownload(cwd)}`;
    }
    const [file] = await Promise.all([page.waitForEvent('download'), button(`Download ${kind}`).click()]);
    await file.saveAs(join(cwd, file.suggestedFilename()));
    return `./${file.suggestedFilename()}`;
  };
  return {
    page,
    button,
    download,
    /** Waits until the page, or a part of it, shows a text. */
    sees: (text, part = 'body') => expect.poll(() => page.locator(part).innerText()).toMatch(text),
    hover: async (cell) => page.mouse.move(...(await placeOf(page, cell))),
    click: async (cell) => page.mouse.click(...(await placeOf(page, cell))),
    tap: async (cell) => page.touchscreen.tap(...(await placeOf(page, cell))),
    open: (name) => page.getByLabel('Save or recording').setInputFiles(join(cwd, name)),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async type(command) {
      await page.getByRole('textbox', { name: 'Command' }).fill(command);
      await page.keyboard.press('Enter');
      await page.keyboard.press('Escape');
    },
    async reloadAndGoOn() {
      await page.reload();
      await button('Go on').click();
    },
    /** Has the CLI verify the recording. Gives its verdict, and the commands. */
    async verify(...flags) {
      const name = await download('recording');
      const lines = read(cwd, name).trimEnd().split('\n');
      return {
        verdict: undercroft(['replay', name, '--verify', ...flags]),
        commands: lines.flatMap((line) => JSON.parse(line).command ?? []),
      };
    },
  };
}
