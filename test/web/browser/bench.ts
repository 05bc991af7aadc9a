// How much script time a step takes in an exported page: `npm run bench:web`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { alignColumns } from '../../../src/text/table.js';
import { exportTo, launch, nextFrame } from './chromium.js';

const STEPS = 100;
const REAL_TIME_MS = 10_000;
const BUDGET_MS = 16;
const SCREEN = { viewport: { width: 1920, height: 1080 } };
const pacing = (step) => (step % 2 === 0 ? 'ArrowRight' : 'ArrowLeft');

/** `keyAt` gives the key of a step. A game in real time takes its steps by itself. */
const GAMES = [
  { args: ['kong'] },
  { args: ['mania', 'maze', '--mode', 'peaceful'], keyAt: pacing },
  { args: ['examples/roguelike'], keyAt: pacing },
  { args: ['mania', 'marsh', '--mode', 'peaceful'], keyAt: pacing },
  { args: ['classes', '--party', 'W,B,R'], keyAt: (step) => (step % 2 === 0 ? 'r' : 'u') },
];

const SCRIPT = ['FunctionCall', 'RunMicrotasks'];

/**
 * The processor time of each step, from Chromium's trace: all the script from a key or a tick to the end of the
 * next frame. That is the rules, the Scene, the panels and the canvas.
 */
function stepTimes(events, startsStep) {
  const { pid, tid } = events.find(({ name }) => name === 'FireAnimationFrame');
  const spans = events.filter((event) => event.pid === pid && event.tid === tid && event.ph === 'X');
  const times = [];
  let step = undefined as { spent: number; hasDrawn: boolean } | undefined;
  let countedUntil = 0;
  for (const span of spans.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    if (step && span.name === 'FireAnimationFrame') step.hasDrawn = true;
    if (step?.hasDrawn && span.name === 'PrePaint') {
      times.push(step.spent / 1000);
      step = undefined;
    }
    if (startsStep(span)) step ??= { spent: 0, hasDrawn: false };
    if (!SCRIPT.includes(span.name) || span.ts < countedUntil) continue;
    countedUntil = span.ts + span.dur;
    if (step) step.spent += span.tdur ?? span.dur;
  }
  return times.sort((a, b) => a - b);
}

async function measure(browser, url, { keyAt }) {
  const page = await browser.newPage(SCREEN);
  await page.goto(url);
  if (await page.getByRole('button', { name: 'Start a new game' }).count())
    await page.keyboard.press('Enter');
  await nextFrame(page);
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  for (let step = 0; keyAt && step < STEPS; step++) {
    await page.keyboard.press(keyAt(step));
    await nextFrame(page);
  }
  if (!keyAt) {
    await page.keyboard.press('Enter');
    await page.waitForTimeout(REAL_TIME_MS);
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  const isKey = ({ name, args }) => name === 'EventDispatch' && args.data.type === 'keydown';
  const isTick = ({ name }) => name === 'TimerFire';
  return stepTimes(traceEvents, keyAt ? isKey : isTick);
}

export default async function bench() {
  const folder = mkdtempSync(join(tmpdir(), 'undercroft-bench-'));
  const browser = await launch();
  const rows = [['export', 'steps', 'median ms', '95th percentile', 'longest']];
  try {
    for (const game of GAMES) {
      const url = exportTo(join(folder, 'game.html'), [...game.args, '--seed', '1']);
      const times = await measure(browser, url, game);
      const at = (share) => times[Math.floor(share * (times.length - 1))];
      rows.push([
        game.args.join(' '),
        String(times.length),
        ...[0.5, 0.95, 1].map((share) => at(share).toFixed(1)),
      ]);
      if (at(0.95) > BUDGET_MS) process.exitCode = 1;
    }
    console.log(`Chromium ${browser.version()}, 1920 x 1080\n${alignColumns(rows)}`);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
