import { expect, test } from 'vitest';
import { graphemes, textWidth, wrap } from '../../src/text/width.js';
import { Frame } from '../../src/ui/frame.js';

const FAMILY = '👨‍👩‍👧';

test.each([
  ['Ada', 3],
  ['e\u0301', 1],
  ['名前', 4],
  ['किताब', 5],
  ['ｶﾞ', 2],
  [FAMILY, 2],
  ['🇦🇹', 2],
])('%s takes %i columns', (text, width) => {
  expect(textWidth(text)).toBe(width);
});

test('a long text keeps its characters whole, wherever they lie', () => {
  const characters = Array.from(
    { length: 30_000 },
    (_, index) => [FAMILY, '🇦🇹', '🇦🇹', 'कि', 'x', '😀'][index % 6],
  );
  expect(graphemes(characters.join(''))).toEqual(characters);
});

test('text is wrapped at spaces, and inside a word only if it must be', () => {
  expect(wrap('one two three\n\n  four', 7)).toEqual(['one two', 'three', '', '  four']);
  expect(wrap('名前名前名', 5)).toEqual(['名前', '名前', '名']);
});

test('a long text is wrapped like a short one', () => {
  expect(wrap('año 名 '.repeat(3000).trim(), 13)).toEqual(Array(1500).fill('año 名 año 名'));
});

test('a character of three columns takes three cells, and goes whole when one is overdrawn', () => {
  const frame = Frame.blank(5, 1);
  expect([frame.text(0, 0, 'ｶﾞﾞx'), frame.cell(3, 0).text]).toEqual([4, 'x']);
  frame.text(2, 0, 'y');
  expect(frame.toString()).toBe('  yx');
});
