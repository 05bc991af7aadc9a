// Takes the manual's pictures in Chromium: docs/screen.png of three games, and docs/workbench.png.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  DESKTOP,
  exportTo,
  launch,
  nextFrame,
  placeOf,
  startWorkbench,
} from '../test/web/browser/chromium.js';

const MOST_ACTIONS = 300;
/** The time in which the numbers of the last blows fade. */
const FADE_MS = 1200;
const PHONE_SIZE = { width: 390, height: 664 };
const GAP = 8;

const GAMES = [
  {
    args: ['classes', '--party', 'W,B,R', '--seed', '1'],
    viewport: { width: 1060, height: PHONE_SIZE.height },
    play: playToAFight,
  },
  { args: ['examples/puzzle', '--level', '14'], viewport: PHONE_SIZE, play: closeStory },
  { args: ['examples/tactics', '--level', '2', '--seed', '1'], viewport: PHONE_SIZE, play: playOneRound },
];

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

async function closeStory(page) {
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Enter');
}

/** Ends the first round, after which the bugs show what they will strike. */
async function playOneRound(page) {
  await closeStory(page);
  await page.keyboard.press('e');
}

async function pictureOfGame(browser, folder, { args, viewport, play }) {
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
  await page.goto(exportTo(join(folder, 'game.html'), args));
  await play(page);
  await page.waitForTimeout(FADE_MS);
  await page.locator('canvas').blur();
  await nextFrame(page);
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

async function writeGames(browser, folder) {
  const images = [];
  for (const game of GAMES) {
    const picture = await pictureOfGame(browser, folder, game);
    images.push(`<img src="data:image/png;base64,${picture.toString('base64')}">`);
  }
  const page = await browser.newPage();
  await page.setContent(`<main style="display: inline-flex; gap: ${GAP}px">${images.join('')}</main>`);
  await page.locator('main').screenshot({ path: 'docs/screen.png', omitBackground: true });
}

/** Simulates the campaign template, paints one more enemy into its first room, and simulates again. */
async function writeWorkbench(browser, folder) {
  const project = join(folder, 'gull-rock');
  cpSync('examples/campaign', project, { recursive: true });
  const { child, address } = await startWorkbench(project);
  try {
    const page = await browser.newPage({ ...DESKTOP, reducedMotion: 'reduce' });
    page.setDefaultTimeout(180_000);
    const button = (name) => page.getByRole('button', { name, exact: true }).first();
    const simulate = async () => {
      await button('Simulate').click();
      await button('Cancel').waitFor();
      await button('Cancel').waitFor({ state: 'hidden' });
    };
    await page.goto(address);
    await page.getByRole('tab', { name: 'Balance' }).click();
    await page.getByLabel('Games', { exact: true }).fill('100');
    await simulate();
    await page.getByRole('tab', { name: 'Paint' }).click();
    await button('Wrecker').click();
    await page.mouse.click(...(await placeOf(page.locator('.paint-editor'), { x: 3, y: 1 })));
    await page.getByText('No problems').waitFor();
    await simulate();
    await page.getByText('No problems').waitFor();
    await page.screenshot({ path: 'docs/workbench.png' });
  } finally {
    child.kill();
  }
}

export default async function takeScreenshots() {
  const folder = mkdtempSync(join(tmpdir(), 'undercroft-screenshot-'));
  const browser = await launch();
  try {
    await writeGames(browser, folder);
    await writeWorkbench(browser, folder);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
