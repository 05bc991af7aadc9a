// Each figure is worked out from the formula: health * attack / 5 one way, and / 10 the other.
import { expect, test } from 'vitest';
import { carrying, play, retune } from './support.js';

const noRegrowth = retune('hydra', { Regrowth: null });
const amounts = (game) => game.blows.map(([, , amount]) => amount);

test.each([
  ['a spider', 'S', [], 20 - (10 * 3) / 10],
  ['a zombie', 'Z', [], 20 - (15 * 4) / 10],
  ['an assassin', 'A', [], 20 - (18 * 10) / 10],
  ['an assassin, in armour', 'A', ['armour'], 20 - 18 * 0.5],
  ['an assassin, behind a shield', 'A', ['shield'], 20 - 18 * 0.75],
  ['an assassin, with both', 'A', ['shield', 'armour'], 20 - 18 * 0.75 * 0.5],
  ['an assassin, in two kinds of armour', 'A', ['armour', 'midnight_armour'], 20 - 18 * 0.5],
])('the health left after %s', (_, enemy, has, left) => {
  const game = play(`@${enemy}`, { has }).do('right');
  expect(game.health()).toBe(left);
  expect(game.state.entities).toHaveLength(1);
});

test('in hard mode the player has half the health, so a mercenary takes two rounds and wins', () => {
  const game = play('@M', { mode: 'hard', goal: 'enemies' }).do('right');
  // 10 against 18; then 1 against 8.
  expect(amounts(game)).toEqual([10, 9, 1, 4]);
  expect(game.state).toMatchObject({ status: 'lost', goals: ':enemies' });
  expect([game.all('player'), game.health('mercenary')]).toEqual([[], 7]);
});

test('nothing is rounded', () => {
  const game = play('@M', { has: ['shield'], mods: [carrying('mercenary', 'armour')] }).do('right');
  // 20 against 18 in armour; then 13.25 against 8.
  expect(amounts(game)).toEqual([10, 6.75, 6.625, 3, 5.125, 0.515625]);
  expect(game.health()).toBe(20 - 6.75 - 3 - 0.515625);
  expect(game.items).toEqual(['shield 2', 'armour 4']);
});

test("midnight armour's bonus is added before the multiplier, and only it wears", () => {
  const game = play('@Z', { has: ['armour', 'sword', 'midnight_armour', 'anduril'] }).do('right');
  expect(amounts(game)).toEqual([(20 + 12) * 3, 3]);
  expect(game.items).toEqual(['armour 7', 'sword 7', 'midnight_armour 11', 'anduril 13']);
});

test('a weapon that wears out in mid-battle leaves the next round to the next one', () => {
  const mods = [
    retune('mercenary', { Health: { max: 120 }, Attack: { damage: 0 } }),
    retune('anduril', { Durability: { max: 1 } }),
  ];
  const game = play('@M', { has: ['anduril', 'sword'], mods }).do('right');
  expect(amounts(game)).toEqual([60, 0, 40, 0, 40, 0]);
});

test('the one ring revives once, and the battle goes on', () => {
  const game = play('@H', { has: ['one_ring', 'sword'], mods: [noRegrowth] }).do('right');
  // 20 against 50 is deadly; revived, 20 against 10.
  expect(amounts(game)).toEqual([40, 40, 40, 8]);
  expect([game.health(), game.items]).toEqual([12, ['sword 5']]);
});

test('a player who falls with the last enemy has lost', () => {
  const game = play('@H', { has: ['anduril'], goal: 'enemies' }).do('right');
  expect(game.state).toMatchObject({ status: 'lost', entities: [], goals: ':enemies' });
});

test('Anduril stops a hydra regrowing', () => {
  const game = play('@H', { has: ['anduril', 'armour', 'shield'] });
  expect(game.share(40, () => game.do('right').health() === 20 - 40 * 0.5 * 0.75)).toBe(1);
});

test('allies join within three steps', () => {
  const mods = [retune('zombie_toast', { Health: { max: 30 } })];
  const strikers = (map) =>
    play(map, { mods })
      .do('right')
      .blows.map(([attacker]) => attacker);
  expect(strikers('F.@Z')).toContain('mercenary');
  expect(strikers('F..@Z')).not.toContain('mercenary');
});

test('an enemy that reaches the player fights, and a mercenary within the radius moves twice', () => {
  const game = play('M@..M|.....|.....|.....|.M...', { has: ['armour'] }).do('wait');
  expect(game.happened('battle')).toHaveLength(1);
  expect(game.places('mercenary')).toEqual([
    [2, 0],
    [1, 2],
  ]);
  expect(play('S@.....M').do('left').at('mercenary')).toEqual([6, 0]);
});

test('an invincible player wins at once and wears nothing, but not in hard mode', () => {
  const options = { has: ['invincibility_potion', 'sword'], mods: [retune('hydra', { Wanderer: null })] };
  const game = play('@H', options).do('use invincibility_potion, right');
  expect([game.blows, game.items, game.all('hydra')]).toEqual([[], ['sword 7'], []]);
  expect(play('@H', { ...options, mode: 'hard' }).do('use invincibility_potion, right').state.status).toBe(
    'lost',
  );
});

test('a health potion heals in full, after the step and its battle', () => {
  expect(
    play('@M', { has: ['health_potion'] })
      .do('use health_potion right')
      .health(),
  ).toBe(20);
});

test('a new timed potion replaces the old', () => {
  const game = play('@.', { has: ['invincibility_potion', 'invisibility_potion'] });
  game.do('use invincibility_potion, use invisibility_potion');
  expect(game.one('player').potion).toEqual({ effect: 'invisibility', ticksLeft: 14 });
});

test('a battle in which nobody can be hurt comes to an end', () => {
  const mods = ['player', 'mercenary'].map((type) => retune(type, { Attack: { damage: 0 } }));
  expect(play('@M', { mods }).do('right').state.status).toBe('playing');
});
