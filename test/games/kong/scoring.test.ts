import { describe, expect, test } from 'vitest';
import { IDLE_CLIMBERS, play, playScreens, STEADY_GHOSTS, screenOf } from './support.js';

/** Mario, with the hammer in hand, at x = 5 of the row. */
function armed(row) {
  const game = play([`${row.slice(0, 4)}@p${row.slice(6)}`, '='.repeat(20)], { mods: [IDLE_CLIMBERS] });
  game.trace('d s');
  return game;
}

describe('the hammer', () => {
  test('P does nothing until he has stepped on it', () => {
    const game = play(['@pX', '==='], { mods: [IDLE_CLIMBERS] });
    expect(game.trace('p', 'climber')).toEqual(['2,0']);
    expect(game.state().hasHammer).toBe(false);
    game.trace('d');
    expect(game.state().hasHammer).toBe(true);
    expect(game.places('hammer')).toEqual([]);
  });

  test('a swing reaches 2 cells the way he faces, nearest first, again and again', () => {
    expect(armed('   X..XXX').trace('p p p', 'climber')).toEqual(['3,0 7,0 8,0', '3,0 8,0', '3,0 8,0']);
  });

  test('a turn and a swing can share a tick, in either order', () => {
    for (const keys of ['ap', 'pa']) expect(armed('   X.. X').trace(keys, 'climber')).toEqual(['7,0']);
  });

  test('he faces right at first', () => {
    const game = play([' @', 'XpX', '==='], { mods: [IDLE_CLIMBERS] });
    expect(game.trace('. p', 'climber').at(-1)).toBe('0,1');
  });

  test('a swing shows for one frame', () => {
    const game = armed('    ..ab');
    game.trace('p');
    expect(game.picture()[0]).toBe('     @~~');
    game.wait(1);
    expect(game.picture()[0]).toBe('     @ab');
  });

  test.each([
    ['climber', '    .. X'],
    ['ghost', '    ..  xW'],
    ['barrel', '    ..    &W'],
  ])('a %s scores 25', (type, row) => {
    const game = play([row.replace('..', '@p'), '='.repeat(20)], { mods: [IDLE_CLIMBERS, STEADY_GHOSTS] });
    game.trace('d sp p p p');
    expect(game.eventsOf('smashed').map(({ entity }) => entity.type)).toEqual([type]);
    expect(game.state().score).toBe(25);
  });
});

describe('levels and lives', () => {
  const SHORT = screenOf(['@ $', '===']);

  test('Pauline scores 100 and completes the level; after the last the game is won', () => {
    const game = playScreens({ 'dkong_a.screen': SHORT, 'dkong_b.screen': SHORT }, { seed: 9 });
    game.trace('d .');
    expect(game.state()).toMatchObject({ level: 'dkong_b.screen', tick: 0, score: 100 });
    expect(game.eventsOf('levelStarted')).toMatchObject([{ seed: 10 }]);
    game.trace('d .');
    expect([game.session.game.status, game.state().score]).toEqual(['won', 200]);
    expect(game.session.step('').error.kind).toBe('GameOver');
  });

  test('an invalid level is skipped', () => {
    const game = playScreens({ 'dkong_a.screen': SHORT, 'dkong_b.screen': '@$&', 'dkong_c.screen': SHORT });
    game.trace('d .');
    expect(game.eventsOf('levelSkipped')).toMatchObject([{ level: 'dkong_b.screen' }]);
    expect(game.state().level).toBe('dkong_c.screen');
  });

  test('a death puts the level back, while score and tick count carry on', () => {
    const game = play(['@p XX', '=====', '   &', '========='], { mods: [IDLE_CLIMBERS] });
    const start = game.picture().slice(0, 4);
    game.trace('d p . .');
    expect(game.deaths()).toEqual(['climber at 4']);
    expect(game.picture().slice(0, 4)).toEqual(start);
    expect(game.state()).toMatchObject({ lives: 2, score: 25, tick: 4, hasHammer: false });
    expect(game.wait(1, 'barrel')).toEqual(['5,2']);
  });

  test('the third death ends the game', () => {
    const game = play(['@X', '=='], { mods: [IDLE_CLIMBERS] });
    game.trace('d d');
    expect(game.session.game.status).toBe('playing');
    game.trace('d');
    expect(game.session.game.status).toBe('lost');
  });

  test("a hazard on Pauline's cell comes before the win", () => {
    const game = play(['x $@', '===='], { mods: [STEADY_GHOSTS] });
    game.trace('. a');
    expect([game.deaths(), game.state().score]).toEqual([['ghost at 2'], 0]);
  });

  test.each(['z', 'add', 'left', '\x1b'])('the line %j is refused, and no tick passes', (line) => {
    const game = play(['@', '=']);
    expect(game.session.step(line).error.kind).toBe('UnknownCommand');
    expect(game.state().tick).toBe(0);
  });
});
