import { expect, test } from 'vitest';
import { nextFrame } from './chromium.js';
import { openGame, template } from './support.js';

const PHONES = [
  { width: 390, height: 664 },
  { width: 360, height: 640 },
  { width: 740, height: 340 },
];
const LAPTOP = { width: 1024, height: 600 };
const ON_PHONE =
  'canvas, .vitals .row, .vitals .row-gauge, [role=log], .prompt, .actions button, .ending, .ending button';

/** Describes each element that is out of the window, is cut off or covered, or needs scrolling. */
function hiddenParts(page, selector) {
  return page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      if (width === 0 || height < 8) return [];
      const isShownAt = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
      const isBoard = element.matches('canvas');
      const faults = [
        (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1) && 'outside',
        element.matches('div, section') && element.scrollHeight > element.clientHeight + 1 && 'scrolls',
        isBoard ? height < 150 && 'small' : !(isShownAt(top + 3) && isShownAt(bottom - 3)) && 'covered',
      ];
      return faults.filter(Boolean).map((fault) => `${fault}: ${element.className} ${element.textContent}`);
    }),
  );
}

async function resize(page, viewport) {
  await page.setViewportSize(viewport);
  const layout = viewport === LAPTOP ? 'wide' : viewport.width > viewport.height ? 'sideways' : 'upright';
  await page.locator(`.stage-${layout}`).waitFor();
  await nextFrame(page);
}

test.each([...PHONES.slice(1), LAPTOP])(
  'at %o, nothing is hidden in a whole adventure or its ending',
  async (viewport) => {
    const game = await openGame(['classes', '--party', 'W,B,R', '--seed', '1'], { device: { viewport } });
    const { page } = game;
    const parts = viewport === LAPTOP ? '.stage-panels, .stage-examined, .ending' : ON_PHONE;
    const ending = page.getByRole('region', { name: 'Ending' });
    let steps = 0;
    for (; steps < 400 && (await ending.count()) === 0; steps++) {
      expect(await hiddenParts(page, parts)).toEqual([]);
      await game.press('g');
    }
    await expect.poll(() => hiddenParts(page, parts)).toEqual([]);
    expect(steps).toSatisfy((count) => count > 30 && count < 400);
    if (viewport !== LAPTOP) await game.sees(/Wizard.*Barbarian.*Rogue/s, '.vitals');
  },
  240_000,
);

test.each([
  ['Dungeons & Classes', ['classes', '--party', 'W,B,R'], /10\/10.*13\/13.*11\/11/s],
  ['Dungeonmania', ['mania'], /Health\s+20\/20/],
  ['Donkey Kong', ['kong', '--level', '1'], /Lives\s+3/],
  ['the roguelike', [template('roguelike')], /Rogue\s+40\/40/],
  ['Sokoban', [template('sokoban'), '--level', '1'], /Crates home\s+0\/1/],
])('%s shows its vitals on each phone, and whole panels on a small laptop', async (_, args, vitals) => {
  const game = await openGame([...args, '--seed', '1']);
  const { page } = game;
  if (await game.button('Start a new game').isVisible()) await game.button('Start a new game').click();
  for (const viewport of PHONES) {
    await resize(page, viewport);
    await game.sees(vitals, '.vitals');
    expect(await hiddenParts(page, ON_PHONE)).toEqual([]);
  }
  await resize(page, LAPTOP);
  expect(await hiddenParts(page, '.stage-panels, .stage-examined')).toEqual([]);
});
