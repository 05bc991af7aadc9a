import { expect, test } from 'vitest';
import { girder, on } from './support.js';

const toOther = (verb, value) => ({ [verb]: value, to: 'other' });

test('touch fires once for a step, not for standing there', () => {
  const game = girder('@o', { rune: on('touch', { score: 7 }) });
  game.trace('d s . .');
  expect(game.state().score).toBe(7);
});

test('damage costs Mario a life, and a new life has no statuses', () => {
  const game = girder('@o', { rune: on('touch', toOther('apply', 'poison')) });
  game.trace('d');
  expect(game.state().entities.find(({ type }) => type === 'mario').statuses).toEqual([
    { type: 'poison', turnsLeft: 2 },
  ]);
  game.trace('. . . .');
  expect(game.deaths()).toEqual(['poison at 2']);
});

test('foes are Mario and what is a danger to him', () => {
  const game = girder('@   x', {
    ghost: { Walker: { heading: -1 }, ...on('turn', { damage: 1, to: 'foes', within: 2 }) },
  });
  game.wait(2);
  expect(game.deaths()).toEqual(['ghost at 2']);
});

test('who cannot act stands still', () => {
  const game = girder('@o   x', { rune: on('touch', { apply: 'stunned', to: 'all', within: 9 }) });
  const xs = (type) => game.places(type)[0][0];
  const trace = ['d', '.', '.'].map((keys) => game.trace(keys) && [xs('mario'), xs('ghost')]);
  expect(trace).toEqual([
    [1, 5],
    [1, 5],
    [2, 6],
  ]);
});

test('what is smashed has a death', () => {
  const game = girder('@p  x', {
    ghost: { Walker: { heading: -1 }, ...on('death', { score: 1000 }, { spawn: 'rune' }) },
  });
  game.trace('d sp');
  expect([game.state().score, game.places('rune')]).toEqual([1025, [[3, 1]]]);
});

test('pads teleport, and a rune can become a ghost', () => {
  expect(girder('@o     o', { rune: on('touch', toOther('teleport', 'rune')) }).trace('d .')).toEqual([
    '7,1',
    '8,1',
  ]);
  expect(girder('@    o', { rune: on('turn', { become: 'ghost' }) }).wait(2, 'ghost')).toEqual([
    '5,1',
    '6,1',
  ]);
});

test('a ghost keeps its distance', () => {
  const game = girder('@ x', { ghost: { Walker: { heading: -1 }, KeepsDistance: { fields: 4 } } });
  expect(game.wait(3, 'ghost')).toEqual(['3,1', '4,1', '3,1']);
});

test("chances hold with this game's small generator", () => {
  const game = girder('@ o', { rune: on('turn', { score: 1, chance: 0.25 }) });
  game.wait(800);
  expect(Math.abs(game.state().score - 200)).toBeLessThan(40);
});
