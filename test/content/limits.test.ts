import { describe, expect, test } from 'vitest';
import { compileContent } from '../../src/content/mods/compile.js';
import { Problems } from '../../src/content/problems.js';
import { sourceFile } from '../../src/content/source.js';
import { parseYaml } from '../../src/content/trees/yaml-tree.js';
import { builtInRules } from '../../src/game/rules.js';
import { classes } from '../../src/games/classes/definition.js';
import { readDungeon } from '../../src/games/classes/level/read-dungeon.js';
import { readStory } from '../../src/games/classes/level/story.js';
import { readSteps } from '../../src/games/kong/level/recordings/read-recording.js';
import { mania } from '../../src/games/mania/definition.js';
import { parseJson } from '../../src/games/mania/level/json/parse.js';

const READERS = {
  yaml: parseYaml,
  json: parseJson,
  steps: readSteps,
  mod: (file, problems) =>
    compileContent(classes.schema, { base: classes.builtIn.sources, mods: [file] }, problems),
  dungeon: (file, problems) => readDungeon(file, builtInRules(classes), problems),
  story: (file, problems) => readStory(file, builtInRules(classes), problems),
  map: (file, problems) => mania.level.read([file], builtInRules(mania), problems),
};

function errorsIn(kind, text) {
  const [file, problems] = [sourceFile('file', text), new Problems()];
  READERS[kind](file, problems);
  const errors = problems.report(file).problems.filter(({ severity }) => severity === 'error');
  return errors.map(({ message }) => message);
}

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
const nested = (depth, inner = '') => '['.repeat(depth) + inner + ']'.repeat(depth);
const goals = (depth) => {
  const goal = `${'{"goal":"AND","subgoals":['.repeat(depth - 1)}{"goal":"exit"}${']}'.repeat(depth - 1)}`;
  return `{"entities":[{"type":"player","x":0,"y":0}],"goal-condition":${goal}}`;
};
const chest = (room, thousands) => `${room}:3,3;D:3,1:0;T:1,1:1${',DAGG,1'.repeat(1000 * thousands)}`;
const heirs = (count) =>
  `entities:\n${lines(count + 1, (n) => `  e${n}: { extends: ${n > 0 ? `e${n - 1}` : null} }`)}`;

describe('a limit lets its last value pass, and refuses the next', () => {
  test.each([
    ['yaml', 'limit of 64', 64, (n) => `a: ${nested(n)}`],
    ['yaml', 'limit of 64', 64, (n) => `${'- '.repeat(n)}x`],
    ['yaml', 'limit of 64', 64, (n) => lines(n, (depth) => `${' '.repeat(depth)}a:`)],
    ['yaml', 'limit of 64', 32, (n) => `a: &a ${nested(32)}\nb: ${nested(n, '*a')}`],
    ['yaml', 'limit of 100,000 lines', 100_000, (n) => '\n'.repeat(n)],
    ['yaml', 'limit of 2 MB', 2 * 1024 * 1024, (n) => 'x'.repeat(n)],
    [
      'yaml',
      'limit of 500,000 values',
      500,
      (n) => `a: &a [${Array(999).fill(1)}]\nb: [${Array(n).fill('*a')}]`,
    ],
    [
      'yaml',
      'limit of 500,000 values',
      499,
      (n) => `a: &a ${'x'.repeat(32_000)}\nb: [${Array(n).fill('*a')}]`,
    ],
    ['mod', 'limit of 64 ancestors', 64, heirs],
    ['map', 'limit of 64', 64, goals],
    ['json', 'limit of 500,000 values', 499_999, (n) => `[${'1,'.repeat(n)}]`],
    ['dungeon', 'limit of 100,000 lines', 99_999, (n) => `DUNGEON\n${chest(1, 0)}${'\n'.repeat(n)}`],
    ['dungeon', '10,000 items in one chest', 10, (n) => `DUNGEON\n${chest(1, n)}`],
    [
      'dungeon',
      '100,000 items in a dungeon',
      100,
      (n) => `DUNGEON\n${lines(n, (room) => chest(room + 1, 1))}`,
    ],
    ['story', 'limit of 64 KB', 64 * 1024, (n) => `STORY\n${'N_INTRO:'.padEnd(n, 'x')}`],
  ])('%#: %s, %s', (kind, limit, most, textOf) => {
    expect(errorsIn(kind, textOf(most))).toEqual([]);
    expect(errorsIn(kind, textOf(most + 1))).toEqual([expect.stringContaining(limit)]);
  });
});

describe('a file far past a limit gets one error', () => {
  const hoard = `  e: { components: { Loot: { items: [${Array(1000).fill('{ item: mace }')}] } } }`;

  test.each([
    ['yaml', 'limit of 64', () => `a: ${'['.repeat(100_000)}`],
    ['yaml', 'limit of 64', () => '? '.repeat(100_000)],
    ['yaml', 'limit of 200,000', () => `a: [${'1,'.repeat(1_000_000)}]`],
    [
      'mod',
      'limit of 500,000 values',
      () => `entities:\n${hoard}\n${lines(2000, (n) => `  e${n}: { extends: e }`)}`,
    ],
    ['json', 'limit of 64', () => '{"a":['.repeat(100_000)],
    ['json', 'limit of 64 KB', () => `[${' '.repeat(1_000_000)}]`],
    ['json', '500,000 escapes', () => `"${'\\n'.repeat(600_000)}"`],
    ['dungeon', 'limit of 1 MB', () => `DUNGEON\n${' '.repeat(2_000_000)}`],
    ['dungeon', 'limit of 500,000 values', () => `DUNGEON\n${`1:3,3${';,'.repeat(300_000)}\n`.repeat(2)}`],
    ['steps', '1,000,000 ticks', () => '1\n'.repeat(1_100_000)],
  ])('%#: %s, %s', (kind, limit, textOf) => {
    expect(errorsIn(kind, textOf())).toEqual([expect.stringContaining(limit)]);
  });
});

test.each(['\r', '\r\n', 'x\r\n', '\r\r\n'])('a long file keeps its count of lines with %j', (line) => {
  const plain = sourceFile('file', line).text;
  expect(sourceFile('file', `x${line.repeat(100_000)}`).text).toBe(`x${plain.repeat(100_000)}`);
});

test('any number of problems is counted', () => {
  const [file, problems] = [sourceFile('file', `STORY\n${'?\n'.repeat(20_000)}`), new Problems()];
  READERS.story(file, problems);
  expect([problems.count(file, 'error'), problems.report(file).omitted]).toEqual([20_000, 19_950]);
});
