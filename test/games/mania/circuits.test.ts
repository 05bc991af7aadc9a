import { expect, test } from 'vitest';
import { play } from './support.js';

const withLogic = (type, logic) => ({ legend: { L: { type, logic } } });
const isLit = (game) => game.all('light_bulb_on').length > 0;

const INPUTS = {
  none: '@.|_L',
  one: '@.|XL',
  two: '@X|XL',
  'two of three switches': '@X.|XL_',
  three: '@X.|XLX',
};

test.each([
  ['or', ['one', 'two', 'two of three switches', 'three']],
  ['and', ['two', 'three']],
  ['xor', ['one']],
  ['not', ['none']],
  ['co_and', ['two', 'two of three switches', 'three']],
])('a bulb with %s is lit by %j', (logic, expected) => {
  const lit = Object.keys(INPUTS).filter((name) =>
    isLit(play(INPUTS[name], withLogic('light_bulb', logic)).do('wait')),
  );
  expect(lit).toEqual(expected);
});

test('power runs along wires while the switch is pressed, and the bulb keeps its id', () => {
  const game = play('@O_...|..---i');
  const { id } = game.one('light_bulb_off');
  expect(game.do('right').one('light_bulb_on').id).toBe(id);
  expect(isLit(game.do('right'))).toBe(false);
});

test('all bulbs start off, and neither they nor wires can be collected', () => {
  const game = play('@-LX', { legend: { L: 'light_bulb_on' } });
  expect(isLit(game)).toBe(false);
  expect([game.do('right*2').items, isLit(game)]).toEqual([[], true]);
});

test('co_and needs its inputs to come on in the same tick', () => {
  expect(isLit(play('@O_LX', withLogic('light_bulb', 'co_and')).do('wait, right'))).toBe(false);
  expect(isLit(play('@O_LX', withLogic('light_bulb', 'and')).do('wait, right'))).toBe(true);
  expect(isLit(play('@O_-|..-L', withLogic('light_bulb', 'co_and')).do('wait, right, wait'))).toBe(true);
});

test('a switch door shuts when the power ends', () => {
  const game = play('@O_.|..=.');
  expect(game.do('right').one('switch_door').isOpen).toBe(true);
  expect(game.do('right, down').at('player')).toEqual([2, 0]);
});

test('a door with logic opens to power for a while, and to its key for good', () => {
  const options = { ...withLogic('door', 'or'), has: ['key'] };
  const isOpen = (game) => game.one('door').isOpen;
  const game = play('@O_.|..L.', options);
  expect([isOpen(game.do('right')), isOpen(game.do('right')), isOpen(game.do('down, up'))]).toEqual([
    true,
    false,
    true,
  ]);
});

test('a switch with logic passes power on, and does not keep itself on', () => {
  const game = play('@O_.|..L.|..-i', withLogic('switch', 'or'));
  expect(isLit(game.do('right'))).toBe(true);
  expect(isLit(game.do('right'))).toBe(false);
  expect(isLit(play('@...|X-L-i', withLogic('switch', 'not')).do('wait'))).toBe(false);
  expect(isLit(play('@...|_-L-i', withLogic('switch', 'not')).do('wait'))).toBe(true);
});

test('a bomb on the floor is armed only if it has logic, and never by "not"', () => {
  const survives = (map, logic) => play(map, withLogic('bomb', logic)).do('wait*2').all('bomb').length > 0;
  expect([survives('@.L-X'), survives('@.L-X', 'or'), survives('@.L', 'not')]).toEqual([true, false, true]);
});

test('switches that never settle do not hang the game', () => {
  const legend = { L: { type: 'switch', logic: 'not' }, R: { type: 'switch', logic: 'or' } };
  expect(play('@LR', { legend }).do('wait*2').state.tick).toBe(2);
});
