import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { environment, folder, programPath, ROOT, read, run, start } from '../support/programs.js';

const lines = (...commands) => `${commands.join('\n')}\n`;
const play = (args, commands, cwd) =>
  run('undercroft', ['play', ...args], { input: lines(...commands), cwd });
const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const FIGHT = ['move B 2,2', 'move B 2,3', 'attack B 2,4', 'use B HAXE'];

describe('undercroft on a pipe', () => {
  it('plays the built-in adventure from any folder, and prints just what a2 does', () => {
    const input = lines('1', 'Ada', 'B', 'help', ...FIGHT, 'nonsense');
    const files = ['dungeon_config.txt', 'story_config.txt'].map((name) => join(ROOT, 'configs', name));
    const bare = run('undercroft', [], { input, env: { RAND_SEED: '7' } });
    expect(bare).toMatchObject({
      status: 0,
      stderr: 'seed 7\n',
      stdout: run('a2', files, { input, env: { RAND_SEED: '7' } }).stdout,
    });
    expect(run('undercroft', ['--seed', '7'], { input }).stdout).toBe(bare.stdout);
    expect(readdirSync(bare.cwd)).toEqual([]);
  });

  it("takes a game's name for a command, and says how to give a mod", () => {
    expect(run('undercroft', ['mania', 'cellar']).stdout).toContain('cellar');
    const { status, stderr } = play(['classes', 'lair.txt', 'spider.yaml'], []);
    expect([status, stderr]).toEqual([2, expect.stringContaining('--mod spider.yaml')]);
  });

  it('says what an item does', () => {
    const { stdout } = play(['--party', 'B'], ['item qfir', 'item QFIX']);
    expect(stdout).toContain(
      '[QFIR] Quarterstaff of Fire: 1d6 + STR Physical, melee hit; for Wizard: 3d6 Fire, ranged burst',
    );
    expect(stdout).toContain('!! There is no item "QFIX"; did you mean "QFIR"?');
  });

  it('offers a new hero in party set-up', () => {
    const { stdout } = play(['--mod', join(ROOT, 'configs/mods/paladin.yaml')], ['1', 'Ada', '?', 'p']);
    expect(stdout).toContain(
      '  [P] Paladin    0/1\n> Please enter a letter representing your desired player type (W, B, R, or P).',
    );
    expect(stdout).toContain('Player 1: Paladin [P] "Ada"');
  });

  it.each([
    [['play', 'clases'], 2, 'did you mean "classes"?'],
    [['play', '--party', 'W,X'], 2, 'there is no hero "X"'],
    [['play', '--party', 'W,W'], 2, 'only once'],
    [['play', '--seed', 'abc'], 2, 'A seed is a whole number'],
    [['play', 'classes', '--mode', 'hard'], 2, 'has no --mode'],
    [['play', '--plain', '--json'], 2, 'cannot be used with'],
    [['chek'], 2, 'Did you mean check?'],
    [['play', 'classes', 'none.txt'], 1, 'none.txt: error: cannot read the file: there is no such file'],
    [['play', '--mod', '.'], 1, 'no mod or plugin in the folder'],
    [['play', '--load', 'nothing'], 1, 'there is no save "nothing"'],
  ])('%j exits with %i', (args, status, message) => {
    const result = run('undercroft', args);
    expect(result).toMatchObject({ status, stdout: '' });
    expect(result.stderr).toContain(message);
  });
});

