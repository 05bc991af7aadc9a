import { describe, expect, it } from 'vitest';
import { openTerminal } from '../../support/terminal.js';

function echoScreen(isTyping = true) {
  return {
    isTyping,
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
    ['\x1b\x1b\r', 'escape escape enter'],
    ['\x1b\r', 'escape enter'],
    ['\x1b\x15\x1b \x1b?\x1bé', 'escape ctrl-u escape   escape ? escape é'],
    ['\x1b\x1b\x1ba', 'escape escape escape a'],
    ['\x1b\x1b[A\x1b\x7f\x1b\t', 'escape up escape backspace escape tab'],
    ['\x1b[1;2A\x1b[1;2D\x1b[c\x1bOB', 'shift-up shift-left shift-right down'],
    ['\x1b[H\x1b[4~\x1b[5~\x1b[6~\x1b[E', 'home end pageup pagedown center'],
    ['\x1bOp\x1bOy\x1bOk\x1bOn\x1bOM7', '0 9 + . enter 7'],
    ['\x1bOP\x1b[15~x', 'x'],
  ])('reads %j as %s', async (bytes, keys) => {
    const terminal = await openTerminal(echoScreen());
    await terminal.press(bytes);
    expect(terminal.lines()[0]).toBe(keys);
    await terminal.close();
  });

  it('reads two quick Escapes as two', async () => {
    const terminal = await openTerminal(echoScreen());
    await terminal.press('\x1b', 'escape');
    expect(terminal.lines()[0]).toBe('escape escape');
    await terminal.close();
  });

  it('gives hot keys as on a US keyboard without Caps Lock', async () => {
    const terminal = await openTerminal(echoScreen(false));
    await terminal.press('GзЗפπЖ?');
    expect(terminal.lines()[0]).toBe('g p p p p : ?');
    await terminal.close();
  });

  it.each([
    [false, 'x'],
    [true, 'G з   b x'],
  ])('takes a paste as text alone (typing: %s)', async (isTyping, keys) => {
    const terminal = await openTerminal(echoScreen(isTyping));
    expect(terminal.emulator.modes.bracketedPasteMode).toBe(true);
    await terminal.press('\x1b[200~Gз\r', '\x1b[Ab\x15\r\x1b[201~x');
    expect(terminal.lines()[0]).toBe(keys);
    await terminal.close();
    expect(terminal.emulator.modes.bracketedPasteMode).toBe(false);
  });

  it("draws white in the terminal's own text colour", async () => {
    const draw = (frame) => frame.text(frame.text(0, 0, '@', { color: 'white' }), 0, 'z', { color: 'red' });
    const terminal = await openTerminal({ ...echoScreen(), draw });
    expect([0, 1].map((x) => terminal.cell(x, 0).isFgDefault())).toEqual([true, false]);
    await terminal.close();
  });

  it.each([
    ['Ctrl-C right after Escape', '\x1b\x03', 'SIGINT'],
    ['Ctrl-C in a paste that never ends', '\x1b[200~a\x03', 'SIGINT'],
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
