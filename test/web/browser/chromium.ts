// What the tests, the benchmark and the README's picture share.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const DESKTOP = { viewport: { width: 1280, height: 760 } };
export const PHONE = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** The first program on the `PATH` that has one of these names. */
export function onPath(names) {
  const folders = process.env.PATH.split(delimiter);
  return folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The browser is `CHROMIUM`, or is looked for on the `PATH`. */
export function launchOptions() {
  const executablePath = process.env.CHROMIUM ?? onPath(NAMES);
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return { executablePath, args: ['--disable-gpu'] };
}

export const launch = () => chromium.launch(launchOptions());

/** Runs `undercroft export` from the project's root, and gives the page's address. */
export function exportTo(path, args) {
  execFileSync(process.execPath, ['dist/undercroft.cjs', 'export', ...args, '--out', path]);
  return pathToFileURL(resolve(path)).href;
}

/** Runs `undercroft edit` until the child is killed, and gives the workbench's address. */
export async function startWorkbench(folder, port = 0) {
  const args = ['dist/undercroft.cjs', 'edit', folder, '--no-open', '--port', String(port)];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [address] = await once(child.stdout, 'data');
  return { child, address: String(address).trim() };
}

export function nextFrame(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

/** Where the middle of a cell is in the window, once the view has stopped scrolling. */
export async function placeOf(page, { x, y }) {
  const canvas = page.locator('canvas');
  let [before, grid] = ['unread', ''];
  while (grid !== before) {
    await nextFrame(page);
    [before, grid] = [grid, await page.locator('canvas:not([data-scrolling])').getAttribute('data-grid')];
  }
  const [left, top, width, height] = grid.split(' ').map(Number);
  const box = await canvas.boundingBox();
  return [box.x + left + (x + 0.5) * width, box.y + top + (y + 0.5) * height];
}
