import { expect, test } from 'vitest';
import { folder, run } from '../../support/programs.js';
import { dungeonOf } from './support.js';

const FILES = {
  'hall.json': dungeonOf('######|#@$.>#|######', { goal: { goal: 'AND', subgoals: ['treasure', 'exit'] } }),
};

function playLines(args, lines, cwd = folder(FILES)) {
  return run('undercroft', ['play', ...args], { cwd, input: lines.map((line) => `${line}\n`).join('') });
}

const statesOf = ({ stdout }) => stdout.trimEnd().split('\n').map(JSON.parse);

test('--json answers every line, and a refusal leaves the state as it was', () => {
  const commands = [
    'move right',
    'use treasure',
    'build bow',
    'move right',
    'undo',
    'move right',
    'move right',
    'wait',
  ];
  const states = statesOf(playLines(['mania', 'hall.json', '--json', '--mode', 'Peaceful'], commands));
  expect(states.map(({ tick, error }) => `${tick} ${error?.kind ?? ''}`.trim())).toEqual([
    ...['0', '1', '1 IllegalArgument', '1 InvalidAction', '2', '1', '2', '3', '3 GameOver'],
  ]);
  expect(states[3].entities).toEqual(states[1].entities);
  expect(states.at(-1)).toMatchObject({
    status: 'won',
    goals: '',
    dungeonId: 'dungeon0',
    dungeonName: 'hall',
  });
});

test('the line prompt shows the scene, and starts other dungeons', () => {
  const { stdout } = playLines(
    ['mania', 'hall.json'],
    ['move right', 'mvoe up', 'legend', 'new', 'new pitt', 'new pit hard'],
  );
  expect(stdout).toContain('Player takes: treasure.');
  expect(stdout).toContain('hall (standard). Tick 1, health 20/20\nInventory: Treasure\nGoals: :exit\n');
  expect(stdout).toContain('!! unknown command "mvoe"; did you mean "move"?');
  expect(stdout).toMatch(/> +Exit/);
  expect(stdout).toContain('Dungeons: hall, cellar, ');
  expect(stdout).toContain('did you mean "pit"?');
  expect(stdout).toContain('pit (hard). Tick 0, health 10/10');
});

test('undo takes back a rewind, and a game that is saved, loaded and recorded replays', () => {
  const cwd = folder();
  const first = statesOf(
    playLines(
      ['mania', 'hourglass', '--json'],
      [...Array(8).fill('move right'), 'rewind 5', 'undo', 'save ./a.json', 'rewind 2'],
      cwd,
    ),
  );
  expect(first[10].entities).toEqual(first[8].entities);
  const second = statesOf(
    playLines(['--load', './a.json', '--json', '--record', 'r.jsonl'], ['rewind 2', 'wait'], cwd),
  );
  expect(second[1]).toEqual(first.at(-1));
  expect(run('undercroft', ['replay', 'r.jsonl'], { cwd }).stdout).toContain(
    'Time runs back from tick 8 to tick 6.',
  );
});

test('a folder of dungeons is a campaign, whatever other JSON it holds', () => {
  const cwd = folder({
    'trip/1-gate.json': dungeonOf('@.'),
    'trip/2-keep.json': dungeonOf('@$'),
    'trip/package.json': '{}',
  });
  const { stdout } = playLines(['./trip'], ['new', 'new 2-keep'], cwd);
  expect(stdout).toMatch(/1-gate \(standard\).*Dungeons: 1-gate, 2-keep, cellar.*2-keep \(standard\)/s);
});

test('a maze comes from the seed', () => {
  const maze = (seed) => statesOf(playLines(['mania', 'maze', '--json', '--seed', seed], []))[0].entities;
  const first = maze('1');
  expect(maze('1')).toEqual(first);
  expect(maze('2')).not.toEqual(first);
});

test('an unknown dungeon or mode gets a suggestion', () => {
  expect(playLines(['mania', 'celar'], [])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"cellar"?'),
  });
  expect(playLines(['mania', '--mode', 'hart'], [])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"hard"?'),
  });
});
