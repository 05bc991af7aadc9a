import { readdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Loader } from '../../../src/games/kong/dkong/loader.js';
import { DiskFolder } from '../../../src/node/folder.js';
import { folder, read, run } from '../../support/programs.js';
import { screenOf } from './support.js';
import { openDkong, openHeld } from './terminal.js';

/** Won on the second tick by going right; going left is a deadly fall. */
const LEVEL = screenOf(['     @ $', '     ===', '', '', '', '', '='.repeat(9)]);
const WIN = { screen: LEVEL, steps: '7\n1\n0 d\0\n', result: '1\n2 1\nscore 100\n' };
const DEATH_THEN_WIN = {
  screen: LEVEL,
  steps: '7\n2\n0 a\0\n5 d\0\n',
  result: '2\n5 0\n7 1\n',
};

function files(recordings) {
  const entries = Object.entries(recordings).flatMap(([name, parts]) =>
    Object.entries(parts).map(([ending, text]) => [`dkong_${name}.${ending}`, text]),
  );
  return Object.fromEntries(entries.filter(([, text]) => text !== undefined));
}

function verify(recordings) {
  const cwd = folder(files(recordings));
  const loader = new Loader(new DiskFolder(cwd));
  loader.verify();
  return loader.verdicts.map(({ text }) => text.replaceAll(`${cwd}/`, ''));
}

describe('-load', () => {
  test('every recording is played, in lexicographic order', () => {
    const { status, stdout } = run('dkong', ['-load', '-silent'], {
      cwd: folder(files({ 9: WIN, b: WIN, 10: WIN })),
    });
    expect(stdout.match(/^\w+: passed/gm)).toEqual([
      'dkong_10: passed',
      'dkong_9: passed',
      'dkong_b: passed',
    ]);
    expect([status, stdout.trimEnd().split('\n').at(-1)]).toEqual([0, 'Test passed: 3 recordings.']);
  });

  test('a recording without its screen is an error, and the next is tried', () => {
    const cwd = folder(files({ a: { ...WIN, screen: undefined }, b: WIN }));
    const { status, stdout } = run('dkong', ['-load', '-silent'], { cwd });
    expect(stdout).toMatch(/dkong_a.screen: error: .*no such file.*dkong_b: passed/s);
    expect(status).toBe(1);
  });

  test('lives carry over, also past a recording that cannot be played', () => {
    const last = { ...DEATH_THEN_WIN, steps: '7\n1\n0 a\0\n', result: '1\n5 2\n' };
    const verdicts = verify({ a: DEATH_THEN_WIN, b: DEATH_THEN_WIN, c: { steps: '' }, d: last });
    expect(verdicts.at(-1)).toBe('dkong_d: passed: the last life lost at tick 5, score 0');
  });

  test.each([
    [
      '1\n3 1\n',
      'the result has the level finished at tick 3, but the replay has the level finished at tick 2',
    ],
    [
      '1\n1 1\n',
      'the result has the level finished at tick 1, but the replay has the level finished at tick 2',
    ],
    ['1\n2 0\n', 'the result has a life lost at tick 2, but the replay has the level finished at tick 2'],
    ['0\n', 'the result has nothing more, but the replay has the level finished at tick 2'],
    ['1\n2 1\nscore 125\n', 'the result has a score of 125, but the replay has 100'],
  ])('the wrong result %j fails', (result, difference) => {
    expect(verify({ a: { ...WIN, result } })).toEqual([`dkong_a: failed: ${difference}`]);
  });

  test.each(['7\r\n1\r\n0 d\0', '\ufeff7\n1\n0 D\n\n', '7\n1\n0 \0d\n', '7 \n 1\n0\tsd \n'])(
    '%j is read',
    (steps) => {
      expect(verify({ a: { ...WIN, steps, result: '1\r\n2 1' } })[0]).toContain('passed');
    },
  );

  test.each([
    ['steps', '', '1:1: error: the file ends before the seed'],
    ['steps', 'seven\n0\n', '1:1: error: expected the seed'],
    ['steps', '7\n2\n0 d\n', '2:1: error: the count of steps is 2, but the file has 1'],
    ['steps', '7\n1\n0 z\n', '3:3: error: expected one or two of the keys'],
    ['steps', '7\n1\n0 dwa\n', '3:3: error: expected one or two of the keys'],
    ['steps', '7\n1\n-1 d\n', '3:1: error: expected a tick'],
    ['steps', '7\n2\n4 d\n4 a\n', '4:1: error: tick 4 must be later'],
    ['result', '1\n99999999999 1\n', '2:1: error: the limit is 1,000,000 ticks'],
    ['result', '1\n2 3\n', '2:3: error: expected 0 (a life lost)'],
    ['result', '2\n2 1\n3 0\n', '3:3: error: the level has already ended'],
    ['result', '1\n2 1\nscore lots\n', '3:1: error: expected "score" and a whole number'],
    ['result', undefined, ' error: cannot read the file'],
  ])('the damaged .%s %j is reported with its place', (ending, text, message) => {
    expect(verify({ a: { ...WIN, [ending]: text } })[0]).toContain(`dkong_a.${ending}:${message}`);
  });

  test('watched, it shows errors, runs at double speed, takes no keys and then ends', async () => {
    const loader = new Loader(new DiskFolder(folder(files({ a: { ...WIN, screen: undefined }, b: WIN }))));
    const terminal = await openHeld(loader.screen());
    expect(terminal.text().replace(/\s/g, '')).toContain('dkong_a.screen');
    expect(terminal.stepMs()).toBe(37.5);
    await terminal.frames(80);
    await terminal.press('escape', 'a');
    await terminal.frames(1);
    expect(terminal.lines()[0]).toBe('      @$');
    await terminal.frames(30);
    expect(await terminal.done).toBeUndefined();
    expect(loader.verdicts.map(({ passed }) => passed)).toEqual([false, true]);
  });
});

