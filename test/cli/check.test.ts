import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folder, ROOT, run, start } from '../support/programs.js';

const IMP = 'entities:\n  imp:\n    extends: zombie\n    components:\n      Glyph: { char: I }\n';
const FILES = { 'imp.yaml': IMP, 'lair.txt': 'DUNGEON\n1:3,2;D:2,1:0;I:1,3:4;L:2,3:1' };

const undercroft = (args, files = FILES) => run('undercroft', args, { cwd: folder(files) });

describe('check', () => {
  it('passes all the example mods together', () => {
    const cwd = join(ROOT, 'configs/mods');
    const args = readdirSync(cwd).flatMap((name) => (name.endsWith('.js') ? ['--mod', name] : [name]));
    expect(run('undercroft', ['check', ...args], { cwd })).toMatchObject({ status: 0, stderr: '' });
  });

  it('reads a level under the mods, and gives what it starts with', () => {
    expect(undercroft(['check', 'lair.txt']).status).toBe(1);
    const { stdout, status } = undercroft(['check', 'lair.txt', '--mod', 'imp.yaml', '--json']);
    const [report, ...others] = JSON.parse(stdout);
    expect([status, others]).toEqual([0, []]);
    expect(report).toMatchObject({ file: 'lair.txt', valid: true, problems: [] });
    expect(report.entities[1]).toMatchObject({ type: 'imp', position: { x: 2, y: 0 }, room: 1 });
  });

  it('takes the game of a mod that names none from the level, or else suggests one', () => {
    const files = {
      'thug.yaml': 'entities:\n  thug:\n    extends: mercenary\n',
      'den.json': '{"entities": [{"type": "player", "x": 0, "y": 0}, {"type": "thug", "x": 3, "y": 0}]}',
    };
    expect(undercroft(['check', 'thug.yaml', 'den.json'], files)).toMatchObject({ status: 0, stderr: '' });
    const alone = undercroft(['check', 'thug.yaml'], files);
    expect(alone.status).toBe(1);
    expect(alone.stderr).toContain('note: this would suit Dungeonmania; add --game mania');
  });

  it.each([
    ['story: { N_ROM_1: Damp. }', 'warning: the game never prints "N_ROM_1"; did you mean "N_ROOM_1"?'],
    ['entities: { zombie: { components: { Health: {max:30} } } }', 'put a space after the colon'],
    ['entities: { mace: { components: { Weapon: { damage: max(1d6, 3) } } } }', 'comma in quotes'],
  ])('explains the slip in %s', (text, advice) => {
    expect(undercroft(['check', 'slip.yaml'], { 'slip.yaml': text }).stderr).toContain(advice);
  });

  it('gives each file its own verdict, an unreadable or unknown one too', () => {
    const files = {
      'story.txt': 'STORY\n',
      'photo.jpg': 'JFIF',
      'other.yaml': 'game: manja',
      'plugin.js': 'process.exit(7)',
    };
    const { stdout, status } = undercroft(['check', ...Object.keys(files), 'none.txt', '--json'], files);
    expect(status).toBe(1);
    expect(
      JSON.parse(stdout).map(({ valid, problems }) => [
        valid,
        problems.map((problem) => problem.message).join(),
      ]),
    ).toEqual([
      [true, expect.stringContaining('built-in text')],
      [false, expect.stringContaining('no level, story, mod')],
      [false, expect.stringContaining('did you mean "mania"')],
      [true, expect.stringContaining('only runs if you give it as --mod')],
      [false, expect.stringContaining('no such file')],
    ]);
  });

  it('does not pass a mod that breaks the built-in content', () => {
    const { stdout, stderr, status } = undercroft(['check', 'a.yaml'], {
      'a.yaml': 'entities: { arrow: null }',
    });
    expect([status, stdout.split('\n')[0]]).toEqual([1, 'a.yaml: not valid']);
    expect(stderr).toMatch(
      /configs\/classes\/weapons\.yaml:\d+:\d+: error: .*"arrow", which a\.yaml:1 removes/,
    );
  });

  it('points into a plugin that fails', () => {
    const files = { 'a.js': 'export default (api) => {\n  api.addComponent("luck");\n};' };
    const [report] = JSON.parse(undercroft(['check', '--mod', 'a.js', '--json'], files).stdout);
    expect(report).toMatchObject({ valid: false, problems: [{ line: 2, column: 7 }] });
  });

  it('watches what a plugin imports, even before that exists', async () => {
    const cwd = folder({ 'p.ts': "export { default } from './real.js';" });
    const { waitFor } = start('undercroft', ['check', '--mod', 'p.ts', '--watch'], { cwd });
    await waitFor('Watching', 'stderr');
    writeFileSync(join(cwd, 'real.ts'), 'export default () => {};');
    await waitFor('p.ts: ok');
    writeFileSync(join(cwd, 'real.ts'), "export default (api) => {\n  api.addComponent('luck');\n};");
    await waitFor('real.ts:2:7: error: the plugin p.ts failed', 'stderr');
  });

  it('reads a level as --game says, whatever its ending', () => {
    const map = JSON.stringify({ entities: [{ type: 'player', x: 0, y: 0 }] });
    const files = { 'map.txt': map, 'den.json': 'DUNGEON\n1:3,3;D:3,1:0;L:1,1:1;' };
    expect(undercroft(['check', 'map.txt', '--game', 'mania'], files).status).toBe(0);
    expect(undercroft(['check', 'den.json', '--game', 'mania'], files).status).toBe(1);
  });

  it('checks again whenever a file changes', async () => {
    const cwd = folder(FILES);
    const { waitFor } = start('undercroft', ['check', 'imp.yaml', '--watch'], { cwd });
    await waitFor('Watching', 'stderr');
    writeFileSync(join(cwd, 'imp.yaml'), IMP.replace('zombie', 'zombi'));
    await waitFor('did you mean "zombie"', 'stderr');
    await waitFor('imp.yaml: ok, a mod for Dungeons & Classes\nimp.yaml: not valid, 1 error\n');
  });
});

describe('explain', () => {
  it('gives each field with the file and line that set it', () => {
    const { stdout } = undercroft(['explain', 'imp', '--mod', 'imp.yaml']);
    expect(stdout).toMatch(/^imp, extends zombie, extends enemy\n/);
    expect(stdout).toMatch(/char: I +imp\.yaml:5\n +color: green +configs\/classes\/characters\.yaml:\d+\n/);
    expect(stdout).toMatch(/whenBlocked: sidestep +\(default\)/);
  });

  it("explains a component, a plugin's too, and a pattern", () => {
    const thorns = join(ROOT, 'configs/mods/thorns.js');
    expect(undercroft(['explain', 'Thorns', '--mod', thorns]).stdout).toContain(
      'damage  whole number, 0 or more (1)',
    );
    expect(undercroft(['explain', '--mod', thorns]).stdout).toContain('hurt       Thorns');
    expect(undercroft(['explain', 'slash']).stdout).toMatch(/sweep: 1 +configs\/classes\/rules\.yaml/);
  });

  it('suggests a near name', () => {
    expect(undercroft(['explain', 'gobiln'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"goblin"'),
    });
  });
});
