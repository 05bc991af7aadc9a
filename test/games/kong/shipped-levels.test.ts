import { join } from 'node:path';
import { expect, test } from 'vitest';
import { orThrow } from '../../../src/content/problems.js';
import { Playback } from '../../../src/games/kong/dkong/recording/playback.js';
import { readResult, readSteps } from '../../../src/games/kong/level/recordings/read-recording.js';
import { readSource } from '../../../src/node/files.js';
import { ROOT } from '../../support/programs.js';
import { inspect, setupOf, shippedLevels } from './support.js';

const PIZZERIA = 'dkong_01_pizzeria';

/** Replays a recorded win. Gives the cells that Mario passed, and how often he left the ground by a jump. */
function replayWin(recording) {
  const name = `${recording.split('.')[0]}.screen`;
  const { rules, level } = setupOf({ [name]: shippedLevels()[name] });
  const read = (ending, reader) =>
    orThrow((problems) => reader(readSource(join(ROOT, 'test/fixtures/kong', recording + ending)), problems));
  const tape = { level: level[0], steps: read('.steps', readSteps), result: read('.result', readResult) };
  const playback = new Playback(rules, tape);
  const path = [];
  while (!playback.isDone) {
    playback.advance();
    path.push(playback.game.state().entities.find(({ type }) => type === 'mario').position);
  }
  expect(playback.difference()).toBeUndefined();
  expect([playback.game.status, playback.game.state().lives]).toEqual(['won', 3]);
  const jumps = path.filter(
    (to, index) => index > 0 && to.y < path[index - 1].y && to.x !== path[index - 1].x,
  );
  return { cells: path.map(({ x, y }) => `${x},${y}`), risingTicks: jumps.length };
}

test('three levels ship, and none has a warning', () => {
  expect(Object.values(shippedLevels()).map((text) => inspect(text).problems)).toEqual([[], [], []]);
});

test.each(['dkong_02_docks', 'dkong_03_girders'])('%s has a recorded win', (name) => {
  expect(replayWin(name).cells.length).toBeGreaterThan(50);
});

test('the pizzeria is partly background, and its steps lead to its roof', () => {
  const { level } = inspect(shippedLevels()[`${PIZZERIA}.screen`]);
  const sign = level.scenery.join('').indexOf('PIZZERIA');
  expect(sign).toBeGreaterThan(0);
  expect(level.tiles.slice(sign, sign + 8)).toEqual(Array(8).fill(undefined));
  expect(level.tiles[sign - 80].solid).toBe(true);
  expect(replayWin(`${PIZZERIA}.roof`).cells).toContain(`${sign % 80},${Math.floor(sign / 80) - 2}`);
});

test('its two routes share only their ends, and the one by the roof is longer and needs more jumps', () => {
  const [ladders, roof] = [replayWin(`${PIZZERIA}.ladders`), replayWin(`${PIZZERIA}.roof`)];
  expect(roof.cells.filter((cell) => ladders.cells.includes(cell))).toEqual([roof.cells.at(-1)]);
  expect(roof.cells.length).toBeGreaterThan(ladders.cells.length);
  expect(roof.risingTicks).toBeGreaterThan(ladders.risingTicks);
});
