// What the game's specification leaves open, as docs/mania-rules.md settles it.
// A share is checked to within about four standard deviations.
import { expect, test } from 'vitest';
import { InvalidActionError } from '../../../../src/games/mania/index.js';
import { play, retune } from '../support.js';

const noSpiders = { settings: { spiderChance: 0 } };
/** Harmless, and with health for two rounds against a sword. */
const strawMercenary = retune('mercenary', { Health: { max: 50 }, Attack: { damage: 0 } });
const damageTo = (game, type) =>
  game.blows.filter(([, target]) => target === type).map(([, , damage]) => damage);

test('of duplicates, the earliest is used', () => {
  const game = play('@$$M', { mode: 'peaceful' }).do('right, right');
  const [, later] = game.state.inventory;
  expect(game.do('interact mercenary').state.inventory).toEqual([later]);
  expect(play('@M', { has: ['sword', 'sword'] }).do('right').items).toEqual(['sword 6', 'sword 7']);
});

test("a bomb is placed on the player's cell and layer", () => {
  const game = play('@b.').do('right, right, use bomb');
  expect(game.one('bomb').position).toEqual(game.one('player').position);
  expect(game.at('bomb')).toEqual([2, 0]);
});

test('sword and bow give two blows a round, both multiplied', () => {
  const game = play('@M', { has: ['sword', 'bow'], mods: [strawMercenary] }).do('right');
  expect(game.blows).toEqual([
    ['player', 'mercenary', 40],
    ['player', 'mercenary', 40],
    ['mercenary', 'player', 0],
  ]);
});

test('duplicates give one bonus, and one of them wears', () => {
  const game = play('@M', { has: ['sword', 'sword', 'bow', 'bow'], mods: [strawMercenary] }).do('right');
  expect(damageTo(game, 'mercenary')).toEqual([40, 40]);
  expect(game.items).toEqual(['sword 6', 'sword 7', 'bow 2', 'bow 3']);
});

test('each use costs 1 durability, and at 0 the item is gone', () => {
  const game = play('@M', { has: ['sword', 'shield'], mods: [strawMercenary] }).do('right');
  expect(game.items).toEqual(['sword 5', 'shield 3']);
  const sceptre = play('@MMM', { has: ['sceptre'], mode: 'peaceful' }).do('right');
  const left = sceptre.all('mercenary').map(({ id }) => sceptre.do(`interact ${id}`).items);
  expect(left).toEqual([['sceptre 2'], ['sceptre 1'], []]);
});

test('potions last their ticks, over any number of battles', () => {
  const still = retune('hydra', { Wanderer: null });
  const game = play('@HHH', { has: ['invincibility_potion'], mods: [still] });
  game.do('use invincibility_potion, right, wait*7, right');
  expect([game.all('hydra').length, game.health(), game.state.tick]).toEqual([1, 20, 10]);
  expect(game.do('right').state.status).toBe('lost');

  const unseen = play('@H', { has: ['invisibility_potion'], mods: [still] });
  expect(unseen.do('use invisibility_potion, right, wait*13').blows).toEqual([]);
  expect(unseen.do('wait').state.status).toBe('lost');
});

test('one won battle in ten drops the one ring', () => {
  const game = play('@S', { chance: true, mods: [noSpiders] });
  const share = game.share(1000, () => game.do('right').items.includes('one_ring'));
  expect(share).toBeGreaterThan(0.065);
  expect(share).toBeLessThan(0.135);
});

test('a second armour restores the first', () => {
  const game = play('@[M[').do('right');
  const [worn] = game.state.inventory;
  expect(worn.durability).toBe(6);
  expect(game.do('right, right').state.inventory).toEqual([{ ...worn, durability: 7 }]);
  expect(game.all('armour')).toEqual([]);
});

test.each(['Z', 'M'])('%s yields armour three times in ten', (enemy) => {
  const game = play(`@${enemy}`, { chance: true, mods: [noSpiders], has: ['anduril'] });
  const share = game.share(1000, () => game.do('right').items.some((item) => item.startsWith('armour')));
  expect(Math.abs(share - 0.3)).toBeLessThan(0.055);
});

test('sword and armour start with a durability of 7', () => {
  expect(play('@/[').do('right, right').items).toEqual(['sword 7', 'armour 7']);
});

test('a sceptre goes before a bribe', () => {
  const game = play('@.M', { has: ['treasure', 'sceptre'] }).do('interact mercenary');
  expect(game.items).toEqual(['treasure', 'sceptre 2']);
  expect(game.do('wait*9').one('mercenary').isAlly).toBe(true);
  expect(game.do('wait').one('mercenary').isAlly).toBeUndefined();
});

test('midnight armour lasts 12, adds 12 damage and halves blows', () => {
  const game = play('@M', { has: ['midnight_armour'] });
  expect(game.items).toEqual(['midnight_armour 12']);
  expect(game.do('right').blows).toEqual([
    ['player', 'mercenary', (20 * 5) / 5 + 12],
    ['mercenary', 'player', (18 * 5) / 10 / 2],
  ]);
});

test('Anduril lasts 14 and triples damage, where a sword doubles it', () => {
  const game = play('@S', { has: ['anduril'] });
  expect(game.items).toEqual(['anduril 14']);
  expect(damageTo(game.do('right'), 'spider')).toEqual([60]);
  expect(damageTo(play('@S', { has: ['sword'] }).do('right'), 'spider')).toEqual([40]);
});

test('a bribe is paid with whichever comes first in the inventory', () => {
  const after = (...has) => play('@.M', { has }).do('interact mercenary').items;
  expect(after('treasure', 'sun_stone')).toEqual(['sun_stone']);
  expect(after('sun_stone', 'treasure')).toEqual(['sun_stone', 'treasure']);
});

test('only a sword destroys a spawner', () => {
  const armed = (...has) => play('@&', { has });
  expect(() => armed('bow', 'shield', 'sceptre').do('interact zombie_toast_spawner')).toThrow(
    InvalidActionError,
  );
  for (const blade of ['sword', 'anduril']) {
    expect(armed(blade).do('interact zombie_toast_spawner').all('zombie_toast_spawner')).toEqual([]);
  }
});

test('a bomb explodes in the tick after its switch turns on, or after it is placed', () => {
  const placed = play('@X', { has: ['bomb'] }).do('use bomb');
  expect(placed.all('boulder')).toHaveLength(1);
  expect(placed.do('wait').all('boulder')).toEqual([]);

  const pushed = play('..@|.O_', { has: ['bomb'] }).do('use bomb, left*2, down, wait*3, right');
  expect(pushed.places('bomb')).toEqual([[2, 0]]);
  expect(pushed.do('wait').all('bomb')).toEqual([]);
});