describe('saves', () => {
  const lastRoom = ({ stdout }) => stdout.slice(stdout.lastIndexOf('-- ROOM'));

  it('go to a slot or a path, and play on as the unbroken game', () => {
    const unbroken = play(['--party', 'B'], FIGHT);
    const { cwd } = play(['--party', 'B'], [FIGHT[0], 'save My Game', 'SAVE ./game.json']);
    expect(readdirSync(join(cwd, 'data/undercroft/saves/classes'))).toEqual(['My Game.json']);
    for (const name of ['My Game', './game.json', 'game.json']) {
      expect(lastRoom(play(['--load', name], FIGHT.slice(1), cwd))).toBe(lastRoom(unbroken));
    }
    expect(lastRoom(play(['--party', 'W'], ['load My Game', ...FIGHT.slice(1)], cwd))).toBe(
      lastRoom(unbroken),
    );
  });

  it('leave a foreign, cut-off or newer file as it is', () => {
    const files = {
      'notes.txt': 'Dear diary',
      'cut.json': '{"format":"undercroft-save","version":1,"ga',
      'new.json': '{"format":"undercroft-save","version":99}',
    };
    const cwd = folder(files);
    const { stdout } = play(
      ['--party', 'B'],
      Object.keys(files).flatMap((name) => [`load ./${name}`, `save ./${name}`]),
      cwd,
    );
    expect(stdout.match(/is not an Undercroft save|is cut off|a newer Undercroft/g)).toHaveLength(6);
    for (const [name, text] of Object.entries(files)) expect(read(cwd, name)).toBe(text);
  });

  it("are not replaced by another game's", () => {
    const { cwd } = play(['classes', '--party', 'B'], ['save', 'save mine', 'save ./mine.json']);
    const { stdout } = play(['mania'], ['save', 'save mine', 'save ./mine.json'], cwd);
    expect(stdout).toContain('Saved as quicksave-mania.');
    expect(stdout).toContain('mine.json is a game of "classes", so it is left as it is');
    const loaded = play(['classes', '--party', 'B'], ['load', 'load mine'], cwd).stdout;
    expect(loaded.match(/Loaded \S+/g)).toEqual(['Loaded quicksave-classes.', 'Loaded mine.']);
  });

  it('are not replaced by a state that could not be loaded', () => {
    const plugin = `export default ({ addCommand, components: { Spawner } }) => addCommand({
      name: 'spoil',
      run: (world) => world.add(world.root, Spawner, { entity: 'nobody', every: 1 }),
    });`;
    const args = ['classes', '--party', 'B', '--mod', 'spoil.js'];
    const { stdout } = play(
      args,
      ['save mine', 'spoil', 'save mine', 'load mine'],
      folder({ 'spoil.js': plugin }),
    );
    expect(stdout).toMatch(/the game was not saved, since .*"nobody".*Loaded mine/s);
  });

  it('are not replaced by a score, whose prompt also takes undo', () => {
    const cwd = folder({ 'd.txt': 'DUNGEON\n1:2,1;D:1,1:0' });
    const commands = ['save ./game.json', 'move B 1,1', 'undo', 'move B 1,1', './game.json', 'score.txt'];
    expect(play(['classes', 'd.txt', '--party', 'B'], commands, cwd).stdout).toContain('cannot be written');
    expect(readdirSync(cwd).sort()).toEqual(['d.txt', 'game.json', 'score.txt']);
    expect(read(cwd, 'game.json')).toContain('undercroft-save');
  });

  it('take no slot name that is not a plain name', () => {
    expect(play(['--party', 'B'], ['save ..']).stdout).toContain('".." cannot be a name');
  });

  it('leave the old one whole when the disk fills up part of the way', () => {
    const { cwd } = play(['--party', 'B'], ['save ./game.json']);
    const before = read(cwd, 'game.json');
    const limited = [
      '-c',
      'ulimit -f 8; exec "$@"',
      'sh',
      process.execPath,
      programPath('undercroft'),
      '--party',
      'W',
    ];
    const { stdout } = spawnSync('sh', limited, {
      cwd,
      env: environment(cwd),
      input: 'save ./game.json',
      encoding: 'utf8',
    });
    expect(stdout).toContain('!! ./game.json: error: cannot write the file');
    expect([read(cwd, 'game.json'), readdirSync(cwd)]).toEqual([before, ['game.json']]);
  });
});

describe('recordings', () => {
  const recorded = () =>
    play(
      ['--party', 'B', '--record', 'game.jsonl'],
      [FIGHT[0], 'save x', FIGHT[1], 'undo', 'help', 'load x', ...FIGHT.slice(1)],
    );
  const replayEdited = (edit) => {
    const { cwd } = recorded();
    writeFileSync(join(cwd, 'game.jsonl'), edit(read(cwd, 'game.jsonl')));
    return run('undercroft', ['replay', 'game.jsonl', '--verify'], { cwd });
  };

  it('verify and show the game, undo and load included', () => {
    const { cwd } = recorded();
    expect(run('undercroft', ['replay', 'game.jsonl', '--verify'], { cwd }).stdout).toBe(
      'game.jsonl: 7 steps as recorded; status playing\n',
    );
    expect(run('undercroft', ['replay', 'game.jsonl'], { cwd }).stdout).toContain(
      '> attack B 2,4\nBarbarian [B] "Barbarian" used "Greataxe"',
    );
  });

  it('name the first step and the component that differ', () => {
    const { status, stderr } = replayEdited((text) => text.replace('move B 2,2', 'move B 2,1'));
    expect(status).toBe(1);
    expect(stderr).toMatch(/game\.jsonl:2: step 1 \("move B 2,1"\) differs from the recording in .*Position/);
  });

  it('name a plugin that they were made without', () => {
    const plugin = `export default ({ addSystem }) => addSystem({
      name: 'Luck', phase: 'player', after: 'Intent', run: (world) => world.random.next(),
    });`;
    const cwd = folder({ 'luck.js': plugin });
    play(['classes', '--party', 'B', '--record', 'game.jsonl'], FIGHT, cwd);
    const { stderr } = run('undercroft', ['replay', 'game.jsonl', '--verify', '--mod', 'luck.js'], { cwd });
    expect(stderr).toContain('; it was recorded without luck.js');
  });

  it('name the line that is damaged', () => {
    expect(replayEdited((text) => text.slice(0, -20)).stderr).toContain(
      'game.jsonl:8: this line is cut off or damaged',
    );
  });

  it('replace nothing but a recording', () => {
    const cwd = folder({ 'notes.txt': 'Dear diary' });
    expect(play(['--party', 'B', '--record', 'notes.txt'], [], cwd).status).toBe(1);
    expect(read(cwd, 'notes.txt')).toBe('Dear diary');
  });
});

