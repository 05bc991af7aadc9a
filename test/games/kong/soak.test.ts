import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashWorld } from '../../../src/engine/ecs/hash.js';
import { takeSnapshot } from '../../../src/engine/ecs/snapshot.js';
import { mersenneTwister, pick } from '../../../src/engine/random.js';
import { kong } from '../../../src/games/kong/definition.js';
import { writeRecording } from '../../../src/games/kong/dkong/folder.js';
import { Loader } from '../../../src/games/kong/dkong/loader.js';
import { Recorder } from '../../../src/games/kong/dkong/recording/recorder.js';
import { DiskFolder } from '../../../src/node/folder.js';
import { readSave, writeSave } from '../../../src/session/save.js';
import { folder } from '../../support/programs.js';
import { soak } from '../../support/soak.js';
import { inspect, LEVELS_FOLDER, randomKeys, setupOf } from './support.js';

// KONG_LEVELS=FOLDER runs these on the valid .screen files of another folder.
const FOLDER = process.env.KONG_LEVELS ?? LEVELS_FOLDER;
const TICKS = soak(2000);
/** The world's root, a swing, Kong's limit of barrels and an explosion or two. */
const MOST_TRANSIENT = 1 + 2 + 40 + 2;

/** Runs of terrain, ladders and ghosts strewn about with no regard for sense. */
function generated(seed) {
  const random = mersenneTwister.seeded(seed);
  const cells = Array(2000).fill(' ');
  for (let run = 0; run < 40 * seed; run++) {
    const [char, start] = [pick(random, [...'===<>WHHxX']), random.draw(2000) - 1];
    const stride = 'WH'.includes(char) ? 80 : 1;
    for (let step = 0; step < ('xX'.includes(char) ? 1 : random.draw(14)); step++) {
      cells[(start + step * stride) % 2000] = char;
    }
  }
  [...'@$&Lp'].forEach((marker, index) => {
    cells[5 * (random.draw(400) - 1) + index] = marker;
  });
  return cells.join('').replace(/.{80}/g, '$&\n');
}

const levels = [
  ...readdirSync(FOLDER)
    .filter((name) => name.endsWith('.screen'))
    .map((name) => [name, readFileSync(join(FOLDER, name))])
    .filter(([, content]) => !inspect(content).level.flaw),
  ...[1, 2, 3, 5, 8, 13].map((seed) => [`generated level ${seed}`, generated(seed)]),
];

test.each(levels)('%s survives random keys, and entities do not pile up', (_name, content) => {
  const setup = setupOf({ 'dkong_a.screen': content }, { options: { lives: TICKS } });
  const limit = setup.level[0].placements.length + MOST_TRANSIENT;
  const nextKeys = randomKeys(1);
  let game = kong.start(setup);
  for (let tick = 0; tick < TICKS; tick++) {
    if (game.status !== 'playing') game = kong.start({ ...setup, seed: tick });
    expect(game.step(nextKeys()).acted).toBe(true);
    if (tick % 50 === 0) expect(takeSnapshot(game.world).entities.length).toBeLessThanOrEqual(limit);
  }
});

test.each(levels)('a random game of %s verifies, and plays on alike from a save', (_name, content) => {
  const cwd = new DiskFolder(folder({ 'dkong_a.screen': content }));
  const setup = setupOf({ 'dkong_a.screen': content });
  const game = kong.start(setup);
  const recorder = new Recorder(game.openingEvents, (recording) => writeRecording(cwd, recording));
  const nextKeys = randomKeys(2);
  let twin = kong.start(setup);
  for (let tick = 0; tick < 600 && game.status === 'playing'; tick++) {
    if (tick % 97 === 3)
      twin = readSave(writeSave({ definition: kong, setup, game: twin }), 'save', kong, setup.rules).game;
    const keys = nextKeys();
    recorder.addTick(keys, game.step(keys).events);
    twin.step(keys);
  }
  expect(hashWorld(twin.world)).toBe(hashWorld(game.world));

  recorder.flush();
  const loader = new Loader(cwd);
  loader.verify();
  expect(loader.verdicts).toMatchObject([{ passed: true }]);
});
