import { describe, expect, test } from 'vitest';
import { play } from './support.js';

const peaceful = { mode: 'peaceful' };
const trail = (game, type, ticks) => Array.from({ length: ticks }, () => game.do('wait').at(type).join());

describe('the player', () => {
  test.each(['@#', '@O#', '@OO', '@OK', '@O&', '@OF', '@K', '@&', '@='])(
    'is stopped by %s, and loses the tick',
    (map) => {
      const game = play(map, peaceful).do('right');
      expect([game.at('player'), game.state.tick]).toEqual([[0, 0], 1]);
    },
  );

  test('pushes a boulder over items and switches', () => {
    const game = play('@O$_').do('right*2');
    expect([game.at('player'), game.at('boulder'), game.items]).toEqual([[2, 0], [3, 0], ['treasure']]);
  });

  test('carries one key, which opens only its door, for good', () => {
    const legend = { j: { type: 'key', key: 2 }, J: { type: 'door', key: 2 } };
    const game = play('@kjKJ', { legend }).do('right*4');
    expect([game.at('player'), game.items]).toEqual([[3, 0], []]);
    expect(game.do('left, right*2').at('player')).toEqual([4, 0]);
    expect(game.all('door').map(({ isOpen }) => isOpen)).toEqual([true, true]);
    expect(play('@jK', { legend }).do('right*2').at('player')).toEqual([1, 0]);
  });

  test('tries a sun stone before the key, but not on a switch door', () => {
    const game = play('@k*K=').do('right*4');
    expect([game.at('player'), game.items]).toEqual([
      [3, 0],
      ['key', 'sun_stone'],
    ]);
  });

  test('comes out past the partner portal, or stays put if that is blocked', () => {
    expect(play('@P.P.').do('right').at('player')).toEqual([4, 0]);
    expect(play('@P.P.').do('right, left').at('player')).toEqual([0, 0]);
    expect(play('@P.P#').do('right').at('player')).toEqual([0, 0]);
    expect(play('@P').do('right').at('player')).toEqual([1, 0]);
  });

  test('is not slowed by swamps, and can walk 32 cells beyond the bounds', () => {
    expect(play('@~~').do('right*3').at('player')).toEqual([3, 0]);
    expect(play('@').do('up*40').at('player')).toEqual([0, -32]);
  });

  test('cannot walk back onto a placed bomb, and survives a blast of 3 x 3', () => {
    expect(
      play('@', { has: ['bomb'] })
        .do('use bomb, right, left')
        .at('player'),
    ).toEqual([1, 0]);
    const game = play('##$##|#S@X#|#####', { has: ['bomb'], ...peaceful }).do('use bomb, wait');
    expect(game.state.entities.map(({ type, position }) => `${type} ${position.x}`)).toEqual([
      ...['wall 0', 'wall 4', 'wall 0', 'player 2', 'wall 4', 'wall 0', 'wall 4'],
    ]);
  });
});

describe('a spider', () => {
  test('steps up and circles clockwise, through walls', () => {
    expect(trail(play('###|#S#|###|..@', peaceful), 'spider', 9).join(' ')).toBe(
      '1,0 2,0 2,1 2,2 1,2 0,2 0,1 0,0 1,0',
    );
  });

  test('turns back at a boulder, and waits under one', () => {
    expect(trail(play('...|.SO|...|..@'), 'spider', 5).join(' ')).toBe('1,0 2,0 1,0 0,0 0,1');
    expect(trail(play('O|S|.|@'), 'spider', 2)).toEqual(['0,1', '0,1']);
  });

  test('spawns within the bounds on one tick in five, up to four', () => {
    const game = play('@....|....#', { chance: true, ...peaceful });
    expect(Math.abs(game.share(1000, () => game.do('wait').one('spider')) - 0.2)).toBeLessThan(0.05);
    expect(game.do('wait*100').all('spider')).toHaveLength(4);
    for (const { at } of game.happened('spawned')) {
      expect(at.x >= 0 && at.x <= 4 && at.y >= 0 && at.y <= 1).toBe(true);
    }
  });
});

