import { expect, test } from 'vitest';
import thorns from '../../configs/mods/thorns.js';
import { maze, on } from './support.js';

const tough = { Health: { max: 100 }, Attack: { damage: 0.1 } };
const toOther = (verb, value) => ({ [verb]: value, to: 'other' });
const healths = (game, type, commands) => commands.map((command) => game.do(command).health(type));

test('a stunned player lets the tick pass, and cannot build', () => {
  const game = maze(
    '@o..',
    { rune: on('touch', toOther('apply', 'stunned')) },
    { has: ['wood', 'arrow', 'arrow', 'arrow'] },
  );
  expect(game.do('right').one('player').statuses).toEqual([{ type: 'stunned', turnsLeft: 1 }]);
  expect(() => game.do('build bow')).toThrow(/cannot act/);
  expect([game.do('right').at('player'), game.do('right').at('player')]).toEqual([
    [1, 0],
    [2, 0],
  ]);
});

test('a creature touches what it steps onto, and a stunned one stays put', () => {
  const game = maze('@....oM', { rune: on('touch', toOther('apply', 'stunned')) });
  expect([1, 2, 3].map(() => game.do('wait').at('mercenary')[0])).toEqual([5, 5, 4]);
});

test('a stunning sword spares its bearer every blow after the first round', () => {
  const game = maze(
    '@Z',
    { zombie_toast: tough, sword: { Durability: null, ...on('hit', toOther('apply', 'stunned')) } },
    { has: ['sword'] },
  );
  game.do('right');
  expect([
    game.one('zombie_toast'),
    game.events.filter(({ type, who }) => type === 'hurt' && who.type === 'player').length,
  ]).toEqual([undefined, 1]);
});

test("armour's effects are its bearer's, and a weapon's only when it strikes", () => {
  const types = { armour: on('turn', { damage: 1 }), sword: on('turn', { damage: 5 }) };
  expect(healths(maze('@.', types, { has: ['armour', 'sword'] }), 'player', ['wait', 'wait'])).toEqual([
    19, 18,
  ]);
});

test('a potion adds to the attack while its status lasts', () => {
  const types = {
    zombie_toast: tough,
    fury: { Status: { turns: 1, adds: { attack: 10 } } },
    ale: { extends: 'health_potion', Potion: { effect: 'none' }, ...on('use', { apply: 'fury' }) },
  };
  const firstBlow = (commands) =>
    maze('@Z', types, { has: ['ale'] })
      .do(commands)
      .events.find(({ type }) => type === 'hurt').amount;
  const plain = firstBlow('right');
  expect([firstBlow('use ale, right') > plain, firstBlow('use ale, wait, right')]).toEqual([true, plain]);
});

test('the killer gets what is dropped, and with no killer it lies on the floor', () => {
  const types = {
    purse: { Table: { oneOf: [{ item: 'treasure', count: 2 }] } },
    zombie_toast: on('death', { drop: 'purse' }),
  };
  expect(
    maze('@Z', types)
      .do('right')
      .state.inventory.map(({ type }) => type),
  ).toEqual(['treasure', 'treasure']);
  const blasted = maze('@.oZ', { ...types, rune: on('turn', { damage: 99, to: 'all' }) }).do('wait');
  expect(blasted.places('treasure')).toEqual([
    [3, 0],
    [3, 0],
  ]);
});

test('death fires before the goals are judged', () => {
  const types = { zombie_toast: on('death', { spawn: 'spider' }) };
  expect(maze('@Z.', types, { goal: { goal: 'enemies' } }).do('right').state.status).toBe('playing');
});

test('become keeps the id, and the battle goes on with the new type', () => {
  const game = maze('@.Z', { zombie_toast: on('turn', { become: 'spider' }) });
  const { id } = game.one('zombie_toast');
  expect(game.do('wait').one('spider').id).toBe(id);
  const battle = maze('@Z', { zombie_toast: { ...tough, ...on('hurt', { become: 'spider' }) } }).do('right');
  expect(battle.events.find(({ type }) => type === 'defeated').who.type).toBe('spider');
});

test.each([
  ['teleported', { teleport: 'rune' }, [[4, 0]]],
  ['vanished', { vanish: true }, []],
])('a battle ends when the foe has %s', (_, effect, places) => {
  const game = maze('@Z..o', { zombie_toast: { ...tough, ...on('hurt', effect) } }).do('right');
  expect([
    game.places('zombie_toast'),
    game.events.filter(({ type }) => type === 'hurt').length <= 2,
  ]).toEqual([places, true]);
  expect(game.events.map(({ type }) => type)).not.toContain('defeated');
});

test('a teleport is no touch', () => {
  expect(
    maze('@o..o', { rune: on('touch', toOther('teleport', 'rune')) })
      .do('right, wait')
      .at('player'),
  ).toEqual([4, 0]);
});

test('an ally is on the side of the player', () => {
  const types = {
    mercenary: { Health: { max: 9, current: 1 } },
    zombie_toast: { Health: { max: 9, current: 1 } },
    player: on('turn', { heal: 2, to: 'allies', within: 3 }),
  };
  const game = maze('F@.Z', types).do('wait');
  expect([game.health('mercenary'), game.health('zombie_toast')]).toEqual([3, 1]);
});

test('a chain that spawns its own next link ends', () => {
  const reborn = {
    Health: { max: 1 },
    ...on('death', { spawn: 'zombie_toast' }, { damage: 1, to: 'allies', within: 0 }),
  };
  const game = maze('@Z', { zombie_toast: reborn }).do('right');
  expect(game.events.some(({ what }) => what === 'cutShort')).toBe(true);
});

test('statuses travel in time with the player', () => {
  const game = maze('@.o.', { rune: on('touch', toOther('apply', 'poison')) }, { has: ['time_turner'] });
  expect(game.do('right, right, rewind 1').one('player').statuses).toEqual([
    { type: 'poison', turnsLeft: 2 },
  ]);
});

test('KeepsDistance overrules the chase only while a foe is too near', () => {
  const game = maze('#####|@.M..|#####', { mercenary: { KeepsDistance: { fields: 3 } } });
  expect([1, 2, 3].map(() => game.do('wait').at('mercenary')[0])).toEqual([3, 2, 3]);
});

test('a dungeon file may name a type by its Marker', () => {
  expect(maze('@q', { rune: { Marker: { char: 'q' } } }, { legend: { q: 'q' } }).at('rune')).toEqual([1, 0]);
});

test('the Thorns plugin works here too', () => {
  const lost = (damage) =>
    20 -
    maze('@Z', { zombie_toast: { Health: { max: 1 }, Thorns: { damage } } }, { plugins: [thorns] })
      .do('right')
      .health();
  expect(lost(3) - lost(0)).toBeGreaterThan(2);
});

test.each([
  ['@.o', true],
  ['@#o', false],
])('an area in %s reaches the player: %s', (drawing, isReached) => {
  const game = maze(drawing, { rune: on('turn', { damage: 1, to: 'all', within: 2 }) });
  const before = game.health('player');
  expect(game.do('wait').health('player') < before).toBe(isReached);
});
