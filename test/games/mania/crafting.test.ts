import { expect, test } from 'vitest';
import { InvalidActionError } from '../../../src/games/mania/index.js';
import { play } from './support.js';

test.each([
  ['bow', 'wood arrow arrow arrow arrow', 'arrow'],
  ['shield', 'key wood wood treasure', 'key'],
  ['shield', 'wood wood key', ''],
  ['shield', 'treasure wood wood sun_stone', 'treasure sun_stone'],
  ['sceptre', 'arrow arrow wood treasure key sun_stone', 'arrow arrow treasure'],
  ['sceptre', 'arrow arrow treasure sun_stone', ''],
  ['sceptre', 'wood sun_stone sun_stone', 'sun_stone'],
  ['midnight_armour', 'armour sun_stone', ''],
])('a %s from %s leaves "%s", and takes no tick', (product, has, left) => {
  const game = play('@', { has: has.split(' ') });
  expect(game.state.buildables).toContain(product);
  const types = game.do(`build ${product}`).state.inventory.map(({ type }) => type);
  expect(types.join(' ')).toBe(`${left} ${product}`.trim());
  expect(game.state.tick).toBe(0);
});

test.each([
  ['bow', 'wood arrow arrow', '@'],
  ['shield', 'wood treasure key', '@'],
  ['sceptre', 'wood sun_stone', '@'],
  ['midnight_armour', 'armour sun_stone', '@..Z'],
])('a %s cannot be built from %s on %s', (product, has, map) => {
  const game = play(map, { has: has.split(' ') });
  expect(game.state.buildables).not.toContain(product);
  expect(() => game.do(`build ${product}`)).toThrow(InvalidActionError);
});

test('a bribe reaches two steps, and lasts', () => {
  expect(() => play('@..M', { has: ['treasure'] }).do('interact mercenary')).toThrow(/out of range/);
  const game = play('@.|.M', { has: ['treasure'] }).do('interact mercenary, wait*30');
  expect(game.one('mercenary')).toMatchObject({ isAlly: true, isInteractable: false });
  expect(() => game.do('interact mercenary')).toThrow(/an ally already/);
});

test('an assassin asks for the one ring as well, unless there is a sceptre', () => {
  expect(() => play('@.A', { has: ['treasure'] }).do('interact assassin')).toThrow(
    '1 treasure and 1 one_ring',
  );
  expect(play('@.A', { has: ['sun_stone', 'one_ring'] }).do('interact assassin').items).toEqual([
    'sun_stone',
  ]);
  expect(
    play('@.A', { has: ['sceptre'] })
      .do('interact assassin')
      .one('assassin').isAlly,
  ).toBe(true);
});

test('a spawner is destroyed from beside it, which wears the sword', () => {
  expect(() => play('@.|.&', { has: ['sword'] }).do('interact zombie_toast_spawner')).toThrow(/out of range/);
  expect(play('@&', { has: ['sword'] }).do('interact zombie_toast_spawner').items).toEqual(['sword 6']);
});
