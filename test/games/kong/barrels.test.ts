import { expect, test } from 'vitest';
import { microsoftRand } from '../../../src/engine/random.js';
import { play } from './support.js';

const throwsOf = (game) => game.eventsOf('spawned').map(({ entity }) => entity.position.x);

test("the generator is Microsoft C's", () => {
  const random = microsoftRand.seeded(1);
  expect([random.next(), random.next()]).toEqual([41, 18467]);
  expect(microsoftRand.resumed(random.state()).next()).toBe(6334);
});

test('barrels start right and left of Kong in turn, and roll away from him', () => {
  const game = play(['     &', '===========']);
  expect(game.wait(2, 'barrel')).toEqual(['7,0', '8,0']);
  while (throwsOf(game).length < 2) game.wait(1);
  expect(game.places('barrel').at(-1)).toEqual([3, 0]);
  game.wait(120);
  expect(throwsOf(game).slice(0, 4)).toEqual([6, 4, 6, 4]);
});

test('a blocked side is skipped', () => {
  const game = play(['     &W', '=======']);
  game.wait(130);
  expect(new Set(throwsOf(game))).toEqual(new Set([4]));
});

test('the first barrel comes at once, and each delay is drawn from 20 to 60', () => {
  const game = play(['  & W', '====='], { seed: 5 });
  const ticks = [];
  for (let tick = 1; tick <= 8000; tick++) {
    if (game.session.game.step('').events.some(({ type }) => type === 'spawned')) ticks.push(tick);
  }
  const delays = ticks.slice(1).map((tick, index) => tick - ticks[index]);
  const random = microsoftRand.seeded(5);
  expect(ticks[0]).toBe(1);
  expect(delays).toEqual(delays.map(() => 20 + (random.next() % 41)));
  expect([Math.min(...delays), Math.max(...delays)]).toEqual([20, 60]);
});

test('a barrel falls diagonally, takes the slope that it lands on, and ignores ladders', () => {
  const game = play(['&', '==', '', '====<', '   H']);
  expect(game.wait(6, 'barrel')).toEqual(['2,1', '3,2', '4,2', '3,2', '2,2', '1,2']);
  expect(play(['   &', '==>=<']).wait(4, 'barrel')).toEqual(['3,0', '2,0', '3,0', '4,0']);
});

test.each([
  [7, 0],
  [8, 1],
])('after a fall of %i rows there are %i explosions', (rows, count) => {
  const game = play(['&', '==', ...Array(rows - 1).fill(''), '='.repeat(30)]);
  game.wait(12);
  expect(game.eventsOf('burst')).toHaveLength(count);
});

test('an explosion grows for three ticks, round and past solid cells, while play goes on', () => {
  const game = play(['', '', '&    W      @', '='.repeat(20), '']);
  const next = () => {
    game.wait(1);
    return game.picture().slice(0, 5);
  };
  game.trace('d . .');
  expect(next()).toEqual(['', '', '&   *W          @', '='.repeat(20), '']);
  expect(next()).toEqual(['', '   ***', '&  **W           @', '='.repeat(20), '']);
  expect(next()).toEqual(['  *****', '  *****', '& ***W*           @', '='.repeat(20), '  *****']);
  expect(next()).toEqual(['', '', '&    W             @', '='.repeat(20), '']);
});

test('an explosion hurts Mario 2 cells away, through a wall, but not 3 away, and never a ghost', () => {
  const near = play(['&   W@', '=======']);
  near.wait(6);
  expect(near.deaths()).toEqual(['explosion at 5']);

  const far = play(['&   W @', '=======', '   x', '   =']);
  far.wait(8);
  expect(far.deaths()).toEqual([]);
  expect(far.places('ghost')).toHaveLength(1);
});

test('an explosion misses Mario while he is inside a floor', () => {
  const game = play(['W&  @W', '======', '    H', '    H', '    =']);
  game.trace('x s . . . . .');
  expect(game.eventsOf('burst')).toHaveLength(1);
  expect(game.deaths()).toEqual([]);
});

test('a barrel costs a life even when the two swap cells, and can be jumped', () => {
  const hit = play(['', '', '&       @', '==========']);
  hit.trace('a . . .');
  expect(hit.deaths()).toEqual(['barrel at 4']);

  const jumped = play(['', '', '&       @', '='.repeat(20)]);
  jumped.trace('a . w . . . s');
  expect(jumped.deaths()).toEqual([]);
});

test('barrels that slopes trap for good do not pile up without end', () => {
  const game = play(['W&', '==>><<']);
  for (let tick = 0; tick < 3000; tick++) game.session.game.step('');
  expect(game.places('barrel')).toHaveLength(40);
});
