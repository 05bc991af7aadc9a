import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { ROOT, read } from '../../../support/programs.js';
import { placeOf, startWorkbench } from '../chromium.js';

export const DUNGEON = 'DUNGEON\n1:5,3;D:3,1:0;L:1,5:1;\n';
export const STATUS = 'game: classes\nentities:\n  venom:\n    components:\n      Status: { turns: 2 }\n';

/** What the browser logs when the server is away or refuses a request. */
const FAILED_REQUEST = /^Failed to load resource: (net::ERR_|.* 40[01])/;

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.connect(inject('browserEndpoint'));
});
afterAll(() => browser?.close());

export function templateFiles(name) {
  const source = join(ROOT, 'examples', name);
  const entries = readdirSync(source, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(entries.map(({ name }) => [name, read(source, name)]));
}

/** The bytes of every copy of a file among the project's removed files, oldest first. */
export function removedCopies(root, name) {
  const removed = join(root, '.undercroft/removed');
  const times = existsSync(removed) ? readdirSync(removed).sort() : [];
  return times.map((time) => readFileSync(join(removed, time, name)));
}

/** Serves a folder and opens it. The test fails on any error in the page, apart from failed requests. */
export async function openWorkbench(root, { before = undefined } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 760 },
    reducedMotion: 'reduce',
  });
  const faults = [];
  context.setDefaultTimeout(30_000);
  context.on('console', (message) => FAILED_REQUEST.test(message.text()) || faults.push(message.text()));
  context.on('weberror', (error) => faults.push(error.error().message));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  if (before) await context.addInitScript(before);

  let running = await startWorkbench(root);
  onTestFinished(() => void running.child.kill());
  const server = {
    address: () => running.address,
    stop: () => running.child.kill('SIGKILL') && once(running.child, 'exit'),
    async restart() {
      running = await startWorkbench(root, Number(new URL(running.address).port));
    },
  };
  const openTab = async (address = running.address) => {
    const page = await context.newPage();
    await page.goto(address);
    await page.locator('.workbench, .welcome').waitFor();
    return { ...controlsOf(page, root), server, openTab };
  };
  return openTab();
}

function controlsOf(page, root) {
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  const textOf = (part) => expect.poll(() => page.locator(part).innerText());
  return {
    page,
    button,
    textOf,
    click: (name) => button(name).click(),
    tab: (name) => page.getByRole('tab', { name }).click(),
    sees: (part, text) => textOf(part).toMatch(text),
    saved: (name) => expect.poll(() => read(root, name)),
    cell: (part, x, y) => placeOf(page.locator(part), { x, y }),
    async typeAt(place, text) {
      await page.locator('.cm-content').press(place === 'start' ? 'Control+Home' : 'Control+End');
      await page.keyboard.insertText(text);
    },
    async command(line) {
      await page.getByRole('textbox', { name: 'Command' }).fill(line);
      await page.keyboard.press('Enter');
    },
  };
}
