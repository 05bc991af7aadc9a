import { expect, test } from 'vitest';
import { read } from '../../support/programs.js';
import { screenOf } from './support.js';
import { openDkong } from './terminal.js';

async function playing(rows, choices) {
  const terminal = await openDkong({ 'dkong_a.screen': screenOf(rows) }, choices);
  await terminal.press('1');
  return terminal;
}

const FLAT = ['', '', '    @', '='.repeat(30)];

function marioOn(terminal) {
  const y = terminal.lines().findIndex((line) => line.includes('@'));
  return y < 0 ? 'hidden' : `${terminal.lines()[y].indexOf('@')},${y}`;
}

test('a tick lasts 75 ms in play, and there is no clock in a menu', async () => {
  const terminal = await openDkong({ 'dkong_a.screen': screenOf(FLAT) });
  expect(terminal.stepMs()).toBeUndefined();
  await terminal.press('1');
  expect(terminal.stepMs()).toBe(75);
});

test('arrow keys work beside the letters, and a running jump takes single presses', async () => {
  const terminal = await playing(FLAT);
  await terminal.press('right');
  await terminal.frames(1);
  await terminal.press('up');
  await terminal.frames(2);
  expect(marioOn(terminal)).toBe('7,0');
  await terminal.press('A');
  await terminal.frames(2);
  await terminal.press(' ');
  await terminal.frames(3);
  expect(marioOn(terminal)).toBe('5,2');
});

test('a third key waits for the next tick, and a held key builds up no lag', async () => {
  const terminal = await playing(FLAT);
  await terminal.press('s', 'd', 'a');
  await terminal.frames(1);
  expect(marioOn(terminal)).toBe('5,2');
  await terminal.frames(1);
  await terminal.press('d'.repeat(50), 'a');
  await terminal.frames(1);
  expect(marioOn(terminal)).toBe('3,2');
});

test('only the cells that change are written, in colour', async () => {
  const terminal = await playing(FLAT);
  expect(await terminal.frames(3)).toBe('');
  await terminal.press('d');
  expect(await terminal.frames(1)).toBe('\x1b[3;5H \x1b[0;1;32m@\x1b[0m');
  expect([terminal.cell(5, 2).getFgColor(), terminal.cell(5, 3).getFgColor()]).toEqual([2, 1]);
});

test('ESC pauses: nothing advances, other keys are dropped, and Mario stays in view', async () => {
  const terminal = await playing([...Array(12).fill(''), `${' '.repeat(40)}@`, '='.repeat(50)]);
  await terminal.press('d', 'escape', 'a', ':');
  await terminal.frames(5);
  expect(terminal.text()).toContain('PAUSED');
  expect(marioOn(terminal)).toBe('40,12');
  await terminal.press('escape');
  await terminal.frames(2);
  expect(terminal.text()).not.toContain('PAUSED');
  expect(marioOn(terminal)).toBe('42,12');
});

test('he blinks 5 times where he died, 4 frames each, with the tick count stopped', async () => {
  const terminal = await playing(['@', '', '', '', '', '', '='], { records: true });
  await terminal.frames(4);
  const seen = [];
  for (let frame = 0; frame < 20; frame++) {
    await terminal.frames(1);
    await terminal.press('d');
    seen.push(marioOn(terminal));
  }
  expect(seen).toEqual(Array(5).fill(['hidden', 'hidden', '0,5', '0,5']).flat());
  expect(terminal.text()).toContain('Lives: 2');
  await terminal.frames(2);
  expect(marioOn(terminal)).toBe('0,1');
  await terminal.frames(4);
  expect(read(terminal.cwd, 'dkong_a.result')).toContain('5 0\n10 0\n');
});

test.each(['p', 'P', 'з', 'פ', 'enter'])('%s swings the hammer', async (key) => {
  const terminal = await playing(['@p', '======']);
  await terminal.press('d');
  await terminal.frames(1);
  await terminal.press('s', key);
  await terminal.frames(1);
  expect(terminal.lines()[0]).toBe(' @~~');
});

test('up counts on the next tick, even just before a ladder', async () => {
  const terminal = await playing(['  H', '  H', '@ H', '======']);
  await terminal.press('d', 'w');
  await terminal.frames(1);
  expect(marioOn(terminal)).toBe('1,1');
});

test('the legend does not hide Mario', async () => {
  const terminal = await playing(['L @', '', '  =']);
  expect(terminal.lines()[0]).toBe('Sc@re: 0');
});

test('a terminal that is too small says so, and the game waits', async () => {
  const terminal = await playing(FLAT);
  await terminal.resize(80, 24);
  expect(terminal.text()).toContain('This game needs 80 x 25, and it is 80 x 24.');
  expect(terminal.stepMs()).toBeUndefined();
  await terminal.resize(100, 30);
  expect(marioOn(terminal)).toBe('4,2');
});
