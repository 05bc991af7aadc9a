import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder, ROOT, read, run } from '../../support/programs.js';
import { play, screenOf } from './support.js';

/** The manual's own examples, so that they cannot go stale. */
const example = (language) =>
  read(join(ROOT, 'docs/kong.md')).match(`\`\`\`${language}.*\\n([^]*?)\`\`\``)[1];

describe('mods', () => {
  test('one more entry makes a new obstacle, and one more a new hazard', () => {
    const mods = [example('yaml')];
    const rows = ['# @ ^ ', '======'];
    expect(play(rows, { mods }).trace('a . .').at(-1)).toBe('1,0');
    expect(play(rows).trace('a . .').at(-1)).toBe('0,0');

    const [modded, plain] = [play(rows, { mods }), play(rows)];
    for (const game of [modded, plain]) game.trace('d . .');
    expect([modded.deaths(), plain.deaths()]).toEqual([['spikes at 2'], []]);
  });

  test('figures come from the content', () => {
    const mods = ['settings: { lives: 5 }\nentities: { mario: { components: { Player: { jump: 3 } } } }'];
    const game = play(['', '', '', '@', '='], { mods });
    expect(game.trace('w . .').at(-1)).toBe('0,0');
    expect(game.state().lives).toBe(5);
  });

  test('a spawner of spawners fills the board, and no more', () => {
    const mods = [
      'entities: { weed: { components: { Glyph: { char: v }, Marker: { char: v }, Spawner: { entity: weed } } } }',
    ];
    const game = play(['v'], { mods });
    game.wait(14);
    expect(game.state().entities).toHaveLength(2000);
  });

  test.each([
    ['entities: { imp: { extends: ghost } }', /1:13: error: imp has the marker "x", as ghost does/],
    [
      'entities: { luigi: { extends: mario, components: { Marker: { char: l } } } }',
      /only one type can have Player/,
    ],
    ['entities: { mario: { components: { Marker: { count: many } } } }', /must have "count: one"/],
    ['entities: { mario: { components: { Player: null } } }', /no entity with Player/],
    [
      'entities: { ghost: { components: { Motion: {}, Chaser: {} } } }',
      /Chaser needs the entity to have Climber/,
    ],
    ['entities: { ghost: { components: { Glyph: { char: 👻 } } } }', /one column wide/],
    ['tiles: { "##": { solid: true } }', /one ASCII character/],
  ])('%s is refused', (mod, message) => {
    expect(() => play(['@'], { mods: [mod] })).toThrow(message);
  });
});

describe('plugins', () => {
  test("the manual's plugin adds a system, a command and a message", () => {
    const cwd = folder({ 'timer.mjs': example('js'), 'dkong_a.screen': screenOf(['@', '=']) });
    const input = `tip 20\ntip 5\ntip\n${'\n'.repeat(800)}`;
    const { stdout } = run('undercroft', ['play', 'kong', '.', '--json', '--mod', 'timer.mjs'], {
      cwd,
      input,
    });
    const lines = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines[1].error).toEqual({ kind: 'Declined', message: 'The most is 10.' });
    expect(lines[2]).toMatchObject({ tick: 0, score: 5 });
    expect(lines[3].error.message).toBe('usage: tip NUMBER');
    expect(lines.at(-1).events).toMatchObject([
      { text: 'Time is up at tick 800!' },
      { cause: 'time', lives: 2 },
    ]);
  });

  test('a command that is not free takes a tick, and can win the level', () => {
    const plugin = (api) => {
      api.addCommand({ name: 'rest', run() {} });
      api.addCommand({ name: 'skip', run: (_world, tick) => tick.win() });
    };
    const game = play(['@', '='], { plugins: [plugin] });
    game.trace('rest');
    expect(game.state().tick).toBe(1);
    game.trace('skip');
    expect(game.session.game.status).toBe('won');
  });

  test('a plugin that removes Mario costs a life, and one cannot take the name of keys', () => {
    const vanish = (api) =>
      api.addCommand({ name: 'vanish', run: (world, tick) => world.despawn(tick.player) });
    const game = play(['@', '='], { plugins: [vanish] });
    expect(game.trace('vanish')).toEqual(['0,0']);
    expect(game.state().lives).toBe(2);
    expect(() => play(['@'], { plugins: [(api) => api.addCommand({ name: 'ad', run() {} })] })).toThrow(
      /already/,
    );
  });
});
