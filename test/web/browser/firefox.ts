// Playwright drives an ordinary Firefox by WebDriver BiDi. Its version 1.66 sends a command that Firefox 153 lacks.
import { mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { firefox } from 'playwright-core';
import { expect } from 'vitest';
import { onPath } from './chromium.js';

export const IS_FIREFOX = process.env.TEST_BROWSER === 'firefox';

let downloadsPath = '';

/** The browser is `FIREFOX`, or is looked for on the `PATH`. */
export async function launchFirefox() {
  const executablePath = process.env.FIREFOX ?? onPath(['firefox-esr', 'firefox']);
  if (!executablePath) throw new Error('Install Firefox, or set FIREFOX to its path.');
  downloadsPath = mkdtempSync(join(tmpdir(), 'undercroft-downloads-'));
  // As in a user's Firefox, each file is an origin of its own.
  const firefoxUserPrefs = { 'security.fileuri.strict_origin_policy': true };
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath,
    downloadsPath,
    firefoxUserPrefs,
  });
  browser.on('disconnected', () => rmSync(downloadsPath, { recursive: true, force: true }));
  return browser;
}

/** Firefox sends no event for the download of a blob. This waits for the file, moves it, and gives its name. */
export async function takeDownload(folder) {
  const isWhole = (name) => !name.endsWith('.part') && statSync(join(downloadsPath, name)).size > 0;
  await expect.poll(() => readdirSync(downloadsPath).map(isWhole)).toEqual([true]);
  const [name] = readdirSync(downloadsPath);
  renameSync(join(downloadsPath, name), join(folder, name));
  return name;
}
