import { describe, expect, test } from 'vitest';
import { hashWorld } from '../../src/engine/ecs/hash.js';
import { classes } from '../../src/games/classes/definition.js';
import { kong } from '../../src/games/kong/definition.js';
import { adviceOf } from '../../src/session/commands.js';
import { record } from '../../src/session/recorder.js';
import { Controller } from '../../src/web/player/play/controller.js';
import { keyOf } from '../../src/web/player/play/keys.js';
import { Timeline } from '../../src/web/player/replay/timeline.js';
import { hostOf } from '../ui/support.js';
import { adventure, FIGHT } from './support.js';

describe('a controller', () => {
  test.each([3, 14])('plays %i commands up to one that is refused, and shows where they lead', (count) => {
    const played = new Controller(adventure());
    for (let step = 0; step < count; step++) played.press('g');
    const again = new Controller(adventure());
    expect(again.replay([...played.commands, 'move B 9,9', ...Array(13).fill('use B HAXE')])).toBe(count);
    expect(again.commands).toEqual(played.commands);
    expect(again.play.scene.panels).toEqual(played.play.scene.panels);
  });

  test('plays the ticks of a game in real time, idle ones too', () => {
    const host = hostOf(kong);
    const ticks = ['a', '', '', 'd', ''];
    expect(new Controller(host.begin(host.proposal.options)).replay(ticks)).toBe(ticks.length);
  });

  test('forgets a command that is undone', () => {
    const controller = new Controller(adventure());
    controller.replay(FIGHT);
    controller.press('u');
    expect(controller.commands).toEqual(FIGHT.slice(0, 2));
  });

  test('follows a cursor that keys move, but not one that a mouse does', () => {
    const controller = new Controller(adventure());
    const actor = controller.follows;
    controller.point({ x: 3, y: 0 });
    expect(controller.follows).toEqual(actor);
    controller.press('right');
    expect(controller.follows).toEqual({ x: 4, y: 0 });
  });
});

describe('a timeline', () => {
  function recorded() {
    const session = adventure();
    const lines = [];
    const hashes = [hashWorld(session.game.world)];
    record(session, true, (line) => lines.push(line));
    session.listen(() => hashes.push(hashWorld(session.game.world)));
    for (let step = 1; step <= 45 && session.game.status === 'playing'; step++) {
      if (step === 7) session.undo();
      else session.step(adviceOf(classes, session.game).command);
    }
    const read = (text) => {
      const timeline = new Timeline(text, 'game.jsonl', classes, session.setup.rules);
      while (!timeline.isRead) timeline.readStep();
      return timeline;
    };
    return { lines, hashes, read };
  }

  test('gives the state of any step, in any order', () => {
    const { lines, hashes, read } = recorded();
    const timeline = read(lines.join(''));
    expect(hashes).toHaveLength(46);
    for (const index of [45, 3, 4, 7, 6, 8, 41, 39, 40, 0, 43, 43]) {
      expect(hashWorld(timeline.gameAt(index).game.world), `step ${index}`).toBe(hashes[index]);
    }
  });

  test('keeps the steps before a damaged line', () => {
    const { lines, read } = recorded();
    const { stops, failure } = read(lines.slice(0, 5).join('') + lines[5].slice(0, 20));
    expect(stops).toHaveLength(5);
    expect(failure).toContain('game.jsonl:6: this line is cut off');
  });
});

test.each([
  [{ key: 'ArrowUp' }, 'up'],
  [{ key: 'ArrowLeft', shiftKey: true }, 'shift-left'],
  [{ key: 'U' }, 'u'],
  [{ key: 'г', code: 'KeyU' }, 'u'],
  [{ key: 's', ctrlKey: true }, 'ctrl-s'],
  [{ key: 'ArrowLeft', altKey: true }, undefined],
  [{ key: 'r', metaKey: true }, undefined],
  [{ key: 'F5' }, undefined],
])('the key event %o is %s', (event, name) => {
  expect(keyOf({ code: '', getModifierState: () => false, ...event })).toBe(name);
});
