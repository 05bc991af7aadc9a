import { execFileSync, spawn } from 'node:child_process';
import { constants, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { failureText } from '../../src/cli/failure.js';
import { LimitError } from '../../src/engine/ecs/entity.js';
import { folder, programPath, read, run, start, watch } from '../support/programs.js';

const PLAY = ['play', '--party', 'B'];

it.each([
  ['4294967295', 'seed 4294967295\n'],
  ['4294967297', 'warning: a seed is from 0 to 4294967295, so 4294967297 is taken as 1\nseed 1\n'],
])('--seed %s warns only if it wraps', (seed, stderr) => {
  expect(run('undercroft', [...PLAY, '--seed', seed]).stderr).toBe(stderr);
});

it('a save or recording that would fill the heap is refused', () => {
  const cwd = folder();
  run('undercroft', [...PLAY, '--record', 'r.jsonl'], { cwd });
  const header = read(cwd, 'r.jsonl');
  const lists = `[${'[],'.repeat(5e6)}0]`;
  const files = {
    'a.json': `{"format":"undercroft-save","version":1,"state":${lists}}`,
    'b.jsonl': header + lists,
    'c.jsonl': `${header}${'\n'.repeat(2e7)}{}`,
  };
  const env = { NODE_OPTIONS: '--max-old-space-size=150' };
  const { stdout } = run('undercroft', ['check', ...Object.keys(files), '--json'], {
    cwd: folder(files),
    env,
  });
  expect(JSON.parse(stdout).map(({ problems }) => problems[0])).toMatchObject([
    { line: 1, message: expect.stringContaining('limit') },
    { line: 2, message: expect.stringContaining('limit') },
    { line: 2, message: expect.stringContaining('damaged') },
  ]);
});

it("a world's limit is an ordinary error", () => {
  expect(failureText(new LimitError('too many'))).toBe('error: too many');
});

it.runIf(existsSync('/proc/self/fdinfo'))('the line prompt leaves its input blocking', async () => {
  const { child, waitFor } = start('undercroft', PLAY);
  await waitFor('> ');
  const [, flags] = read(`/proc/${child.pid}/fdinfo/0`).match(/flags:\s*(\d+)/);
  expect(Number.parseInt(flags, 8) & constants.O_NONBLOCK).toBe(0);
});

describe.skipIf(process.platform === 'win32')('on POSIX', () => {
  function folderWithPipe() {
    const cwd = folder();
    execFileSync('mkfifo', [join(cwd, 'pipe')]);
    return cwd;
  }

  it.each(['undercroft', 'a2', 'dkong'])('%s is executable', (name) => {
    expect(statSync(programPath(name)).mode & 0o111).toBe(0o111);
  });

  it('a named pipe takes a whole recording', async () => {
    const cwd = folderWithPipe();
    const reader = watch(spawn('cat', ['pipe'], { cwd }));
    expect(run('undercroft', [...PLAY, '--record', 'pipe'], { cwd, input: 'use B HAXE\n' }).status).toBe(0);
    await reader.ended;
    const lines = reader.seen.stdout.trim().split('\n');
    expect(lines.map((line) => JSON.parse(line).command)).toEqual([undefined, 'use B HAXE']);
  });

  it('a pipe with nobody at its other end holds up neither a recording nor a save', () => {
    const cwd = folderWithPipe();
    expect(run('undercroft', [...PLAY, '--record', 'pipe'], { cwd }).stderr).toContain('nothing reads');
    expect(run('undercroft', PLAY, { cwd, input: 'save ./pipe\n' }).stdout).toContain('not a regular file');
  });
});
