import { expect, it } from 'vitest';
import { walkGame, wav } from '../../support/media.js';
import { nextFrame } from './chromium.js';
import { openGame } from './support.js';

// Each sound is told by its length in tenths of a second.
const SOUNDS = `sounds:
  move: { file: ./step.wav }
  won: { zzfx: [1, 0, 520, 0, 0, 0.3] }
  music: { file: ./music.wav }
`;
const [MOVE, WON, MUSIC] = [1, 3, 'loop of 5'];

function listen() {
  globalThis.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    const tenths = Math.round(this.buffer.duration * 10);
    globalThis.audio = this.context;
    globalThis.heard.push(this.loop ? `loop of ${tenths}` : tenths);
    start.call(this);
  };
}

async function open(args = ['./mine']) {
  const files = walkGame(SOUNDS, { files: { 'step.wav': wav(0.1), 'music.wav': wav(0.5) } });
  const game = await openGame(args, { files, before: listen });
  const heard = () => game.page.evaluate(() => globalThis.heard.toSorted());
  return { ...game, heard, hears: (...sounds) => expect.poll(heard).toEqual(sounds.toSorted()) };
}

it('starts after the first key, follows events, and is silent in undo', async () => {
  const { page, press, hears } = await open();
  await nextFrame(page);
  await hears();
  await press('ArrowRight');
  await hears(MUSIC, MOVE);
  await press('ArrowUp', 'ArrowRight', 'u', 'u', 'u', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await hears(MUSIC, MOVE, MOVE, MOVE, MOVE, MOVE, WON);
});

it('is muted by a key, and stays so after a reload', async () => {
  const { page, press, hears, button, reloadAndGoOn } = await open();
  await press('ArrowRight');
  await hears(MUSIC, MOVE);
  await press('m', 'ArrowLeft');
  await expect.poll(() => page.evaluate(() => globalThis.audio.state)).toBe('suspended');
  await hears(MUSIC, MOVE);
  await reloadAndGoOn();
  await press('ArrowRight');
  expect(await button('Mute').getAttribute('aria-pressed')).toBe('true');
  await button('Mute').click();
  await hears(MUSIC);
});

it('sounds while a replay plays, and not while it is scrubbed', async () => {
  const { page, press, hears, button, download, open: openFile } = await open();
  await press('ArrowRight', 'ArrowRight');
  await hears(MUSIC, MOVE, MOVE);
  await openFile(await download('recording'));
  for (const name of ['Forward', 'Forward', 'Back']) await button(name).click();
  await page.getByText('Step 1 of 2').waitFor();
  await button('Play').click();
  await page.getByText('Step 2 of 2').waitFor();
  await hears(MUSIC, MOVE, MOVE, MOVE);
});

it('a built-in game has sounds, and v mutes where the game uses m', async () => {
  const { page, press, heard, button } = await open(['mania', 'cellar', '--mode', 'standard']);
  await page.locator('canvas').waitFor();
  await press('ArrowDown');
  await expect.poll(heard).not.toEqual([]);
  await press('m', 'Escape');
  expect(await button('Mute').getAttribute('aria-pressed')).toBe('false');
  await press('v');
  await expect.poll(() => button('Mute').getAttribute('aria-pressed')).toBe('true');
});
