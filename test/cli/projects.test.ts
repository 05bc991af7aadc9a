import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { startGame } from '../../src/index.js';
import { openProject } from '../../src/project/index.js';
import { folder, ROOT, read, run } from '../support/programs.js';

const undercroft = (cwd, line, input = '') => run('undercroft', line.split(' '), { cwd, input });
const statesOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const templateFiles = (name) => {
  const source = join(ROOT, 'examples', name);
  return Object.fromEntries(readdirSync(source).map((file) => [`mine/${file}`, read(source, file)]));
};

const COUNTER = `
import { command, defineComponent, defineGame, field, spawnOn } from 'undercroft';
const Hero = defineComponent('Hero');
export default defineGame({
  name: 'counter',
  components: [Hero],
  content: ['./content'],
  options: { mapWidth: field.int({ default: 2, min: 1, doc: 'how wide' }), tall: field.boolean({ default: false }) },
  player: Hero,
  commands: { wait: command({ run() {} }), boom: command({ run: (world, step) => void world.prefab('none') }) },
  phases: {},
  start(world, step, { mapWidth, tall }) {
    world.replaceGrid({ width: mapWidth, height: tall ? 9 : 1 });
    spawnOn(world, world.prefab('hero'), mapWidth - 1, tall ? 8 : 0);
  },
});`;
const counter = (changes = {}) =>
  folder({
    'mine/game.ts': COUNTER,
    'mine/content/hero.yaml': 'entities: { hero: { components: { Hero: {}, Glyph: { char: H } } } }',
    ...changes,
  });

describe('new', () => {
  it("copies a template, with a schema that knows the game's own components", () => {
    const cwd = folder({ 'mine/notes.md': 'kept' });
    expect(undercroft(cwd, 'new mine --template sokoban').stdout).toContain('undercroft play ./mine');
    const isValid = new Ajv({ strict: false }).compile(JSON.parse(read(cwd, 'mine/.undercroft/schema.json')));
    expect(isValid(parse(read(cwd, 'mine/pieces.yaml')))).toBe(true);
    expect(isValid({ entities: { box: { components: { Crates: {} } } } })).toBe(false);
    expect(existsSync(JSON.parse(read(cwd, 'mine/tsconfig.json')).compilerOptions.paths.undercroft[0])).toBe(
      true,
    );
  });

  it('writes nothing if any file is in the way', () => {
    const cwd = folder({ 'mine/levels.xsb': 'my work' });
    const { status, stderr } = undercroft(cwd, 'new mine --template sokoban');
    expect([status, readdirSync(join(cwd, 'mine'))]).toEqual([1, ['levels.xsb']]);
    expect(stderr).toContain('already has levels.xsb');
  });
});

