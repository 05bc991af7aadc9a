import { expect, it } from 'vitest';
import { BLUE, GREEN, png, RED, strip, walkGame, YELLOW } from '../../support/media.js';
import { PHONE, placeOf } from './chromium.js';
import { pixelAt } from './pixels.js';
import { openGame } from './support.js';

const ART = `
sheets: { tiles: { file: ./tiles.png, size: 8, frameMs: 150 }, split: { file: ./split.png } }
entities:
  hero: { components: { Glyph: { sprite: split } } }
  flag: { components: { Glyph: { sprite: tiles/2-3 } } }
`;
const FILES = {
  'tiles.png': strip(RED, GREEN, BLUE, YELLOW),
  'split.png': png(8, 8, (x) => (x < 4 ? RED : BLUE)),
};
const open = (yaml, { more = '', level = 'map', ...options } = {} as Record<string, never>) =>
  openGame(['./mine'], { files: walkGame(yaml, { more, level, files: FILES }), ...options });

it('draws figures, floors and walls from sheets, with crisp pixels and animation', async () => {
  const { page, press, reloadAndGoOn } = await open(
    `${ART}theme: { floor: tiles/1, wall: '#804020', lighting: false }`,
  );
  await pixelAt(page, 1.48, 1.5).toEqual(RED);
  await pixelAt(page, 1.52, 1.5).toEqual(BLUE);
  await pixelAt(page, 2.5, 1.5).toEqual(GREEN);
  await pixelAt(page, 2.5, 0.4).toEqual([0x80, 0x40, 0x20]);
  for (const color of [BLUE, YELLOW, BLUE]) await pixelAt(page, 4.5, 1.5).toEqual(color);
  await press('ArrowRight');
  await reloadAndGoOn();
  await pixelAt(page, 2.25, 1.5).toEqual(RED);
});

it('a plain theme has its colours, font and title picture, and no command box or file buttons', async () => {
  const theme =
    "theme: { background: '#f0e0d0', text: '#102030', font: 'Some Font 2P, monospace', title: ./tiles.png, layout: plain }";
  const { page, button, press } = await open(theme);
  const box = page.getByRole('textbox', { name: 'Command' });
  const style = await page.evaluate(() => {
    const { backgroundColor, color, fontFamily } = getComputedStyle(document.body);
    return [backgroundColor, color, fontFamily];
  });
  expect(style).toEqual([
    'rgb(240, 224, 208)',
    'rgb(16, 32, 48)',
    expect.stringMatching(/^"Some Font 2P", monospace/),
  ]);
  expect([await box.isVisible(), await button('Download save').isVisible()]).toEqual([false, false]);
  await press(':');
  await expect.poll(() => box.isVisible()).toBe(true);
  await press('Escape');
  await expect.poll(() => box.isVisible()).toBe(false);
  await button('New game').click();
  await page.getByRole('img', { name: 'walk' }).waitFor();
});

it('draws marks under and over the figures', async () => {
  const marks = `[
    { kind: 'cells', color: '#00ff00', cells: [{ x: 1, y: 1 }, { x: 2, y: 1 }] },
    { kind: 'arrow', color: '#ff00ff', isOver: true, path: [{ x: 1, y: 0 }, { x: 1, y: 2 }] },
  ]`;
  const { page } = await open(`${ART}theme: { floor: tiles/2, lighting: false }`, {
    more: `view: { marks: () => ${marks} }`,
  });
  await pixelAt(page, 2.5, 1.5).toEqual([0, 0x58, 255 - 0x58]);
  await pixelAt(page, 1.25, 1.5).toEqual(RED);
  await pixelAt(page, 1.5, 1.5).toEqual([255, 0, 255]);
});

it("draws a level format's scenery with its flips, offsets and opacity", async () => {
  const level = `{
    ...map,
    sheetsOf: () => [{ name: 'own', file: 'mine/art/split.png', size: 8, height: 8, spacing: 0, margin: 0, frameMs: 1 }],
    sceneryOf() {
      const split = { sheet: 'own', frames: [0] };
      const row = (...sprites) => ({ bounds: { left: 0, top: 0, width: sprites.length, height: 1 }, sprites });
      const stamps = [{ sprite: { sheet: 'tiles', frames: [1] }, at: { x: 8, y: 8 }, width: 4, height: 4 }];
      const layers = [
        { tiles: row({ ...split, flipX: true }, { ...split, flipDiagonal: true }, split) },
        { tiles: row(split), offset: { x: 20, y: 0 }, opacity: 0.2 },
        { stamps, isOver: true },
      ];
      return { cell: { width: 8, height: 8 }, layers };
    },
  }`;
  const { page } = await open(`${ART}theme: { lighting: false }`, { level });
  await pixelAt(page, 0.25, 0.5).toEqual(BLUE);
  await pixelAt(page, 1.75, 0.25).toEqual(RED);
  await pixelAt(page, 2.75, 0.5).toEqual([51, 0, 204]);
  await pixelAt(page, 1.25, 1.25).toEqual(GREEN);
  await pixelAt(page, 1.25, 1.75).toEqual(RED);
});

it('a swipe gives a direction key', async () => {
  const { page, verify } = await open('{}', { device: PHONE });
  const touchscreen = await page.context().newCDPSession(page);
  const [x, y] = await placeOf(page, { x: 2, y: 1 });
  for (const distance of [40, 40, -40]) {
    await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    for (const share of [1, 2]) {
      const touchPoints = [{ x: x + share * distance, y: y + 8 }];
      await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
    }
    await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  expect((await verify('--game', './mine')).commands).toEqual(['move right', 'move right', 'move left']);
});

/** The pad lets go as soon as it has been read, so that a slow machine sees no repeats. */
function fakeGamepad() {
  const idle = { buttons: [], axes: [0, 0] };
  const waiting = [];
  navigator.getGamepads = () => [null, waiting.shift() ?? idle];
  globalThis.pressOnPad = (state) => waiting.push({ ...idle, ...state }, idle);
}

it('a gamepad moves, undoes and works the menus', async () => {
  const { page, sees, button } = await open(ART, { before: fakeGamepad });
  const pad = (state) => page.evaluate((pressed) => globalThis.pressOnPad(pressed), state);
  const push = (number) =>
    pad({ buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === number })) });
  const isHeroAt = (x) =>
    pixelAt(page, x + 0.25, 1.5).toSatisfy(([red, green]) => red === 255 && green === 0);
  await push(15);
  await isHeroAt(2);
  await pad({ axes: [0.9, 0.2] });
  await isHeroAt(3);
  await push(2);
  await isHeroAt(2);
  await push(15);
  await push(15);
  await sees('You win!');
  await button('Play again').waitFor();
  await push(0);
  await isHeroAt(1);
});

it('plays on where gamepads are forbidden', async () => {
  const forbid = () => {
    navigator.getGamepads = () => {
      throw new DOMException('disallowed by permissions policy', 'SecurityError');
    };
  };
  const { press, sees } = await open('{}', { before: forbid });
  await press('ArrowRight', 'ArrowRight', 'ArrowRight');
  await sees('You win!');
});
