import { describe, expect, it } from 'vitest';
import template from '../../examples/sokoban/game.js';
import { setupFor } from '../../src/session/headless.js';
import { Session } from '../../src/session/session.js';
import { Play } from '../../src/ui/play/play.js';
import { withOwnFiles } from '../examples/support.js';

const sokoban = withOwnFiles(template, 'sokoban');
const PAIR = '######\n#    #\n# $$ #\n#@ ..#\n######';
/** Its search takes far longer than one slice. */
const LARGE = '#########\n#   #   #\n# $ $ $ #\n#  ##   #\n# $ @ ..#\n#   # ..#\n#########';

const sessionOn = (level, definition = sokoban) =>
  Session.start(definition, setupFor(definition, { level: [level] }));

function playOn(level) {
  const log = [];
  const display = { log: (lines) => log.push(...lines.map(({ text }) => text)), markUndone() {} };
  return { play: new Play(sessionOn(level), display), log };
}

describe('in a game with no bot', () => {
  it('hint gives the first move of a shortest win, and changes nothing', () => {
    const session = sessionOn('######\n#@$ .#\n######');
    expect(session.submit('hint')).toMatchObject({
      acted: false,
      reply: { command: 'move right', message: 'Hint: move right (2 moves to a win)' },
    });
  });

  it('auto follows one solution to the end, with one search', () => {
    let asked = 0;
    const isLost = (game) => ++asked > 0 && sokoban.search.isLost(game);
    const session = sessionOn(PAIR, { ...sokoban, search: { ...sokoban.search, isLost } });
    session.submit('auto');
    const askedByOneSearch = asked;
    for (let move = 2; move <= 12; move++) session.submit('auto');
    expect([session.game.status, asked]).toEqual(['won', askedByOneSearch]);
  });

  it('hint says when the position is lost', () => {
    const session = sessionOn(PAIR);
    for (const way of ['right', 'up']) session.submit(`move ${way}`);
    expect(session.submit('hint').reply).toMatchObject({
      outcome: 'failed',
      message: expect.stringContaining('lost'),
    });
    session.submit('undo');
    expect(session.submit('hint').reply.outcome).toBe('shown');
  });

  it('a display gets the hint after some ticks, and is free in between', () => {
    const { play, log } = playOn(LARGE);
    play.press('h');
    expect([play.isSearching, log]).toEqual([true, []]);
    while (play.tickMs !== undefined) play.tick();
    expect(log.at(-1) ?? play.refusal).toMatch(/50 moves to a win|the limit of 5 seconds/);
  });

  it('a key ends the search, and has its usual effect', () => {
    const { play } = playOn(LARGE);
    play.press('h');
    play.press('left');
    expect([play.isSearching, play.tickMs, play.session.undo()]).toEqual([false, undefined, true]);
  });
});
