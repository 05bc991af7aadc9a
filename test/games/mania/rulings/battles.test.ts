// What the game's specification leaves open, as docs/mania-rules.md settles it.
// A share is checked to within about four standard deviations.
import { expect, test } from 'vitest';
import { carrying, play, retune } from '../support.js';

const noSpiders = { settings: { spiderChance: 0 } };

test('both blows come from the health at the start of the round', () => {
  const game = play('@M').do('right');
  expect(game.blows).toEqual([
    ['player', 'mercenary', (20 * 5) / 5],
    ['mercenary', 'player', (18 * 5) / 10],
  ]);
  expect([game.health(), game.all('mercenary')]).toEqual([11, []]);
});

test('allies strike after the player', () => {
  const game = play('F@Z', { mods: [retune('zombie_toast', { Health: { max: 30 } })] }).do('right');
  expect(game.blows).toEqual([
    ['player', 'zombie_toast', 20],
    ['zombie_toast', 'player', (30 * 4) / 10],
    ['mercenary', 'zombie_toast', (18 * 5) / 5],
    ['zombie_toast', 'mercenary', (10 * 4) / 10],
  ]);
});

test('the player gets the armour of an enemy that an ally kills', () => {
  const game = play('F@Z', { mods: [carrying('zombie_toast', 'armour')] }).do('right');
  expect(game.blows.findLast(([, target]) => target === 'zombie_toast')).toEqual([
    'mercenary',
    'zombie_toast',
    9,
  ]);
  expect(game.items).toEqual(['armour 5']);
});

test('the player gets the armour of a fallen ally', () => {
  const frail = retune('mercenary', {
    Health: { max: 1 },
    Inventory: { startsWith: [{ item: 'armour' }] },
  });
  const game = play('F@Z', { mods: [frail, retune('zombie_toast', { Health: { max: 26 } })] }).do('right');
  expect(game.all('mercenary')).toEqual([]);
  expect(game.items).toEqual(['armour 5']);
});

test('in peaceful mode nobody fights', () => {
  const game = play('@M', { mode: 'peaceful', has: ['sword'] }).do('right, wait');
  expect([game.at('mercenary'), game.health(), game.health('mercenary')]).toEqual([[1, 0], 20, 18]);
  expect(game.items).toEqual(['sword 7']);
});

test.each([
  ['standard', [20, 40]],
  ['hard', [15, 30]],
])('in %s mode mercenaries and zombies spawn together, on ticks %j', (mode, expected) => {
  const mods = [noSpiders, retune('invisibility_potion', { Potion: { ticks: 50 } })];
  const game = play('@..&.|..S..', { mode, chance: true, mods, has: ['invisibility_potion'] });
  const ticks = { zombie_toast: [], mercenary: [] };
  while (game.state.tick < 42) {
    const { events, tick } = game.do(game.state.tick === 0 ? 'use invisibility_potion' : 'wait').state;
    const spawned = events.filter((event) => event.type === 'spawned');
    for (const { who } of spawned) ticks[who.type.replace('assassin', 'mercenary')].push(tick);
  }
  expect(ticks).toEqual({ zombie_toast: expected, mercenary: expected });
});

test('mercenaries come in where the player started', () => {
  const game = play('S...|..@.', { mode: 'peaceful', chance: true, mods: [noSpiders] }).do('right, wait*19');
  expect(game.happened('spawned').map(({ at }) => at)).toEqual([{ x: 2, y: 1 }]);
});

test("an ally stays one cell off, and a hostile mercenary walks into the player's", () => {
  expect(play('@...F', { mode: 'peaceful' }).do('wait*6').at('mercenary')).toEqual([1, 0]);
  expect(play('@...M', { mode: 'peaceful' }).do('wait*6').at('mercenary')).toEqual([0, 0]);
});

test('half of the blows heal a hydra, never above its starting health', () => {
  const game = play('@H', { mods: [retune('hydra', { Attack: { damage: 0 } })] });
  const healths = [];
  const share = game.share(1000, () => {
    const blows = game.do('right').events.filter(({ by }) => by?.type === 'player');
    healths.push(...game.happened('regrew').map(({ health }) => health));
    return blows[0].type === 'regrew';
  });
  expect(Math.abs(share - 0.5)).toBeLessThan(0.06);
  expect([...new Set(healths)].sort()).toEqual([30, 50]);
});
