import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DungeonManiaController,
  IllegalArgumentError,
  memoryStorage,
} from '../../../src/games/mania/index.js';
import { play } from './support.js';

const has = ['time_turner'];

test('a rewind needs a time turner and at least one tick', () => {
  expect(() => play('@').do('wait, rewind 1')).toThrow(IllegalArgumentError);
  expect(() => play('@', { has }).do('wait, rewind 0')).toThrow(IllegalArgumentError);
});

test('the world reverts; the traveller keeps place, health and items, which get new ids', () => {
  const game = play('@$S...', { has }).do('right*5');
  const before = { health: game.health(), ids: game.state.inventory.map(({ id }) => id) };
  game.do('rewind 5');
  expect([game.state.tick, game.at('player'), game.at('older_player')]).toEqual([0, [5, 0], [0, 0]]);
  expect([game.at('treasure'), game.at('spider')]).toEqual([
    [1, 0],
    [2, 0],
  ]);
  expect([game.health(), game.items]).toEqual([before.health, ['time_turner', 'treasure']]);
  for (const { id } of game.state.inventory) expect(before.ids).not.toContain(id);
  expect(play('@Z', { has }).do('right, rewind 1').health()).toBe(14);
});

test('the older self does everything again, and vanishes when the player left', () => {
  const game = play('@kK.O..|.......|...#...|..#M#..|...#...', {
    has: [...has, 'bomb', 'treasure'],
    mode: 'peaceful',
  });
  game.do('right*3, use bomb, down, interact mercenary, left, rewind 6');
  expect([game.one('door').isOpen, game.one('mercenary').isAlly, game.all('bomb')]).toEqual([
    false,
    undefined,
    [],
  ]);
  const trail = Array.from({ length: 6 }, () => game.do('wait').at('older_player')?.join());
  expect(trail).toEqual(['1,0', '2,0', '3,0', '3,0', '3,1', undefined]);
  expect([game.one('door').isOpen, game.one('mercenary').isAlly, game.at('bomb')]).toEqual([
    true,
    true,
    [3, 0],
  ]);
});

test('meeting the older self means battle, by the usual formula', () => {
  const game = play('@....', { has }).do('right*2, wait, rewind 3, left');
  expect(game.blows).toEqual([
    ['player', 'older_player', (20 * 5) / 5],
    ['older_player', 'player', (20 * 5) / 10],
  ]);
  expect(game.all('older_player')).toEqual([]);
});

test.each([
  ['sun_stone', 'left'],
  ['midnight_armour', 'left'],
  ['invisibility_potion', 'use invisibility_potion left'],
])('%s averts that battle', (item, step) => {
  const game = play('@....', { has: [...has, item] }).do(`right*2, wait, rewind 3, ${step}`);
  expect([game.at('older_player'), game.at('player'), game.blows]).toEqual([[1, 0], [1, 0], []]);
});

test('a time portal goes back 30 ticks and leaves the player on it', () => {
  const game = play('@.?').do('wait*43, right*2');
  expect([game.state.tick, game.at('player'), game.at('older_player')]).toEqual([15, [2, 0], [0, 0]]);
  expect(game.do('wait*29').at('older_player')).toEqual([1, 0]);
  expect([game.do('wait').all('older_player'), game.state.tick, game.blows]).toEqual([[], 45, []]);
});

test('only the player can use a time portal', () => {
  expect(play('#####|#M?@#|#####', { mode: 'peaceful' }).do('wait*2').state.tick).toBe(2);
});

test('history reaches back 30 ticks, or to tick 0', () => {
  const peaceful = { has, mode: 'peaceful' };
  expect(play('@', peaceful).do('wait*3, rewind 5').state.tick).toBe(0);
  expect(play('@', peaceful).do('wait*100, rewind 99').state.tick).toBe(70);
  expect(play('@', peaceful).do('wait*100, rewind 20, rewind 20').state.tick).toBe(70);
});

test('a rewind to before an arrival shows the first self, which goes on to its own departure', () => {
  const game = play('@', { has, mode: 'peaceful' }).do('right*6, rewind 2, down, rewind 3');
  const trail = Array.from({ length: 4 }, () => game.do('wait').places('older_player').join());
  expect(trail).toEqual(['3,0', '4,0', '5,0', '']);
});

