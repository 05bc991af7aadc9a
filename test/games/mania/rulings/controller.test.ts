// What the game's specification leaves open, as docs/mania-controller.md settles it.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DungeonManiaController, IllegalArgumentError } from '../../../../src/games/mania/index.js';
import { fileStorage } from '../../../../src/node/index.js';
import { folder, read } from '../../../support/programs.js';
import { play } from '../support.js';

test('dungeons are numbered as they start', () => {
  const controller = new DungeonManiaController();
  const games = [controller.newGame('pit', 'hard'), controller.generateDungeon(1, 1, 3, 3, 'hard')];
  expect(games.map(({ dungeonId }) => dungeonId)).toEqual(['dungeon0', 'dungeon1']);
});

test('an id is the type and a running number', () => {
  const game = play('#@#&');
  expect(game.state.entities.map(({ id }) => id)).toEqual([
    'wall0',
    'player1',
    'wall2',
    'zombie_toast_spawner3',
  ]);
  expect(game.do('wait*20').one('zombie_toast').id).toBe('zombie_toast4');
});

test('a name that is taken cannot be saved to', () => {
  const game = play('@.');
  game.controller.saveGame('mine');
  expect(() => game.do('right').controller.saveGame('mine')).toThrow(IllegalArgumentError);
  expect(game.controller.loadGame('mine').tick).toBe(0);
});

test('a save is one JSON file in the folder, which another controller can load', () => {
  const saves = folder();
  const game = play('@$.', { saves: fileStorage(saves) }).do('right');
  const saved = game.controller.saveGame('first try');
  expect(readdirSync(saves)).toEqual(['first try.json']);
  expect(JSON.parse(read(saves, 'first try.json')).game).toBe('mania');
  expect(new DungeonManiaController({ saves: fileStorage(saves) }).loadGame('first try')).toEqual(saved);
});
