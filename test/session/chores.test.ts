import { describe, expect, it, vi } from 'vitest';
import { Problems } from '../../src/content/problems.js';
import { builtInRules } from '../../src/game/rules.js';
import { mania } from '../../src/games/mania/definition.js';
import { generateMaze } from '../../src/games/mania/level/maze.js';
import { record } from '../../src/session/recorder.js';
import { Replay } from '../../src/session/replay.js';
import { Session } from '../../src/session/session.js';

const rules = builtInRules(mania);
const files = [generateMaze(rules, 3)];
const level = mania.readLevel(files, rules, new Problems());
const setup = { rules, files, level, seed: 3, options: { mode: 'peaceful', number: 0 } };

const failingSink = {
  render() {
    throw new Error('no screen');
  },
};

/** Past a checkpoint, and back over it. `isShownAfter` says whether there is a frame after a move. */
function play(isShownAfter?: (move: number) => boolean) {
  const session = Session.start(mania, setup);
  const waiting = [];
  const lines = [];
  if (isShownAfter) session.whenShown = (run) => waiting.push(run);
  record(session, true, (line) => lines.push(line));
  const moves = [
    ...Array(25).fill('wait'),
    'undo',
    'undo',
    'move right',
    'move down',
    'wait',
    'undo',
    'wait',
  ];
  for (const [index, move] of moves.entries()) {
    if (move === 'undo') session.undo();
    else session.step(move);
    if (isShownAfter?.(index)) for (const run of waiting.splice(0)) run();
  }
  return { session, lines };
}

describe('a session that does its bookkeeping once a step is shown', () => {
  const usual = play().lines;

  it.each([
    ['always', () => true],
    ['now and then', (move) => move % 3 === 0],
    ['never', () => false],
  ])('records what any other does, if steps are shown %s', (_, isShownAfter) => {
    const { session, lines } = play(isShownAfter);
    session.finishChores();
    expect(lines).toEqual(usual);
  });

  it('leaves the last line until then', () => {
    expect(play(() => false).lines).toEqual(usual.slice(0, -1));
  });

  it.each([
    ['a step throws', (session) => expect(() => session.step('wait', failingSink)).toThrow('no screen')],
    ['a game is loaded', (session) => session.load({ setup, game: mania.start(setup) })],
  ])('records what is waiting before %s', (_, interrupt) => {
    const [prompt, deferred] = [play(), play(() => false)];
    for (const { session } of [prompt, deferred]) {
      interrupt(session);
      session.step('wait');
      session.finishChores();
    }
    expect(deferred.lines.length).toBeGreaterThan(usual.length);
    expect(deferred.lines).toEqual(prompt.lines);
  });

  it('asks for one frame a step', () => {
    const session = Session.start(mania, setup);
    record(session, true, () => {});
    session.whenShown = vi.fn();
    session.step('wait');
    expect(session.whenShown).toHaveBeenCalledOnce();
  });

  it('can be replayed', () => {
    const replay = new Replay(usual.join(''), 'game.jsonl', mania, rules);
    replay.finish();
    expect(replay.session.game.state().tick).toBe(26);
  });
});
