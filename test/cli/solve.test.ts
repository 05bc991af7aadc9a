import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folder, ROOT, run, start } from '../support/programs.js';

const SOKOBAN = join(ROOT, 'examples/sokoban');
const SHORT = '######\n#@$ .#\n######';
const SHORTER = '#####\n#@$.#\n#####';
const STUCK = '#####\n#$@.#\n#####';
const NO_KEEPER = '#####\n# $.#\n#####';
const levels = (...maps) => `${maps.join('\n\n')}\n`;

const plugin = (body) => `export default ({ addSystem }) =>
  addSystem({ name: 'Extra', phase: 'turn', before: 'Victory', run(world, step) { ${body} } });`;

function solving(files) {
  const cwd = folder(files);
  const solve = (line = '') =>
    run('undercroft', ['solve', SOKOBAN, ...`set.xsb ${line}`.trim().split(' ')], { cwd });
  return { cwd, solve };
}

describe('undercroft solve', () => {
  it('gives each level its result, whatever the number of workers, and records the wins', () => {
    const { cwd, solve } = solving({ 'set.xsb': levels(SHORT, STUCK, NO_KEEPER, SHORTER) });
    const { status, stdout } = solve('--json --workers 1 --record proofs');
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      format: 'undercroft-solutions',
      version: 1,
      levels: [
        { level: 1, title: 'Level 1', result: 'solved', commands: ['move right', 'move right'], states: 4 },
        { level: 2, result: 'unsolvable', commands: [] },
        { level: 3, result: 'unknown', reason: expect.stringContaining('one keeper') },
        { level: 4, result: 'solved' },
      ],
    });
    expect(solve('--json --workers 3').stdout).toBe(stdout);
    expect(readdirSync(join(cwd, 'proofs'))).toEqual(['level-1.jsonl', 'level-4.jsonl']);
    const replay = run('undercroft', ['replay', 'proofs/level-1.jsonl', '--verify', '--game', SOKOBAN], {
      cwd,
    });
    expect(replay.stdout).toMatch(/2 steps.*won/);
  });

  it('lists what has changed since an earlier report, and fails only for a change', () => {
    const { cwd, solve } = solving({ 'set.xsb': levels(SHORT, SHORT, STUCK, SHORT) });
    writeFileSync(join(cwd, 'before.json'), solve('--json').stdout);
    expect(solve('--against before.json')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No level has'),
    });
    writeFileSync(join(cwd, 'set.xsb'), levels(SHORTER, STUCK, STUCK));
    const { status, stdout } = solve('--against before.json');
    expect([status, ...stdout.trimEnd().split('\n').slice(-3)]).toEqual([
      1,
      'Level 1 fell from 2 moves to 1.',
      'Level 2 can no longer be solved; it was solved in 2 moves.',
      'Level 4 is gone; it was solved in 2 moves.',
    ]);
    expect(solve('--against before.json --level 3').status).toBe(0);
  });

  it('compares on the seed of the earlier report, and says so when told to use another', () => {
    const luck = plugin("if (world.random.draw(2) === 1) step.end('lost');");
    const { cwd, solve } = solving({ 'set.xsb': levels(SHORT), 'luck.mjs': luck });
    const resultOf = (seed) =>
      JSON.parse(solve(`--mod luck.mjs --seed ${seed} --json`).stdout).levels[0].result;
    const usual = resultOf(1);
    const otherSeed = [2, 3, 4, 5, 6, 7].find((seed) => resultOf(seed) !== usual);
    writeFileSync(join(cwd, 'before.json'), solve(`--mod luck.mjs --seed ${otherSeed} --json`).stdout);
    expect(solve('--mod luck.mjs --against before.json').status).toBe(0);
    expect(solve('--mod luck.mjs --against before.json --seed 1')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`The earlier report is for seed ${otherSeed}`),
    });
  });

  it.each(['solve', 'play', 'simulate --games 2 --game'])(
    "keeps a game's logging out of the JSON of %s",
    (words) => {
      const cwd = folder({ 'log.mjs': `console.log('loading');\n${plugin("console.log('stepping');")}` });
      const args = [...words.split(' '), SOKOBAN, '--mod', 'log.mjs', '--json'];
      const level = words === 'solve' ? ['--level', '1'] : [];
      const { stdout, stderr } = run('undercroft', [...args, ...level], { cwd, input: 'move right\n' });
      expect(stdout).toMatch(/^\{/);
      expect(stdout).not.toMatch(/loading|stepping/);
      expect(stderr).toContain('loading');
    },
  );

  it('refuses a level that is not there, a wrong limit and a wrong report', () => {
    const damaged = '{ "format": "undercroft-solutions", "version": 1, "levels": [{ "level": "one" }] }';
    const { solve } = solving({ 'set.xsb': levels(SHORT), 'damaged.json': damaged });
    for (const [line, status, message] of [
      ['--level 2', 2, 'there is no level 2: the last is 1'],
      ['--seconds 0', 2, 'above 0'],
      ['--against damaged.json', 1, 'damaged.json is damaged: levels.0.level'],
      ['--against set.xsb', 1, 'set.xsb is not an Undercroft report of solutions'],
    ]) {
      expect(solve(line), line).toMatchObject({ status, stderr: expect.stringContaining(message) });
    }
  });

  it('says where a rule has thrown, and after which moves', () => {
    const boom = plugin("if (world.positionOf(step.actor).x === 3) throw new Error('boom');");
    const { status, stderr } = solving({ 'set.xsb': levels(SHORT), 'boom.mjs': boom }).solve(
      '--mod boom.mjs',
    );
    expect(status).toBe(1);
    expect(stderr).toMatch(/boom\.mjs.*boom\n.*level 1, after: move right \(2 times\)\n$/s);
  });

  it('gives the results so far on Ctrl-C, even from the middle of a step', async () => {
    const hang = plugin("if (world.grid.width === 6) for (writeSync(2, 'hanging'); ; );");
    const cwd = folder({
      'set.xsb': levels(SHORTER, SHORT),
      'hang.mjs': `import { writeSync } from 'node:fs';\n${hang}`,
    });
    const args = ['solve', SOKOBAN, 'set.xsb', '--mod', 'hang.mjs', '--workers', '1', '--json'];
    const { child, seen, ended, waitFor } = start('undercroft', args, { cwd });
    await waitFor('hanging', 'stderr');
    child.kill('SIGINT');
    expect((await ended).status).toBe(130);
    expect(JSON.parse(seen.stdout).levels).toMatchObject([
      { result: 'solved' },
      { reason: 'the run was stopped' },
    ]);
  });
});