test('a rewind restores exactly what was there, whatever has happened', () => {
  const game = play('@.O_b.&.|.$.M..Z.|.S..P..P', { has, mode: 'peaceful', chance: true });
  const steps = fc.array(fc.constantFrom('up', 'down', 'left', 'right', 'wait'), {
    minLength: 31,
    maxLength: 95,
    size: 'max',
  });
  const scenery = () => game.state.entities.filter(({ type }) => !type.endsWith('player'));
  fc.assert(
    fc.property(steps, fc.integer({ min: 1, max: 30 }), (commands, ticks) => {
      game.restart();
      const seen = commands.map((command) => game.do(command) && scenery());
      game.do(`rewind ${ticks}`);
      expect(scenery()).toEqual(seen.at(-1 - ticks));
    }),
    { numRuns: 20 },
  );
});

test.each([
  ['waiting', 'wait*10'],
  ['going back again and again', 'wait*10, rewind 5, wait, rewind 1'],
])('what is kept of the past stays bounded while %s', (_, commands) => {
  const saves = memoryStorage();
  const game = play('@.', { has, mode: 'peaceful', saves });
  const sizes = [0, 1, 2].map((part) => {
    for (let round = 0; round < 18; round++) game.do(commands);
    game.controller.saveGame(`part ${part}`);
    return JSON.stringify(JSON.parse(saves.read(`part ${part}`)).state.memory).length;
  });
  expect(Math.max(...sizes)).toBeLessThan(1.05 * sizes[0]);
});

test('a save with a potion running, allies, an armed bomb and an older self plays on as the unbroken game', () => {
  const saves = memoryStorage();
  const items = [
    ...has,
    'treasure',
    'sceptre',
    'invisibility_potion',
    'bomb',
    'sun_stone',
    'anduril',
    'armour',
    'one_ring',
  ];
  const game = play('@.......X#&.|M.......#.Z.|.......F#...|#########...', {
    has: items,
    saves,
    chance: true,
    seed: 5,
  });
  game.do('use invisibility_potion, interact mercenary, right*7, rewind 5, use bomb');
  const saved = game.controller.saveGame('middle');
  expect(game.one('player').potion.effect).toBe('invisibility');
  expect(game.all('mercenary').map(({ isAlly }) => isAlly)).toEqual([true, true]);
  expect([game.happened('armed').length, game.all('bomb').length, game.all('older_player').length]).toEqual([
    1, 1, 1,
  ]);

  const resumed = new DungeonManiaController({ saves });
  expect(resumed.loadGame('middle')).toEqual(saved);
  const commands = [
    'wait',
    'move left',
    'rewind 4',
    'move left',
    ...Array(40).fill('wait'),
    'rewind 30',
    'move down',
  ];
  for (const command of commands) expect(resumed.command(command)).toEqual(game.do(command).state);
  expect(game.events.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['exploded', 'vanished', 'woreOff', 'turnedHostile', 'battle', 'spawned']),
  );
  resumed.saveGame('resumed');
  game.controller.saveGame('unbroken');
  expect(JSON.parse(saves.read('resumed')).state).toEqual(JSON.parse(saves.read('unbroken')).state);
});

test("what the traveller owns through a plugin's component comes along", () => {
  const seen = [];
  const pets = ({ addComponent, addCommand, field }) => {
    const Keeper = addComponent('Keeper', { fields: { pet: field.entity({ owned: true }) } });
    const adopt = (world, tick) => world.add(tick.player, Keeper, { pet: world.spawn(world.prefab('wood')) });
    const pat = (world, tick) => seen.push(world.typeOf(world.get(tick.player, Keeper.pet)));
    addCommand({ name: 'adopt', run: adopt });
    addCommand({ name: 'pat', free: true, run: pat });
  };
  play('@....', { has, plugins: [pets] }).do('right*3, adopt, rewind 5, pat');
  expect(seen.at(-1)).toBe('wood');
});