describe('-save', () => {
  const recordingsIn = (cwd) => readdirSync(cwd).filter((name) => !name.endsWith('.screen'));

  test('a game of several levels, left in the last, is written as specified and verifies', async () => {
    const levels = files({ a: { screen: LEVEL }, b: { screen: LEVEL } });
    const terminal = await openDkong(levels, { records: true });
    await terminal.press('1', 'a');
    await terminal.frames(5 + 20);
    await terminal.press('s', 'right');
    await terminal.frames(2 + 20 + 3);
    await terminal.press('w');
    await terminal.frames(1);
    terminal.host.flush();

    const { cwd } = terminal;
    expect(read(cwd, 'dkong_a.steps').replace(/^\d+/, 'SEED')).toBe('SEED\n2\n0 a\0\n5 sd\n');
    expect(read(cwd, 'dkong_a.result')).toBe('2\n5 0\n7 1\nscore 100\n');
    expect(read(cwd, 'dkong_b.result')).toBe('0\nscore 0\n');
    expect(run('dkong', ['-load', '-silent'], { cwd }).stdout).toContain('Test passed: 2 recordings.');
  });

  test('without it, no recording is written or removed', async () => {
    const terminal = await openDkong(files({ a: { screen: LEVEL }, b: WIN }));
    await terminal.press('1', 'd');
    await terminal.frames(30);
    terminal.host.flush();
    expect(recordingsIn(terminal.cwd)).toEqual(['dkong_b.result', 'dkong_b.steps']);
  });

  test("a new game replaces the last one's recordings, and destroys nothing else", async () => {
    const others = {
      'dkong_a.steps': 'my notes',
      'dkong_a.steps.kept': 'older',
      'dkong_todo.steps': 'list',
      'a.steps': WIN.steps,
    };
    const recordings = files({ a: { screen: LEVEL }, b: WIN, copy: { steps: WIN.steps } });
    const terminal = await openDkong({ ...recordings, ...others }, { records: true });
    const { cwd } = terminal;
    symlinkSync('a.steps', join(cwd, 'dkong_a.result'));
    expect(recordingsIn(cwd)).toContain('dkong_b.steps');
    await terminal.press('1');
    await terminal.frames(1);

    const contents = Object.fromEntries(recordingsIn(cwd).map((name) => [name, read(cwd, name)]));
    expect(contents).toEqual({
      ...others,
      'dkong_a.steps': expect.stringMatching(/^\d+\n0\n$/),
      'dkong_a.result': '0\nscore 0\n',
      'dkong_a.steps.kept2': 'my notes',
      'dkong_a.result.kept': WIN.steps,
      'dkong_copy.steps.kept': WIN.steps,
    });
    expect(readlinkSync(join(cwd, 'dkong_a.result.kept'))).toBe('a.steps');
    expect(terminal.host.notices.size).toBe(3);
  });
});
