import { describe, expect, it } from 'vitest';
import { record } from '../../src/session/recorder.js';
import { Replay } from '../../src/session/replay.js';
import { Frame } from '../../src/ui/frame.js';
import { lineDialog, printReplay } from '../../src/ui/lines/dialog.js';
import { ReplayScreen } from '../../src/ui/shell/replay-screen.js';
import { crypt, placeOf, walled } from './crypt.js';
import { hostOf } from './support.js';

const ROOM = walled('@^>');
const realTime = { tickMs: 100, idle: 'move right' };

function converse(game, ...lines) {
  const host = hostOf(game);
  const answers = [''];
  const dialog = lineDialog(game, host, (text) => answers.push(answers.pop() + text));
  let state = dialog.next();
  for (const line of lines) {
    answers.push('');
    state = dialog.next(line);
  }
  return { host, answers, isDone: state.done };
}

function recordingOf(game, ...commands) {
  const host = hostOf(game);
  const session = host.begin(host.proposal.options);
  const lines = [];
  record(session, true, (line) => lines.push(line.trimEnd()));
  for (const command of commands) session.step(command);
  return new Replay(lines.join('\n'), 'recording', game, host.proposal.rules);
}

describe('the line prompt', () => {
  it('prints the log, the board and the panels after a command', () => {
    expect(converse(crypt(ROOM), 'move right').answers[1]).toBe(
      'Hero loses 3 health.\nCrypt\n# # # # #\n# · @ > #\n# # # # #\nYou\n  @ Hero: 17/20\n> ',
    );
  });

  it('explains a refusal, lists the commands, undoes an ending and quits', () => {
    const lines = ['move up', 'help', 'move right', 'move right', 'undo', 'QUIT'];
    const { answers, host, isDone } = converse(crypt(ROOM), ...lines);
    expect(answers[1]).toBe('A wall is in the way.\n> ');
    expect(answers[2]).toMatch(/move DIRECTION +take a step[\s\S]*undo[\s\S]*quit/);
    expect(answers[4]).toContain('You win!');
    expect([host.session.game.status, isDone]).toEqual(['playing', true]);
  });

  it('takes an empty line for a tick, in real time alone', () => {
    expect(placeOf(converse(crypt(ROOM), '')).x).toBe(1);
    expect(placeOf(converse(crypt(ROOM, { realTime }), '')).x).toBe(2);
  });
});

describe('a replay', () => {
  it('is printed command by command', () => {
    const game = crypt(ROOM);
    const parts = [];
    printReplay(recordingOf(game, 'move right', 'move right'), (text) => parts.push(text));
    expect(parts.join('')).toMatch(/# @ \^ > #[\s\S]*> move right\nHero loses 3[\s\S]*You win!\n$/);
  });

  it('is played on a screen, where it can be paused and stepped', () => {
    const game = crypt(ROOM, { realTime });
    const screen = new ReplayScreen(recordingOf(game, 'move right', 'move right'));
    expect(screen.tickMs).toBe(50);
    screen.press('right');
    const frame = Frame.blank(80, 24);
    screen.draw(frame);
    expect(String(frame)).toMatch(/17\/20[\s\S]*PAUSED/);
    screen.press(' ');
    screen.tick();
    expect(screen.isDone).toBe(false);
    screen.tick();
    expect(screen.isDone).toBe(true);
  });
});
