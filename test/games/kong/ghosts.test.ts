import { describe, expect, test } from 'vitest';
import { microsoftRand } from '../../../src/engine/random.js';
import { IDLE_CLIMBERS, play, STEADY_GHOSTS } from './support.js';

const steady = { mods: [STEADY_GHOSTS] };
/** Where the climber is after each of its next moves, which come every second tick. */
const moves = (game, count) => game.wait(2 * count, 'climber').filter((_, tick) => tick % 2 === 1);

describe('ghosts', () => {
  test('a ghost keeps to its floor, past ladders and up to the edges', () => {
    const game = play(['=====', '  H', ' xH', ' ====', '   H', '=======']);
    expect(new Set(game.wait(300, 'ghost'))).toEqual(new Set(['1,2', '2,2', '3,2', '4,2']));
  });

  test('a ghost that has turned at an edge, a wall or another ghost waits for the next tick', () => {
    expect(play(['W x', '==='], steady).wait(5, 'ghost')).toEqual(['2,0', '1,0', '1,0', '2,0', '2,0']);
    expect(play([' xx', '====='], steady).wait(2, 'ghost')).toEqual(['1,0 3,0', '0,0 4,0']);
  });

  test('it turns by chance when the draw is below 5 in 100, and does not move then', () => {
    const game = play([`${' '.repeat(39)}x`, '='.repeat(80)], { seed: 3 });
    const random = microsoftRand.seeded(3);
    const expected = [];
    let [x, heading] = [39, 1];
    for (let tick = 1; tick <= 20; tick++) {
      if (random.next() % 100 < 5) heading = -heading;
      else x += heading;
      if (tick === 1) random.next(); // Kong's first delay
      expected.push(`${x},0`);
    }
    expect(new Set(expected).size).toBeLessThan(20);
    expect(game.wait(20, 'ghost')).toEqual(expected);
  });

  test('a ghost walks through a climber', () => {
    const game = play(['x X', '====='], { mods: [STEADY_GHOSTS, IDLE_CLIMBERS] });
    expect(game.wait(3, 'ghost')).toEqual(['1,0', '2,0', '3,0']);
  });

  test('a ghost costs a life, and can be jumped', () => {
    const caught = play(['', '', 'x  @', '======'], steady);
    caught.wait(3);
    expect(caught.deaths()).toEqual(['ghost at 3']);
    const jumped = play(['', '', 'x  @', '======='], steady);
    jumped.trace('. w . . .');
    expect(jumped.deaths()).toEqual([]);
  });
});

describe('climbers', () => {
  test('it walks away from Mario, and past a nearer ladder, when that is the shortest path', () => {
    const game = play(['        @', '========= ==', ' H        H', ' H    X   H', '============']);
    expect(game.wait(2, 'climber')).toEqual(['6,3', '5,3']);
    expect(moves(game, 9).join(' ')).toBe('4,3 3,3 2,3 1,3 1,2 1,1 1,0 2,0 3,0');
  });

  test('of two ladders it takes the one that is shorter in all, not the nearer', () => {
    const game = play(['          @', '===========', 'H       H', 'H X     H', '===========']);
    expect(moves(game, 2)).toEqual(['3,3', '4,3']);
  });

  test('it climbs down as well, and ties go up, left, right, down', () => {
    expect(moves(play(['  X', '=====', 'H   H', 'H @ H', '=====']), 4).join(' ')).toBe('1,0 0,0 0,1 0,2');
    expect(moves(play(['   @', '====', ' H H', 'XH H', '====']), 2)).toEqual(['1,3', '1,2']);
  });

  test('it takes no drop, and waits when there is no path', () => {
    expect(new Set(play(['X', '==', '    @', '=====']).wait(10, 'climber'))).toEqual(new Set(['0,0']));
  });

  test('it heads for the ground below an airborne Mario', () => {
    expect(play(['', '', '@    X', '======']).trace('w .', 'climber')).toEqual(['5,2', '4,2']);
  });

  test.each([2, 3, 4])('a jump from %i columns away is caught', (distance) => {
    const game = play(['', '', `@${' '.repeat(distance - 1)}X`, '='.repeat(12)]);
    game.trace('dw . .');
    expect(game.deaths()).toEqual([expect.stringMatching(/^climber/)]);
  });

  test.each([
    ['2 rows up', ['', '', '@', '=X', '==='], ['climber at 1']],
    ['3 rows up', ['', '', '@', '=', ' X', '==='], []],
    ['over a floor', ['', '', '@', '===', ' X', '==='], []],
  ])('its reach for Mario %s', (_case, rows, deaths) => {
    const game = play(rows, { mods: [IDLE_CLIMBERS] });
    game.trace('dw .');
    expect(game.deaths()).toEqual(deaths);
  });

  const TOWER = ['        @', '=========', ...Array(6).fill(' H      H'), 'XH      H', '========='];

  test('it holds still on its ladder while Mario is on another, until he is on a floor', () => {
    const game = play(TOWER);
    expect(moves(game, 3)).toEqual(['1,8', '1,7', '1,6']);
    expect(new Set(game.trace('x . . s . . . . x . . .', 'climber'))).toEqual(new Set(['1,6']));
    expect(game.trace('. . . .', 'climber')).toEqual(['1,6', '1,7', '1,7', '1,8']);
  });

  test('on the same ladder it comes for him', () => {
    const game = play(TOWER.with(0, ' @'));
    game.trace('x . s');
    game.wait(12);
    expect(game.deaths()).toEqual(['climber at 14']);
  });
});
