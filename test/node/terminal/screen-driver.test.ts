import { describe, expect, it } from 'vitest';
import { openTerminal } from '../../support/terminal.js';

function echoScreen() {
  return {
    minSize: { width: 10, height: 2 },
    isDone: false,
    keys: [],
    draw(frame) {
      frame.text(0, 0, this.keys.join(' '));
    },
    press(key) {
      if (key === '!') throw new Error('broken');
      this.isDone = key === 'q';
      this.keys.push(key);
    },
  };
}

describe('the screen driver', () => {
  it('names the keys', async () => {
    const terminal = await openTerminal(echoScreen());
    await terminal.press('up', 'A', 'é', '\x1b[Z', '\x15', 'enter', 'escape', '\x1bx', '\x1b[200~');
    expect(terminal.lines()[0]).toBe('up A é shift-tab ctrl-u enter escape escape x');
    await terminal.close();
  });

  it.each([
    ['a quit', 'q', undefined],
    ['Ctrl-C', '\x03', 'SIGINT'],
    ['a crash', '!', new Error('broken')],
  ])('restores the terminal after %s', async (_, key, outcome) => {
    const listeners = process.listenerCount('SIGTERM');
    const terminal = await openTerminal(echoScreen());
    expect([terminal.state.isRaw, terminal.emulator.buffer.active.type]).toEqual([true, 'alternate']);
    await terminal.press(key);
    expect(await terminal.done.catch((error) => error)).toEqual(outcome);
    expect([terminal.state.isRaw, terminal.emulator.buffer.active.type]).toEqual([false, 'normal']);
    expect(terminal.state.written).toContain('\x1b[?25h');
    expect(process.listenerCount('SIGTERM')).toBe(listeners);
  });
});
