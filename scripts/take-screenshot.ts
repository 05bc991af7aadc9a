// Plays the built-in adventure in Chromium as far as a fight, and writes the page as docs/screen.png.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { exportTo, launch, nextFrame } from '../test/web/browser/chromium.js';

const GAME = ['classes', '--party', 'W,B,R', '--seed', '1'];
const MOST_ACTIONS = 300;

/** Has the bot act until a hero can aim a blow in a room with several enemies. */
async function playToAFight(page) {
  const foes = page.getByRole('region', { name: 'Enemies' }).getByRole('listitem');
  for (let action = 0; action < MOST_ACTIONS; action++) {
    await page.keyboard.press('g');
    if ((await foes.count()) < 3) continue;
    await page.keyboard.press('2');
    await page.keyboard.press('Escape');
    await page.keyboard.press('n');
    if (/^Attack.*to kill/s.test(await page.locator('.prompt [role=status]').innerText())) return;
  }
  throw new Error('the bot came to no fight that is worth a picture');
}

export default async function takeScreenshot() {
  const folder = mkdtempSync(join(tmpdir(), 'undercroft-screenshot-'));
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
    await page.goto(exportTo(join(folder, 'game.html'), GAME));
    await playToAFight(page);
    // The numbers of the last blows fade within a second.
    await page.waitForTimeout(1200);
    await page.locator('canvas').blur();
    await nextFrame(page);
    await page.screenshot({ path: 'docs/screen.png' });
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