describe('a game of its own', () => {
  it('is played, recorded, saved and checked with nothing installed, and never run by its save', () => {
    const cwd = folder(templateFiles('sokoban'));
    const played = undercroft(
      cwd,
      'play ./mine --json --record game.jsonl',
      'move right\nsave ./game.json\nmove right\n',
    );
    expect(statesOf(played).map(({ status }) => status)).toEqual(['playing', 'playing', 'playing', 'won']);
    expect(undercroft(cwd, 'replay game.jsonl --verify --game ./mine').stdout).toContain(
      '2 steps as recorded',
    );
    expect(undercroft(cwd, 'check mine game.json').stdout).toBe(
      'mine/game.ts: ok, the game Sokoban\nmine/pieces.yaml: ok, content of Sokoban\n' +
        'mine/levels.xsb: ok, 5 maps\ngame.json: ok, a save of Sokoban\n',
    );
    expect(undercroft(cwd, 'play --load ./game.json')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('name its folder'),
    });
  });

  it('has its options as flags', () => {
    const cwd = counter();
    const [{ entities }] = statesOf(undercroft(cwd, 'play ./mine --map-width=5 --tall --json'));
    expect(entities[0].position).toEqual({ x: 4, y: 8 });
    expect(undercroft(cwd, 'play ./mine --help').stdout).toMatch(/--map-width <n> +how wide/);
    expect(undercroft(cwd, 'play ./mine --map-width 0')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('at least 1'),
    });
    expect(undercroft(cwd, 'play ./mine --tal').stderr).toContain('did you mean --tall?');
  });

  it.each([
    [
      'its YAML',
      { 'mine/content/hero.yaml': 'entities:\n  hero: { components: { Hreo: {} } }' },
      /hero.yaml:2:25: error: .*"Hero"/,
    ],
    [
      'its definition',
      { 'mine/game.ts': COUNTER.replace('phases', 'phase') },
      /game.ts:11:3: error: .*did you mean "phases"/,
    ],
    [
      'its first step',
      { 'mine/game.ts': COUNTER.replace('run() {}', "run: (world) => world.prefab('hro')") },
      /game.ts:10:\d+: error: .*did you mean "hero"/,
    ],
    [
      'an import',
      { 'mine/game.ts': COUNTER.replace('spawnOn }', 'spawnOn, nope }\n').concat('nope;') },
      /game.ts:2:\d+: error: .*nope/,
    ],
    [
      'its start',
      { 'mine/game.ts': COUNTER.replace("prefab('hero')", "prefab('hro')") },
      /game.ts:14:\d+: error: .*hro/,
    ],
    [
      'a file that it names',
      { 'mine/game.ts': COUNTER.replace('./content', './gone.yaml') },
      /game.ts:7:13: error: there is no file ".\/gone.yaml"/,
    ],
  ])('has a mistake in %s reported at its place', (_, changes, message) => {
    expect(undercroft(counter(changes), 'check mine')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });

  it('names the line at which it throws in play', () => {
    expect(undercroft(counter(), 'play ./mine', 'boom\n').stderr).toMatch(
      /mine.game.ts:10:\d+: error: .*"none"/,
    );
  });

  it('is opened by a program', async () => {
    const game = startGame(await openProject(join(counter(), 'mine')), { options: { mapWidth: 7 } });
    expect(game.world.grid.width).toBe(7);
  });
});

describe('a campaign', () => {
  const files = {
    'mine/dungeon.txt': 'DUNGEON\n1:3,3;D:3,1:0;O:1,3:1;\n',
    'mine/1-ogre.yaml':
      'entities: { ogre: { extends: zombie, components: { Glyph: { char: O }, Smelly: {} } } }',
    'mine/2-tuning.yml': 'entities: { ogre: { components: { Health: { max: 77 } } } }',
    'mine/smell.js':
      "import { name } from './names.js';\nexport default (api) => void api.addComponent(name);",
    'mine/names.js': "export const name = 'Smelly';",
    'mine/notes.txt': 'Ideas',
    'mine/package.json': '{}',
  };

  it('is its levels, mods and plugins, and passes over other files', () => {
    const cwd = folder(files);
    const [{ entities }] = statesOf(undercroft(cwd, 'play mine --party B --json'));
    expect(entities.find(({ type }) => type === 'ogre').health.max).toBe(77);
    const checked = JSON.parse(undercroft(cwd, 'check mine --json').stdout).map(({ file, valid }) => [
      file,
      valid,
    ]);
    expect(checked).toEqual(
      ['1-ogre.yaml', '2-tuning.yml', 'dungeon.txt', 'smell.js'].map((name) => [join('mine', name), true]),
    );
  });

  it('is for the game whose levels it holds', () => {
    const cwd = folder({ 'mine/package.json': '{}' });
    writeFileSync(join(cwd, 'mine/pit.json'), read(ROOT, 'configs/mania/levels/7-pit.json'));
    expect(statesOf(undercroft(cwd, 'play ./mine --mode hard --json'))[0]).toMatchObject({
      dungeonName: 'pit',
      mode: 'hard',
    });
  });

  it('must hold something', () => {
    expect(undercroft(folder({ 'mine/notes.txt': '' }), 'play ./mine').stderr).toContain(
      './mine is no project',
    );
  });
});

it("tells one who names a game's file to name its folder", () => {
  const cwd = counter();
  for (const command of ['play', 'check']) {
    expect(undercroft(cwd, `${command} mine/game.ts`).stderr).toContain(
      'give mine/ in place of mine/game.ts',
    );
  }
});
