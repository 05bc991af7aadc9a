import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { runScreen } from '../../../src/node/terminal/screen-driver.js';

const IDLE = { minSize: { width: 1, height: 1 }, isDone: false, draw() {}, press() {} };

function hangUp(saveWork) {
  const input = Object.assign(new PassThrough(), { setRawMode() {} });
  const output = Object.assign(new PassThrough(), { columns: 10, rows: 2 });
  const done = runScreen(IDLE, { input, output, usesColor: false }, saveWork);
  input.end();
  return done;
}

test('when the terminal goes, work is saved while a further SIGHUP cannot yet end the process', async () => {
  const before = process.listenerCount('SIGHUP');
  const seen = [];
  expect(await hangUp(() => seen.push(process.listenerCount('SIGHUP')))).toBe('SIGHUP');
  expect(seen).toEqual([before + 1]);
  expect(process.listenerCount('SIGHUP')).toBe(before);
});

test('a failure to save is passed on, and the driver still lets go', async () => {
  const before = process.listenerCount('SIGHUP');
  const fail = () => {
    throw new Error('no room');
  };
  await expect(hangUp(fail)).rejects.toThrow('no room');
  expect(process.listenerCount('SIGHUP')).toBe(before);
});
