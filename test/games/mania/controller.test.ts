import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  DungeonManiaController,
  IllegalArgumentError,
  InvalidActionError,
  memoryStorage,
} from '../../../src/games/mania/index.js';
import { InputError } from '../../../src/index.js';
import { fileStorage } from '../../../src/node/index.js';
import { folder } from '../../support/programs.js';
import { dungeonOf, play } from './support.js';

test('it lists the dungeons, saves and modes of the folders that it is given', () => {
  const root = folder({ 'maps/exit copy.json': dungeonOf('@>'), 'maps/notes.txt': '' });
  const controller = new DungeonManiaController({
    dungeons: fileStorage(join(root, 'maps')),
    saves: fileStorage(join(root, 'saves')),
  });
  expect(controller.newGame('exit copy', 'Peaceful')).toMatchObject({
    dungeonName: 'exit copy',
    mode: 'peaceful',
  });
  controller.saveGame('one');
  expect([controller.dungeons(), controller.allGames()]).toEqual([['exit copy'], ['one']]);
  expect(controller.getGameModes()).toEqual(['peaceful', 'standard', 'hard']);
});

test('it opens whatever dungeon it lists, however odd its name', () => {
  const root = folder({ "bob's #1, rocks&switches.json": dungeonOf('@>') });
  const controller = new DungeonManiaController({ dungeons: fileStorage(root) });
  const [name] = controller.dungeons();
  expect(controller.newGame(name, 'peaceful').dungeonName).toBe("bob's #1, rocks&switches");
});

test('tick moves, and then uses the item', () => {
  const { controller, state } = play('@.', { has: ['bomb'] });
  const { entities } = controller.tick(state.inventory[0].id, 'right');
  expect(entities.map(({ type, position }) => [type, position.x])).toEqual([
    ['player', 1],
    ['bomb', 1],
  ]);
});

test('a failed call throws its kind of error, and changes nothing', () => {
  const saves = memoryStorage();
  const game = play('@....M&b', { has: ['sword', 'wood'], saves, chance: true }).do('wait');
  const { controller } = game;
  controller.saveGame('before');
  const illegal = [
    () => controller.newGame('missing', 'standard'),
    () => controller.newGame('test', 'easy'),
    () => controller.tick(game.state.inventory[0].id, 'up'),
    () => controller.tick('', 'up'),
    () => controller.tick(null, 'north'),
    () => controller.interact('mercenary99'),
    () => controller.interact('mercenary'),
    () => controller.build('sword'),
    () => controller.build('bow shield'),
    () => controller.saveGame('before'),
    () => controller.loadGame('missing'),
    () => controller.generateDungeon(1, 1, 5, 5, 'easy'),
    () => controller.generateDungeon(1, 1, 49, 5, 'hard'),
    () => controller.rewind(1),
    () => controller.rewind(1.5),
  ];
  const invalid = [
    () => controller.tick(game.one('bomb').id, 'up'),
    () => controller.interact(game.one('mercenary').id),
    () => controller.interact(game.one('zombie_toast_spawner').id),
    () => controller.build('bow'),
  ];
  for (const call of illegal) expect(call, String(call)).toThrow(IllegalArgumentError);
  for (const call of invalid) expect(call, String(call)).toThrow(InvalidActionError);
  controller.saveGame('after');
  expect(saves.read('after')).toBe(saves.read('before'));
  expect(game.restart().state.dungeonId).toBe('dungeon1');
});

test('a call before the first game or after the end is an invalid action', () => {
  expect(() => new DungeonManiaController().tick(null, 'up')).toThrow(InvalidActionError);
  expect(() => play('@>', { goal: 'exit' }).do('right*2')).toThrow(InvalidActionError);
});

test.each(['../outside', 'a/b', 'a\\b', '..', ''])(
  'the save name "%s" is refused by either storage',
  (name) => {
    const root = folder({ 'outside.json': '{}' });
    for (const saves of [fileStorage(join(root, 'saves')), memoryStorage()]) {
      const { controller } = play('@', { saves });
      expect(() => controller.saveGame(name)).toThrow(IllegalArgumentError);
      expect(() => controller.loadGame(name)).toThrow(IllegalArgumentError);
    }
    expect(readdirSync(root)).toEqual(['outside.json']);
  },
);

