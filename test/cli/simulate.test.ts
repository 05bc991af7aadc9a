import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folder, ROOT, read, run, start } from '../support/programs.js';

const FILES = {
  'den.txt': 'DUNGEON\n1:5,4;D:4,1:0;D:1,3:2;Z:2,4:1;T:4,4:5,CHML,1\n2:5,4;D:4,1:1;L:1,5:1\n',
  'lair.txt': 'DUNGEON\n1:5,4;D:4,1:0;D:1,3:2;Z:2,4:1;T:4,4:5,CHML,1\n2:5,4;D:4,1:1;L:1,5:1;O:2,2:1\n',
  'ogre.yaml': `entities:
    ogre:
      extends: goblin
      components: { Name: { text: "Ogre\\e[31m" }, Glyph: { char: O }, Health: { max: 60 } }`,
};

const plugin = (body) => `export default ({ addSystem }) =>
  addSystem({ name: 'Extra', phase: 'round', before: 'Locks', run(world, turn) { ${body} } });`;

const simulate = (line, cwd = folder(FILES)) => run('undercroft', ['simulate', ...line.split(' ')], { cwd });

function reportOf(line, cwd) {
  const { status, stdout, stderr } = simulate(`${line} --json`, cwd);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

describe('undercroft simulate', () => {
  it('gives the same report for any number of workers, and for merged ranges', () => {
    const cwd = folder(FILES);
    const job = 'lair.txt --mod ogre.yaml --against-base';
    const whole = simulate(`${job} --games 24 --workers 1 --json`, cwd).stdout;
    expect(simulate(`${job} --games 24 --workers 3 --json`, cwd).stdout).toBe(whole);
    writeFileSync(join(cwd, 'a.json'), simulate(`${job} --games 10 --json`, cwd).stdout);
    writeFileSync(join(cwd, 'b.json'), simulate(`${job} --games 14 --seed 11 --json`, cwd).stdout);
    expect(simulate('--merge b.json a.json --json', cwd).stdout).toBe(whole);

    const { games, won, lost, fled, stalled, seeds } = JSON.parse(whole);
    expect([games, won + lost + fled + stalled, seeds]).toEqual([24, 24, [{ first: 1, last: 24 }]]);
  });

  it('compares with the dungeon as it would be without the mods', () => {
    const cwd = folder(FILES);
    const plain = reportOf('den.txt --games 30', cwd);
    const { stdout, stderr } = simulate('lair.txt --mod ogre.yaml --against-base --games 30', cwd);
    expect(stderr).toContain('note: without the mods, the dungeon has no Ogre');
    expect(stdout).toContain(`Without mods  ${(100 * plain.winRate.value).toFixed(1)}%`);
    expect(stdout).toMatch(/^Difference +-\d.*: harder$/m);
    expect(stdout).toMatch(/^Ogre␛\[31m .*█/m);
  });

  it('compares two tunings on the same seeds', () => {
    const health = (max) => `entities: { lich: { components: { Health: { max: ${max} } } } }`;
    const cwd = folder({ ...FILES, 'weak.yaml': health(1), 'strong.yaml': health(900) });
    const report = reportOf('den.txt --mod weak.yaml --against strong.yaml --games 12', cwd);
    expect(report).toMatchObject({
      against: ['strong.yaml'],
      won: 12,
      base: { won: 0, wonOnlyWithMods: 12 },
    });
    writeFileSync(join(cwd, 'r.json'), JSON.stringify(report));
    expect(simulate('--merge r.json', cwd).stdout).toMatch(
      /^With strong.yaml +0.0%.*\nDifference .*: easier$/m,
    );
  });

  it('books harm over time to whoever caused it', () => {
    const cwd = folder({
      'den.txt': 'DUNGEON\n1:3,3;D:3,1:0;Z:1,1:1;\n',
      'rot.yaml': `entities:
        rot: { components: { Status: { turns: 50 }, On: { turn: { eat: { damage: 1000 } } } } }
        zombie: { components: { Health: { max: 900 }, On: { hurt: { spores: { apply: rot, to: other } } } } }`,
    });
    const { enemies } = reportOf('den.txt --party B --mod rot.yaml --games 3', cwd);
    expect(enemies).toMatchObject([{ type: 'zombie', deaths: 3 }]);
  });

  it('plays a game that has no bot by random legal actions, and says so', () => {
    const cwd = folder({ 'one.xsb': '#####\n#@$.#\n#####\n', 'stuck.xsb': '#####\n#$@.#\n#####\n' });
    const game = `--game ${join(ROOT, 'examples/sokoban')} --games 3`;
    expect(reportOf(`one.xsb ${game}`, cwd)).toMatchObject({ won: 3, lengths: [{ actions: 1, games: 3 }] });
    const { stdout } = simulate(`stuck.xsb ${game}`, cwd);
    expect(stdout).toMatch(/3 stalled\nLength +1000 actions.*random legal actions/s);
  });

  it('writes lost games as recordings that replay, from the seeds that it names', () => {
    const cwd = folder(FILES);
    const { lostSeeds } = reportOf('den.txt --party W --games 2 --seed 7 --record out/lost', cwd);
    expect(lostSeeds).toEqual([7, 8]);
    expect(readdirSync(join(cwd, 'out/lost'))).toEqual(['lost-7.jsonl', 'lost-8.jsonl']);
    expect(run('undercroft', ['replay', 'out/lost/lost-8.jsonl', '--verify'], { cwd }).stdout).toContain(
      'status lost',
    );
  });

  it('runs plugins in its workers, and names the place and seed if one throws', () => {
    const cwd = folder({
      'win.js': plugin("turn.end('won');"),
      'bad.js': plugin("throw new Error('oops');"),
    });
    expect(reportOf('--mod win.js --games 4 --workers 2', cwd)).toMatchObject({
      won: 4,
      lengths: [{ actions: 3, games: 4 }],
    });
    const failed = simulate('--mod bad.js --games 4 --seed 5 --workers 1', cwd);
    expect(failed).toMatchObject({ status: 1, stdout: '' });
    expect(failed.stderr).toMatch(/^bad\.js:2:\d+: error: .*oops \(seed 5\)\n$/);
  });

  it.each([
    ['in a game', plugin('process.exit(0);'), 2],
    ['as it loads', 'process.exit(0);', 1],
  ])('fails at the line where a plugin calls process.exit %s', (_, text, line) => {
    const { status, stderr } = simulate('--mod quit.js --games 4 --workers 2', folder({ 'quit.js': text }));
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^quit.js:${line}:\\d+: error: .*process.exit`));
  });

  it("gives a plugin the workers' own engine, and merges no reports whose imports differ", () => {
    const imports =
      "import { defineQuery, Position } from 'undercroft';\nimport { ending } from './ending.js';";
    const cwd = folder({
      'p.ts': imports + plugin('if (world.all(defineQuery(Position))[0]) turn.end(ending);'),
    });
    for (const [index, ending] of ['won', 'lost'].entries()) {
      writeFileSync(join(cwd, 'ending.ts'), `export const ending: string = '${ending}';`);
      const report = reportOf(`--mod p.ts --games 2 --workers 2 --seed ${2 * index}`, cwd);
      expect(report).toMatchObject({ [ending]: 2, lengths: [{ actions: 3 }] });
      writeFileSync(join(cwd, `${ending}.json`), JSON.stringify(report));
    }
    expect(simulate('--merge won.json lost.json', cwd).stderr).toContain('it differs from');
  });

  it('gives no verdict against a base that has no boss, in a merged report too', () => {
    const cwd = folder({
      'boss.yaml': 'entities: { ogre: { extends: zombie, components: { Glyph: { char: O }, Boss: {} } } }',
      'den.txt': 'DUNGEON\n1:4,4;D:4,1:0;O:1,4:1;\n',
    });
    const report = reportOf('den.txt --games 20 --mod boss.yaml --against-base', cwd);
    writeFileSync(join(cwd, 'r.json'), JSON.stringify(report));
    const { stdout } = simulate('--merge r.json', cwd);
    expect(stdout).toMatch(/Without mods +there is no boss/);
    expect(stdout).not.toContain('easier');
  });

  it('reports what has been played when interrupted, even if a game hangs', async () => {
    const hang = `import { writeSync } from 'node:fs';\nlet games = 0;\n${plugin(
      "if (++games > 7) { writeSync(2, 'hanging'); for (;;); } turn.end('won');",
    )}`;
    const args = ['simulate', '--mod', 'hang.mjs', '--workers', '1', '--json'];
    const { child, seen, ended, waitFor } = start('undercroft', args, { cwd: folder({ 'hang.mjs': hang }) });
    await waitFor('hanging', 'stderr');
    child.kill('SIGINT');
    expect((await ended).status).toBe(130);
    const { games, won, seeds } = JSON.parse(seen.stdout);
    expect(games).toBeGreaterThan(0);
    expect([won, seeds]).toEqual([games, [{ first: 1, last: games }]]);
    expect(seen.stderr).toContain(`Stopped after ${games} of 1000 games.`);
  });

  it('refuses to merge what does not belong together', () => {
    const cwd = folder(FILES);
    writeFileSync(join(cwd, 'a.json'), simulate('den.txt --games 2 --json', cwd).stdout);
    writeFileSync(join(cwd, 'b.json'), simulate('den.txt --games 2 --seed 3 --party B --json', cwd).stdout);
    writeFileSync(join(cwd, 'c.json'), read(cwd, 'a.json').replace('"fled": 0', '"fled": 1'));
    writeFileSync(join(cwd, 'd.json'), read(cwd, 'a.json').slice(0, 300));
    for (const [files, message] of [
      ['d.json', 'd.json is cut off or damaged'],
      ['a.json a.json', 'a.json cannot be merged: seed 1 would be counted twice'],
      ['a.json b.json', 'b.json cannot be merged: it differs from a.json'],
      ['c.json', 'c.json is damaged: games: 2, but the endings add up to 3'],
      ['den.txt', 'den.txt is not an Undercroft report'],
    ]) {
      expect(simulate(`--merge ${files}`, cwd)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(message),
      });
    }
  });

  it.each([
    ['--games 0', 2, 'Give a whole number'],
    ['--workers 999', 2, 'The limit is 256'],
    ['--seed -1 --games 2', 2, 'would pass the last seed'],
    ['--party W,X', 2, 'there is no hero "X"'],
    ['--against-base', 2, 'needs a --mod'],
    ['--merge', 2, '--merge needs the files'],
    ['den.txt lair.txt ogre.txt', 2, 'one too many'],
    ['lair.txt', 1, 'lair.txt:3:23: error'],
    ['--record den.txt', 1, 'takes a folder'],
  ])('refuses %s', (line, status, message) => {
    expect(simulate(line)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  });
});
