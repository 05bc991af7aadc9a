import { expect, test } from 'vitest';
import { screenOf } from './support.js';
import { openDkong } from './terminal.js';

/** Levels that show their own number, and are won by two steps to the right. */
function numbered(count) {
  const level = (number) => [
    `dkong_${String(number).padStart(2, '0')}.screen`,
    screenOf([`@ $ no. ${number}.`, '===']),
  ];
  return Object.fromEntries(Array.from({ length: count }, (_, number) => level(number)).reverse());
}

const arrow = (terminal) =>
  terminal
    .lines()
    .find((line) => /^\s*> /.test(line))
    ?.trim();

test('8 shows the instructions, 1 starts and 9 exits', async () => {
  const terminal = await openDkong(numbered(1));
  await terminal.press('8');
  expect(terminal.text()).toMatch(/INSTRUCTIONS.*Swing the hammer.*%\s+Climber/s);
  await terminal.press('enter', '1');
  expect(terminal.lines()[0]).toBe('@ $ no. 0.');
  await terminal.press('escape', 'q', '9');
  expect(await terminal.done).toBeUndefined();
  expect(terminal.state.isRaw).toBe(false);
});

test('W and X move the arrow, wrapping, and ENTER selects', async () => {
  const terminal = await openDkong(numbered(1));
  const seen = [arrow(terminal)];
  for (const key of ['w', 'X', 'x', 'down', 'up', 'down']) {
    await terminal.press(key);
    seen.push(arrow(terminal));
  }
  expect(seen.map((line) => line[3]).join('')).toBe('1912828');
  await terminal.press('enter');
  expect(terminal.text()).toContain('INSTRUCTIONS');
});

test('digits pick a level, play goes on from it, and 9 goes back', async () => {
  const terminal = await openDkong(numbered(9));
  await terminal.press('2');
  expect(terminal.text()).toMatch(/\(0\) dkong_00.screen.*\(8\) dkong_08.screen\s+\(9\) Back/s);
  expect(terminal.text()).not.toContain('SPACE');
  await terminal.press('9');
  expect(terminal.text()).toContain('Start a new game');
  await terminal.press('2', '7', 'd');
  expect(terminal.text()).toContain('no. 7.');
  await terminal.frames(2 + 20);
  expect(terminal.text()).toContain('no. 8.');
});

test('the arrow moves among the levels with W and X', async () => {
  const terminal = await openDkong(numbered(3));
  await terminal.press('2', 'x', 'x', 'w');
  expect(arrow(terminal)).toBe('> (1) dkong_01.screen');
  await terminal.press('enter');
  expect(terminal.text()).toContain('no. 1.');
});

test('SPACE shows the next nine levels, wrapping', async () => {
  const terminal = await openDkong(numbered(20));
  const listed = () =>
    terminal
      .text()
      .match(/(?<=dkong_)\d+/g)
      .map(Number);
  await terminal.press('2');
  expect(listed()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  await terminal.press(' ', ' ', '5');
  expect(listed()).toEqual([18, 19]);
  await terminal.press(' ', ' ', '2');
  expect(terminal.text()).toContain('no. 11.');
});

test.each([
  ['You win! Your score is 100.', ['@$', '=='], 21, '@ $'],
  ['Game over. Your score is 0.', ['@', '', '', '', '', '', '======'], 3 * 25, 'RIP'],
])('"%s" comes with art, and leads back to the menu', async (text, rows, frames, detail) => {
  const terminal = await openDkong({ 'dkong_a.screen': screenOf(rows) });
  const artRows = () => terminal.lines().filter((line) => /#.*#.*#/.test(line)).length;
  expect(artRows()).toBe(5);
  await terminal.press('1', 'd');
  await terminal.frames(frames);
  expect(terminal.text()).toContain(text);
  expect(terminal.text()).toContain(detail);
  expect(artRows()).toBe(5);
  await terminal.press('enter');
  expect(terminal.text()).toContain('Start a new game');
});

test('an invalid level is named with what it lacks, and ENTER tries the next', async () => {
  const terminal = await openDkong({
    ...numbered(2),
    'dkong_0.screen': '@ L',
    'dkong_00b.screen/folder': '',
  });
  await terminal.press('1', 'd');
  expect(terminal.text()).toMatch(
    /dkong_0.screen is not a valid level:\s+it has no Pauline \("\$"\) or Kong/,
  );
  expect(terminal.stepMs()).toBeUndefined();
  await terminal.press('enter', 'd');
  await terminal.frames(22);
  expect(terminal.text()).toMatch(/dkong_00b.screen is not a valid level:\s+cannot read/);
  await terminal.press('enter');
  expect(terminal.text()).toContain('no. 1.');
});

test('with no level, or no valid one, starting says so', async () => {
  const empty = await openDkong({ 'other.screen': screenOf([]) });
  await empty.press('1');
  expect(empty.text()).toContain('No levels were found');
  await empty.close();

  const invalid = await openDkong({ 'dkong_a.screen': '' });
  await invalid.press('1', 'enter');
  expect(invalid.text()).toContain('no valid level left');
});