test('a loaded game keeps its id, and no later game repeats it', () => {
  const saves = memoryStorage();
  play('@', { saves }).restart().controller.saveGame('second');
  const controller = new DungeonManiaController({ saves });
  expect([controller.loadGame('second').dungeonId, controller.newGame('pit', 'hard').dungeonId]).toEqual([
    'dungeon1',
    'dungeon2',
  ]);
});

const playerIn = (world) => world.entities.find(({ type }) => type === 'player');

test.each([
  ['no memory', (state) => delete state.memory],
  ['no chapter', (state) => state.memory.chapters.splice(0)],
  ['a chapter from the future', (state) => Object.assign(state.memory, { horizon: 99 })],
  ['a deed that is no text', (state) => Object.assign(state.memory.chapters[0].deeds[0], { command: 7 })],
  ['a past without a player', (state) => delete playerIn(state.memory.chapters[0].world).components.Player],
  [
    'a past off the grid',
    (state) => Object.assign(playerIn(state.memory.chapters[0].world).components.Position, { x: 999 }),
  ],
  [
    'a wrong value in the past',
    (state) => Object.assign(playerIn(state.memory.chapters[0].world).components.Health, { max: 'x' }),
  ],
  ['a player that cannot fight', (state) => delete playerIn(state.world).components.Attack],
])('a save with %s is refused as it is loaded', (_, damage) => {
  const saves = memoryStorage();
  const game = play('@.', { saves }).do('wait');
  game.controller.saveGame('sound');
  const save = JSON.parse(saves.read('sound'));
  damage(save.state);
  saves.write('broken', JSON.stringify(save));
  expect(() => game.controller.loadGame('broken')).toThrow(InputError);
  expect(() => game.controller.loadGame('broken')).toThrow(/^broken is damaged: /);
  expect(game.do('wait').state.tick).toBe(2);
});

describe('a generated maze', () => {
  const controller = new DungeonManiaController();
  const wallsOf = ({ entities }) =>
    new Set(
      entities.filter(({ type }) => type === 'wall').map(({ position }) => `${position.x},${position.y}`),
    );

  test.each([
    [1, 1, 47, 47],
    [1, 1, 48, 48],
    [48, 2, 1, 1],
    [20, 31, 21, 30],
  ])('from %i,%i to %i,%i has a border, and is one connected whole', (x, y, xEnd, yEnd) => {
    const state = controller.generateDungeon(x, y, xEnd, yEnd, 'standard');
    const walls = wallsOf(state);
    expect(state.goals).toBe(':exit');
    expect(state.entities.slice(0, 2)).toMatchObject([
      { type: 'player', position: { x, y } },
      { type: 'exit', position: { x: xEnd, y: yEnd } },
    ]);
    for (let at = 0; at < 50; at++) {
      expect([`${at},0`, `${at},49`, `0,${at}`, `49,${at}`].filter((cell) => !walls.has(cell))).toEqual([]);
    }
    const reached = new Set([`${x},${y}`]);
    for (const cell of reached) {
      const [column, row] = cell.split(',').map(Number);
      const around = [
        `${column + 1},${row}`,
        `${column - 1},${row}`,
        `${column},${row + 1}`,
        `${column},${row - 1}`,
      ];
      for (const next of around) if (!walls.has(next)) reached.add(next);
    }
    expect(reached).toContain(`${xEnd},${yEnd}`);
    expect(reached.size + walls.size).toBe(50 * 50);
  });

  test('is a tree over every second cell, and differs from the last', () => {
    const [first, second] = [1, 2].map(() => wallsOf(controller.generateDungeon(1, 1, 47, 47, 'hard')));
    expect(50 * 50 - first.size).toBe(24 * 24 + (24 * 24 - 1));
    expect(second).not.toEqual(first);
  });
});
