// How long a keystroke takes to restart the game, on the campaign template: `npm run bench:workbench`.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { alignColumns } from '../../../src/text/table.js';
import { DESKTOP, launch, startWorkbench } from './chromium.js';

const COMMANDS = 50;
const KEYSTROKES = 30;

/** In the page: the time from the next key until the frame with the restarted game has been drawn. */
function watchRestart() {
  window.restart = new Promise((resolve, reject) => {
    setTimeout(
      () => reject(new Error(`no restart: ${document.querySelector('.problems').textContent}`)),
      10_000,
    );
    const watch = ({ timeStamp }) => {
      const drawn = () => setTimeout(() => resolve(performance.now() - timeStamp));
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(drawn);
      });
      observer.observe(document.querySelector('.play-status'), { attributeFilter: ['data-starts'] });
    };
    addEventListener('keydown', watch, { once: true, capture: true });
  });
}

async function measure(page) {
  await page.getByRole('button', { name: 'monsters.yaml' }).click();
  await page.locator('.player canvas').focus();
  for (let count = 0; count < COMMANDS; count++) await page.keyboard.press('g');
  // The last monster gets a longer and longer name, so that every command still applies.
  await page.locator('.cm-content').press('Control+End');
  await page.keyboard.insertText('\n  lich:\n    components:\n      Name:\n        text: Lich');
  await page.waitForTimeout(1000);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const processorTime = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  const times = { 'By the clock': [], "The page's processor time": [] };
  for (let count = 0; count < KEYSTROKES; count++) {
    await page.evaluate(watchRestart);
    const before = await processorTime();
    await page.keyboard.press('h');
    times['By the clock'].push(await page.evaluate(() => window.restart));
    times["The page's processor time"].push((await processorTime()) - before);
    await page.waitForTimeout(300);
  }
  await page.getByRole('tab', { name: 'Inspect' }).click();
  await page.getByText(`Step ${COMMANDS} of ${COMMANDS}`).waitFor();
  return times;
}

export default async function bench() {
  const folder = mkdtempSync(join(tmpdir(), 'undercroft-bench-'));
  cpSync('examples/campaign', folder, { recursive: true });
  const browser = await launch();
  const { child, address } = await startWorkbench(folder);
  try {
    const page = await browser.newPage(DESKTOP);
    await page.goto(address);
    const rows = Object.entries(await measure(page)).map(([label, times]) => {
      const sorted = times.toSorted((a, b) => a - b);
      return [label, ...[sorted[KEYSTROKES / 2], sorted.at(-1)].map((time) => `${time.toFixed(0)} ms`)];
    });
    console.log(
      alignColumns([[`${KEYSTROKES} keystrokes, ${COMMANDS} commands`, 'Median', 'Slowest'], ...rows]),
    );
  } finally {
    child.kill();
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
