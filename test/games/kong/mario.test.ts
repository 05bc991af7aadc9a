import { describe, expect, test } from 'vitest';
import { play } from './support.js';

const FLAT = ['', '', '', '    @', '============'];
const LADDER = ['', '=====', '  H', '  H', '  H', '@ H', '====='];
/** Mario on a ledge, so many rows above a floor. */
const ledge = (rows) => ['@', '=', ...Array(rows - 1).fill(''), '='.repeat(20)];

describe('running and jumping', () => {
  test('he starts still, and keeps his direction until it is changed', () => {
    expect(play(FLAT).trace('. D . a . s .')).toEqual(['4,3', '5,3', '6,3', '5,3', '4,3', '4,3', '4,3']);
  });

  test('a running jump needs one press of each key, and lands 4 columns on', () => {
    expect(play(FLAT).trace('d w . . . .')).toEqual(['5,3', '6,2', '7,1', '8,2', '9,3', '10,3']);
  });

  test('W and X do nothing in the air', () => {
    expect(play(FLAT).trace('w w x w .')).toEqual(['4,2', '4,1', '4,2', '4,3', '4,3']);
  });

  test('a jump needs a free cell above, and a ceiling cuts it short', () => {
    expect(play(['=', '@', '====']).trace('dw .')).toEqual(['1,1', '2,1']);
    expect(play(['=', '', '@', '=']).trace('w . .')).toEqual(['0,1', '0,1', '0,2']);
  });

  test('he can change direction in mid-jump', () => {
    expect(play(FLAT).trace('dw a . .')).toEqual(['5,2', '4,1', '3,2', '2,3']);
  });

  test('he can steer while falling', () => {
    expect(play(['   @']).trace('. d a s')).toEqual(['3,1', '4,2', '3,3', '3,4']);
  });
});

describe('falls', () => {
  test.each([
    [4, 'd', []],
    [5, 'd', ['fall at 5']],
    [2, 'dw', []],
  ])('%i rows after %s', (rows, keys, deaths) => {
    const game = play(['', '', ...ledge(rows)]);
    game.trace(`${keys} . . . . . . .`);
    expect(game.deaths()).toEqual(deaths);
  });

  test("a fall counts from a jump's peak", () => {
    const game = play(['', '', ...ledge(3)]);
    game.trace('dw . . . . . . .');
    expect(game.deaths()).toEqual(['fall at 7']);
  });

  test('steering onto a ledge is a landing too', () => {
    const game = play(['@', '', '', '', '', '', ' =']);
    game.trace('. . . . . d');
    expect(game.deaths()).toEqual(['fall at 6']);
  });
});

describe('ladders', () => {
  test('he walks past a ladder unless W is pressed on it', () => {
    expect(play(LADDER).trace('d . .')).toEqual(['1,5', '2,5', '3,5']);
  });

  test.each(['a', 'd', 's'])('%s stops him on a ladder', (key) => {
    const game = play(LADDER);
    game.trace('d . w');
    expect(game.trace(`${key} . w x`)).toEqual(['2,4', '2,4', '2,3', '2,4']);
  });

  test('he climbs through the floor, up or down, and then stands still', () => {
    const game = play(LADDER);
    game.trace('d .');
    expect(game.trace('w . . . . . .')).toEqual(['2,4', '2,3', '2,2', '2,1', '2,0', '2,0', '2,0']);
    game.trace('a d');
    expect(game.trace('x . . . . . .')).toEqual(['2,1', '2,2', '2,3', '2,4', '2,5', '2,5', '2,5']);
  });

  test('stopping a climb before it has begun leaves him free to walk', () => {
    expect(play(LADDER).trace('d . ws d')).toEqual(['1,5', '2,5', '2,5', '3,5']);
  });

  test('a bare ladder top carries him, and can be climbed from', () => {
    const game = play(['@', '=H=', ' H', '===']);
    expect(game.trace('d . a x . w . .')).toEqual(['1,0', '2,0', '1,0', '1,1', '1,2', '1,1', '1,0', '1,0']);
  });

  test('he falls off a ladder that ends in the air', () => {
    const game = play(['@', '=', 'H', '', '', '', '', '', '=']);
    game.trace('x . . . . . .');
    expect(game.deaths()).toEqual(['fall at 7']);
  });

  test('he climbs through a thick floor, but not into one with no way out', () => {
    expect(play(['', ' =', ' =', '@H', '==']).trace('d w . . .').at(-1)).toBe('1,0');
    expect(play(['==', ' H', '@H', '==']).trace('d w . . x')).toEqual(['1,2', '1,1', '1,1', '1,1', '1,2']);
  });
});