describe('a zombie', () => {
  test('steps to any free cell, and ignores portals', () => {
    const game = play('.P..P|OZK..|....@');
    const seen = new Set(
      Array.from({ length: 30 }, () => game.restart().do('wait').at('zombie_toast').join()),
    );
    expect([...seen].sort()).toEqual(['1,0', '1,2']);
  });

  test('is not spawned without a free cell beside the spawner', () => {
    expect(play('.#.|#&#|.#@').do('wait*20').all('zombie_toast')).toEqual([]);
  });
});

describe('a mercenary', () => {
  test('breaks ties up, right, down, left', () => {
    expect(trail(play('..@|...|M..', peaceful), 'mercenary', 4)).toEqual(['0,1', '0,0', '1,0', '2,0']);
  });

  test('takes as many ticks to cross a swamp as its factor says', () => {
    expect(trail(play('######|#M~.@#|######', peaceful), 'mercenary', 4)).toEqual([
      '2,1',
      '2,1',
      '3,1',
      '4,1',
    ]);
  });

  test.each([
    [2, '2,2'],
    [4, '1,1'],
  ])('weighs a swamp of factor %i against a detour of two steps', (factor, first) => {
    const legend = { '~': { type: 'swamp_tile', movement_factor: factor } };
    expect(trail(play('#####|#...#|#M~@#|#####', { legend, ...peaceful }), 'mercenary', 1)).toEqual([first]);
  });

  test('goes through a portal if that is shorter, and round one that is not', () => {
    expect(trail(play('PM.......@P', peaceful), 'mercenary', 1)).toEqual(['9,0']);
    expect(trail(play('MP@......P', peaceful), 'mercenary', 4)).toEqual(['0,-1', '1,-1', '2,-1', '2,0']);
  });

  test('waits if there is no way, or if the player is invisible', () => {
    expect(trail(play('.#..|#@#M|.#..'), 'mercenary', 2)).toEqual(['3,1', '3,1']);
    const game = play('@...M', { has: ['invisibility_potion'] }).do('use invisibility_potion, wait');
    expect(game.at('mercenary')).toEqual([4, 0]);
  });

  test('follows the player out of the bounds', () => {
    expect(play('@.M', peaceful).do('left*6, wait*3').at('mercenary')).toEqual([-6, 0]);
  });

  test('is an assassin one time in four, and comes only if there is an enemy', () => {
    const options = {
      chance: true,
      ...peaceful,
      mods: [{ settings: { spiderChance: 0 }, waves: { mercenaries: { every: 1 } } }],
    };
    const game = play('@.S', options);
    expect(Math.abs(game.share(1000, () => game.do('wait').one('assassin')) - 0.25)).toBeLessThan(0.055);
    expect(play('@.F', options).do('wait*3').happened('spawned')).toEqual([]);
  });
});

test('an ally makes way when the player steps on it', () => {
  expect(play('####|#@F#|####').do('right').at('mercenary')).toEqual([1, 1]);
});

test.each(['M', 'Z', 'H', 'S'])('%s never steps nearer to an invincible player', (enemy) => {
  const game = play(`@...|....|..${enemy}.`, { has: ['invincibility_potion'] });
  const distance = () => {
    const { x, y } = game.state.entities.at(-1).position;
    return Math.abs(x) + Math.abs(y);
  };
  for (let tick = 0; tick < 10; tick++) {
    const before = distance();
    game.do(tick === 0 ? 'use invincibility_potion' : 'wait');
    expect(distance()).toBeGreaterThanOrEqual(before + (enemy === 'S' ? 0 : 1));
  }
});

test('hydras spawn every 50 ticks, in hard mode only', () => {
  const mods = [{ settings: { spiderChance: 0 } }];
  const game = play('@..#', { mode: 'hard', chance: true, mods });
  expect(game.do('wait*49').all('hydra')).toEqual([]);
  expect([1, 2]).toContain(game.do('wait').at('hydra')[0]);
  expect(play('@..#', { chance: true, mods }).do('wait*50').all('hydra')).toEqual([]);
});
