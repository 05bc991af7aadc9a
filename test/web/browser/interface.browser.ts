import { expect, test } from 'vitest';
import { DESKTOP, nextFrame, PHONE, placeOf } from './chromium.js';
import { openGame, template } from './support.js';

const CLASSES = ['classes', '--party', 'W,B', '--seed', '3'];

test('every control has a name, and the keyboard reaches each with a visible focus', async () => {
  const { page, press } = await openGame(CLASSES);
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(/- (button|textbox|application|log):?$/m);
  await press('Tab');
  await expect.poll(() => page.locator('.row[aria-current]').innerText()).toContain('Barbarian');

  const reached = new Set();
  await press('Escape');
  for (let count = 0; count < 40 && !reached.has('Board: Room 1'); count++) {
    await press('Tab');
    const { name, isMarked } = await page.evaluate(() => {
      const focused = document.activeElement;
      const isMarked =
        !focused.matches('button, input, div') || getComputedStyle(focused).outlineStyle !== 'none';
      return { name: focused.ariaLabel ?? focused.firstChild?.textContent, isMarked };
    });
    expect(isMarked, name).toBe(true);
    reached.add(name);
  }
  expect([...reached]).toEqual(
    expect.arrayContaining(['Hint', 'Log', 'Command', 'Download save', 'Board: Room 1']),
  );
});

test('the help and the credits open, and give the keys back', async () => {
  const game = await openGame([template('sokoban'), '--level', '1']);
  await game.press('?');
  await game.sees(/move DIRECTION/, 'dialog');
  await game.press('ArrowRight', 'Escape');
  await game.button('Credits').click();
  await game.sees(/game-icons\.net.*Lorc, Delapouite.*CC BY 3\.0.*bitecs/s, 'dialog');
  await game.button('Close').click();
  await game.press('ArrowUp');
  await game.sees(/Moves\s+1\s+Pushes\s+0/);
});

test.each([
  ['no-preference', true],
  ['reduce', false],
])('with motion set to %s, that a step slides is %s', async (reducedMotion, slides) => {
  const { page, press } = await openGame([template('sokoban'), '--level', '1'], {
    device: { ...DESKTOP, reducedMotion },
  });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const pictureAfter = async (milliseconds) => {
    await page.clock.runFor(milliseconds);
    return page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  };
  const start = await pictureAfter(100);
  await press('ArrowUp');
  const [early, late] = [await pictureAfter(40), await pictureAfter(1000)];
  expect([late !== start, early !== late]).toEqual([true, slides]);
});

test('a large map scrolls with the player and not with the mouse, and zooms out', async () => {
  const wall = '#'.repeat(60);
  const files = { 'long.xsb': `${wall}\n${'#@'.padEnd(56)}$. #\n${wall}\n` };
  const game = await openGame([template('sokoban'), 'long.xsb', '--level', '1'], {
    files,
    device: { viewport: PHONE.viewport },
  });
  const xOf = async (x) => (await placeOf(game.page, { x, y: 1 }))[0];
  const start = await xOf(1);
  await game.hover({ x: 9, y: 1 });
  expect(await xOf(1)).toBe(start);
  await game.press(...Array(30).fill('ArrowRight'));
  expect(await xOf(31)).toSatisfy((x) => x > 100 && x < 290);

  const cellWidth = (await xOf(1)) - (await xOf(0));
  await game.button('Zoom out').click();
  await nextFrame(game.page);
  expect((await xOf(1)) - (await xOf(0))).toBeLessThan(cellWidth);
});
