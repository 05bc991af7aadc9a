import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, ROOT, run } from '../support/programs.js';

const template = (name) => readFileSync(join(ROOT, 'examples/sokoban', name), 'utf8');
const TEMPLATE = Object.fromEntries(
  readdirSync(join(ROOT, 'examples/sokoban')).map((name) => [`mine/${name}`, template(name)]),
);
const MOVE = 'intend(world, actor, way);';
const withState = (declaration) => ['const crates =', `${declaration}\nconst crates =`];

/** Runs a command on the Sokoban template with some of its code replaced. */
function tried(edits, { files = {}, args = ['check', 'mine'] } = {}) {
  const game = edits.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replace(from, to);
  }, template('game.ts'));
  const own = { ...TEMPLATE, 'mine/game.ts': game };
  const lineOf = (word) => game.split('\n').findIndex((line) => line.includes(word)) + 1;
  return { ...run('undercroft', args, { cwd: folder({ ...own, ...files }) }), lineOf };
}

test('a sound game gets no warning', () => {
  expect(tried([])).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  [
    "a module's variable",
    [withState('let count = 0;'), [MOVE, `${MOVE} world.set(actor, Keeper.pushes, ++count);`]],
  ],
  [
    'a variable that the start resets',
    [
      withState('let count = 0;'),
      [MOVE, `${MOVE} world.set(actor, Keeper.pushes, ++count);`],
      ['  player:', '  start() { count = 0; },\n  player:'],
    ],
  ],
  [
    'a table by world',
    [
      withState('const counts = new WeakMap();'),
      [
        MOVE,
        `${MOVE} counts.set(world, (counts.get(world) ?? 0) + 1); world.set(actor, Keeper.pushes, counts.get(world));`,
      ],
    ],
  ],
])('check finds state in %s', (_, edits) => {
  const { status, stderr } = tried(edits);
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/warning: Keeper\.pushes of keeper \d+ differs after step/),
  ]);
});

test("check finds a plugin's state", () => {
  const code = `let count = 0;
    export default ({ addCommand }) => addCommand({ name: 'sulk', free: true,
      run(world, turn) { if (++count % 7 === 0) turn.roll('1d6'); else if (count > 50) turn.roll('2d6'); } });`;
  const { stderr } = run('undercroft', ['check', '--mod', 'sulk.js'], { cwd: folder({ 'sulk.js': code }) });
  expect(stderr).toMatch(/^sulk\.js:1:1: warning: the number of dice rolled differs/);
});

test.each([
  [
    'Math.random',
    [MOVE, `${MOVE}\nMath.random();`],
    'Math.random',
    'warning: Math.random does not follow the seed',
  ],
  [
    'Math.random at the top of a module',
    ['const Keeper =', 'export const luck = Math.random();\nconst Keeper ='],
    'Math.random',
    'warning: Math.random does not follow the seed',
  ],
  [
    'a type in the legend',
    ["$: 'crate'", "$: 'carte'"],
    'carte',
    'error: the legend\'s "$" is the unknown entity type "carte"; did you mean "crate"?',
  ],
  [
    'a file in content',
    ['pieces.yaml', 'peices.yaml'],
    'peices',
    'error: there is no file "./peices.yaml"; did you mean "./pieces.yaml"?',
  ],
  [
    'a command in arrows',
    ["arrows('move')", "arrows('mvoe')"],
    'mvoe',
    'there is no command "mvoe"; did you mean "move"?',
  ],
  [
    'a name for the player',
    ['player: Keeper', "player: 'keeper'"],
    'player:',
    'error: player is the component',
  ],
  ['a missing collision', ['push, collision, ', ''], 'phases:', 'list collision after movement'],
  ['an option', ['  keys:', '  kyes:'], 'kyes', 'error: defineGame has no option "kyes"'],
  [
    'a colour',
    ["color: 'green'", "color: 'grene'"],
    'grene',
    'warning: the view gives the unknown colour "grene"; did you mean "green"?',
  ],
])('check gives the line of %s', (_, edit, word, message) => {
  const { stderr, lineOf } = tried([edit], { files: { 'mine/levels.xsb': '######\n#@$.*#\n######\n' } });
  expect(stderr).toMatch(new RegExp(`^mine/game\\.ts:${lineOf(word)}:`));
  expect(stderr).toContain(message);
});

test('check gives up on a command that never ends', () => {
  const { status, stderr } = tried([[MOVE, 'for (;;);']]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/the step for "move \w+" has not ended/)]);
}, 60_000);

test('play gives the line of a mistake in the legend too', () => {
  const { stderr, lineOf } = tried([["$: 'crate'", "$: 'carte'"]], { args: ['play', './mine', '--json'] });
  expect(stderr).toMatch(new RegExp(`^mine/game\\.ts:${lineOf('carte')}:`));
});

test.each([
  [
    'dread: { components: { Status: { turns: 2 }, KeepsDistance: {} } }',
    'KeepsDistance does nothing on a status',
  ],
  [
    'totem: { components: { Glyph: { char: "&" }, Solid: {}, On: { touch: { zap: { damage: 1, to: other } } } } }',
    'On.touch does nothing, since totem is Solid',
  ],
])('check warns of %s', (type, message) => {
  const { stderr } = run('undercroft', ['check', 'mod.yaml'], {
    cwd: folder({ 'mod.yaml': `entities:\n  ${type}\n` }),
  });
  expect(stderr).toMatch(new RegExp(`^mod\\.yaml:2:\\d+: warning: ${message}`));
});

test('a recording that differs in a number field says that rounding may be the cause', () => {
  const drifting = (value) => [
    ['pushes: field.int(', 'drift: field.number({ runtime: true }), pushes: field.int('],
    [MOVE, `${MOVE} world.set(actor, Keeper.drift, ${value});`],
  ];
  const { cwd } = tried(drifting('0.3'));
  run('undercroft', ['play', './mine', '--json', '--record', 'run.jsonl'], { cwd, input: 'move right\n' });
  const { stderr } = tried(drifting('0.1 + 0.2'), {
    args: ['replay', join(cwd, 'run.jsonl'), '--verify', '--game', './mine'],
  });
  expect(stderr).toMatch(/Math\.sin.*between Node and browsers, which would show in Keeper\.drift/);
});
