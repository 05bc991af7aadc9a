import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const read = (...path) => readFileSync(join(...path), 'utf8');
export const programPath = (name) => join(ROOT, 'dist', `${name}.cjs`);

/** A temporary folder that holds the given files until the test ends. */
export function folder(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'undercroft-test-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

/** Saves go to `data/` in the working folder, never to the real user's. */
export function environment(cwd, extra = {}) {
  return { PATH: process.env.PATH, RAND_SEED: '1', XDG_DATA_HOME: join(cwd, 'data'), ...extra };
}

/** Runs a built program to its end. No run may print a stack trace. */
export function run(name, args, { cwd = folder(), input = '', env = {} } = {}) {
  const options = { cwd, input, env: environment(cwd, env), encoding: 'utf8', maxBuffer: 2 ** 28 };
  const result = spawnSync(process.execPath, [programPath(name), ...args], options);
  expect(result.stderr).not.toMatch(/^\s+at .*:\d+:\d+\)?$|internal error/m);
  return { ...result, cwd };
}

/** Starts a built program on pipes, to talk to it while it runs. */
export function start(name, args, { cwd = folder(), env = {} } = {}) {
  const child = spawn(process.execPath, [programPath(name), ...args], { cwd, env: environment(cwd, env) });
  return watch(child);
}

export function watch(child) {
  onTestFinished(() => child.kill('SIGKILL'));
  const seen = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      seen[stream] += text;
    });
  }
  const ended = new Promise((resolve) => child.on('close', (status, signal) => resolve({ status, signal })));
  const waitFor = (text, stream = 'stdout') =>
    expect.poll(() => seen[stream], { timeout: 60_000 }).toContain(text);
  return { child, seen, ended, waitFor };
}