describe('play --json', () => {
  it('answers each line as it comes, so that a bot can play to the end', async () => {
    const cwd = folder({ 'd.txt': 'DUNGEON\n1:2,1;D:1,1:0' });
    const { child, seen, ended, waitFor } = start(
      'undercroft',
      ['play', 'classes', 'd.txt', '--party', 'B', '--json'],
      { cwd },
    );
    await waitFor('"move B 1,1"');
    child.stdin.write('move B 1,1\n');
    await waitFor('"fled"');
    child.stdin.end('help\n');
    expect((await ended).status).toBe(0);
    const [first, fled, after] = parseLines(seen.stdout);
    expect(first.entities).toContainEqual(
      expect.objectContaining({ type: 'barbarian', position: { x: 1, y: 0 } }),
    );
    expect(fled).toMatchObject({
      status: 'fled',
      actions: [],
      events: [{ type: 'moved' }, { type: 'ended' }],
    });
    expect(after).toEqual({ ...fled, events: [], error: { kind: 'GameOver', message: 'The game is over.' } });
  });

  it('gives an error and the unchanged state for a refused line, with all three heroes unless told', () => {
    const [first, ...rest] = parseLines(
      play(['--json'], ['move B 9,9', '', 'x'.repeat(70_000), 'undo']).stdout,
    );
    expect(first.entities.filter((entity) => entity.equipment)).toHaveLength(3);
    expect(rest.map(({ error }) => error.kind)).toEqual([
      'E_INVALID_POSITION',
      'E_UNKNOWN_COMMAND',
      'LineTooLong',
      'SessionError',
    ]);
    for (const { error: _, ...state } of rest) expect(state).toEqual({ ...first, events: [] });
  });
});

describe('a plugin file', () => {
  const BOOM = `export default function ({ addSystem }) {
    addSystem({ name: 'Boom', phase: 'player', after: 'Intent', run() {
      throw new Error('no luck');
    } });
  }`;

  it('works beside a package.json that says CommonJS, and is named with its line when it throws', () => {
    const cwd = folder({ 'package.json': '{"type":"commonjs"}', 'my mods/boom.js': BOOM });
    const { status, stderr } = play(
      ['--party', 'B', '--mod', 'my mods/boom.js', '--record', 'bug.jsonl'],
      ['use B HAXE'],
      cwd,
    );
    expect([status, stderr]).toEqual([
      1,
      'seed 1\nmy mods/boom.js:3:13: error: the plugin failed in its system Boom: no luck\n',
    ]);
    expect(run('undercroft', ['replay', 'bug.jsonl', '--mod', 'my mods/boom.js'], { cwd }).stderr).toContain(
      'no luck',
    );
    expect(run('undercroft', ['replay', 'bug.jsonl'], { cwd }).stderr).toContain('needs the plugin boom.js');
  });

  it.each([
    ['export default function () {\n  let 5;\n}', /^a\.js:2:\d+: error: the plugin failed to load/],
    ['export const x = 1;', /^a\.js: error: .*needs a default export/],
  ])('that cannot load is explained (%#)', (text, message) => {
    expect(play(['--mod', 'a.js'], [], folder({ 'a.js': text })).stderr).toMatch(message);
  });

  it('says where a timer of its own has thrown', () => {
    const text = 'await new Promise(() => setTimeout(() => {\n  throw new Error("late");\n}));';
    expect(play(['--mod', 'a.js'], [], folder({ 'a.js': text })).stderr).toBe('a.js:2:9: error: late\n');
  });

  it('may import its neighbours', () => {
    const cwd = folder({
      'name.mjs': "export const name = 'wave';",
      'a.mjs':
        "import { name } from './name.mjs';\nexport default (api) => api.addCommand({ name, run() {} });",
    });
    expect(play(['--party', 'B', '--mod', 'a.mjs'], ['help'], cwd).stdout).toContain('* wave\n');
  });
});
