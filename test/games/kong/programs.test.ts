import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder, ROOT, run } from '../../support/programs.js';
import { screenOf } from './support.js';

const SHORT = screenOf(['@ $', '===']);
const jsonLines = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('dkong', () => {
  test.each([
    [[], 1, 'needs a terminal, and standard input is not one'],
    [['-save', '-silent'], 1, 'needs a terminal'],
    [['-load', '-silent'], 1, 'there is no recording'],
    [['--load'], 2, 'did you mean "-load"?'],
    [['-save', '-load'], 2, 'cannot be given together'],
    [['-silent'], 2, '-silent goes with -load'],
  ])('%j exits with %i', (args, status, message) => {
    expect(run('dkong', args)).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('undercroft', () => {
  test('play --json takes a line of keys a tick, on the built-in levels', () => {
    const lines = jsonLines(
      run('undercroft', ['play', 'kong', '--json', '--seed', '7'], { input: 'dw\n\nq\nundo\n' }),
    );
    expect(lines[0].events).toEqual([{ type: 'levelStarted', level: 'dkong_01_pizzeria.screen', seed: 7 }]);
    expect(lines[0].board[19]).toContain('PIZZERIA');
    expect(lines.map(({ tick }) => tick)).toEqual([0, 1, 2, 2, 1]);
    expect(lines[2].entities.find(({ type }) => type === 'mario').position).toEqual({ x: 38, y: 21 });
    expect(lines[3].error.kind).toBe('UnknownCommand');
  });

  test('a folder is played in order, with a warning for an invalid level, and its recording replays', () => {
    const cwd = folder({
      'my/dkong_2.screen': SHORT,
      'my/dkong_1.screen': SHORT,
      'my/dkong_3.screen': '@$L',
    });
    const played = run('undercroft', ['play', 'kong', 'my', '--record', 'game.jsonl'], {
      cwd,
      input: 'd\n\nd\n\n',
    });
    expect(played.stderr).toMatch(/dkong_3.screen:1:1: warning: .* no Kong.*needs a terminal/s);
    expect(played.stdout).toMatch(/dkong_1.screen is complete.*dkong_2.screen is complete.*You win!/s);
    expect(run('undercroft', ['replay', 'game.jsonl'], { cwd }).stdout).toMatch(
      /Tick 2: dkong_2.screen is complete.*You win! The score is 200/s,
    );
  });

  test('a folder with no level is refused', () => {
    expect(run('undercroft', ['play', 'kong', '.'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('there is no level (dkong_*.screen)'),
    });
  });

  test('check says what is missing, warns of what is odd, and lists what a level starts with', () => {
    const cwd = folder({ 'bad.screen': '@ L', 'odd.screen': screenOf(['@ x', '=']) });
    const { status, stdout } = run('undercroft', ['check', 'bad.screen', 'odd.screen', '--json'], { cwd });
    const [bad, odd] = JSON.parse(stdout);
    expect(status).toBe(1);
    expect(bad.problems.map(({ message }) => message.split(' ')[0])).toEqual(['Pauline', 'Kong']);
    expect(odd).toMatchObject({ valid: true, problems: [{ severity: 'warning', line: 1, column: 3 }] });
    expect(odd.entities.map(({ type }) => type)).toEqual(['mario', 'legend', 'pauline', 'kong']);
  });

  test('check reads .steps and .result files too', () => {
    const cwd = folder({ 'a.steps': '7\n1\n0 z\n', 'a.result': '1\n2 1\n' });
    const { stdout, stderr } = run('undercroft', ['check', 'a.steps', 'a.result'], { cwd });
    expect(stderr).toContain('a.steps:3:3: error');
    expect(stdout).toContain('a.result: ok');
  });

  test('a save and a recording of version 1 still open', () => {
    const fixture = (name) => join(ROOT, 'test/fixtures/v1', name);
    const input = '\n'.repeat(3);
    const lines = jsonLines(
      run('undercroft', ['play', '--load', fixture('kong-save.json'), '--json'], { input }),
    );
    expect(lines[0]).toMatchObject({ level: 'dkong_01_pizzeria.screen', tick: 40, hasHammer: true });
    expect(lines[3]).toMatchObject({ status: 'playing', tick: 43 });
    expect(run('undercroft', ['replay', '--verify', fixture('kong-recording.jsonl')]).stdout).toContain(
      '90 steps as recorded',
    );
  });
});
