import { EventEmitter } from 'node:events';
import { PassThrough } from 'node:stream';
import xterm from '@xterm/headless';
import { runScreen } from '../../src/node/terminal/screen-driver.js';

const SEQUENCES = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
  backspace: '\x7f',
  pageup: '\x1b[5~',
  pagedown: '\x1b[6~',
};

/** Runs a screen through the real driver on a real terminal emulator. */
export async function openTerminal(screen, { columns = 80, rows = 24, usesColor = true } = {}) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const state = { isRaw: false, written: '' };
  const input = Object.assign(new PassThrough(), {
    setRawMode(isRaw) {
      state.isRaw = isRaw;
    },
  });
  const output = Object.assign(new EventEmitter(), {
    columns,
    rows,
    write(text) {
      state.written += text;
      emulator.write(text);
    },
  });
  const done = runScreen(screen, { input, output, usesColor });
  done.catch(() => {});
  const settle = async () => {
    await new Promise((resolve) => setImmediate(resolve));
    await new Promise((resolve) => emulator.write('', resolve));
  };
  const line = (y) => emulator.buffer.active.getLine(y);
  const lines = () =>
    Array.from({ length: emulator.rows }, (_, y) => line(y).translateToString(true).trimEnd());
  await settle();

  return {
    emulator,
    state,
    done,
    settle,
    lines,
    text: () => lines().join('\n'),
    cell: (x, y) => line(y).getCell(x),

    /** Each argument is a key's name, or text to type. Returns what the driver wrote in answer. */
    async press(...keys) {
      const before = state.written.length;
      for (const key of keys) {
        // A lone Escape is only told from the start of a sequence after a pause.
        const escaped = key === 'escape' && new Promise((resolve) => input.once('keypress', resolve));
        input.write(SEQUENCES[key] ?? key);
        await escaped;
      }
      await settle();
      return state.written.slice(before);
    },

    async resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows);
      Object.assign(output, { columns: newColumns, rows: newRows }).emit('resize');
      await settle();
    },

    async close() {
      input.write('\x03');
      await done;
      await settle();
    },
  };
}
