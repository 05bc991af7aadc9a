import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evaluateFormula, formulaMistake } from '../../src/content/formula.js';
import { compileContent } from '../../src/content/mods/compile.js';
import { InputError, Problems } from '../../src/content/problems.js';
import { sourceFile } from '../../src/content/source.js';
import { builtInRules } from '../../src/game/rules.js';
import { classes } from '../../src/games/classes/definition.js';
import { newGame } from '../../src/games/classes/index.js';
import { kong } from '../../src/games/kong/definition.js';
import { readResult, readSteps } from '../../src/games/kong/level/recordings/read-recording.js';
import { mania } from '../../src/games/mania/definition.js';
import { decodeFile } from '../../src/node/decode.js';
import { Replay } from '../../src/session/replay.js';
import { inspect, playScreens, shippedLevels } from '../games/kong/support.js';
import { mutationsOf } from '../support/mutations.js';
import { ROOT, read } from '../support/programs.js';

// Dungeons, stories, maps and saves are mutated beside their other tests.

const forMutations = (text, numRuns, check) => fc.assert(fc.property(mutationsOf(text), check), { numRuns });

function expectResultOrLocatedError(reader, text) {
  const [file, found] = [sourceFile('file', text), new Problems()];
  expect(reader(file, found) === undefined).toBe(found.errorCount > 0);
  const lines = file.text.split('\n');
  for (const { line, column } of found.report(file).problems) {
    expect(column).toBeLessThanOrEqual(lines[line - 1].length + 1);
  }
  expect(found.format()).not.toContain('\x1b');
}

const CLEVER_MOD = `entities:
  &name tough: { abstract: true, components: &parts { Health: { max: &n 30 } } }
  ogre:
    extends: [zombie, *name]
    components:
      <<: [*parts]
      Glyph: { char: "O" }
      Stats: { armor: *n }
story:
  N_ENEMY_O: >-
    The floor shakes.;
`;

describe('a mutated file gives a result or a located problem, and nothing else', () => {
  test.each([
    ['with anchors and several parents', classes, CLEVER_MOD],
    [
      'for Dungeonmania',
      mania,
      'entities: { spider: { components: { Health: { max: 9 } } } }\nwaves: { hydras: null }',
    ],
    [
      'for Donkey Kong',
      kong,
      'entities: { ghost: { components: { Patrol: { turnPercent: 0 } } } }\ntiles: { "=": null }',
    ],
  ])('a mod %s', (_, { schema, builtIn }, mod) => {
    const compile = (file, found) => compileContent(schema, { base: builtIn.sources, mods: [file] }, found);
    expect(compile(sourceFile('file', mod), new Problems())).toBeDefined();
    forMutations(mod, 50, (text) => expectResultOrLocatedError(compile, text));
  });

  test('any YAML', () => {
    const schema = { game: 'none', components: [], sections: {} };
    const compile = (file, found) => compileContent(schema, { base: [file], mods: [] }, found);
    forMutations(CLEVER_MOD, 600, (text) => expectResultOrLocatedError(compile, text));
  });

  test.each([
    ['steps', readSteps],
    ['result', readResult],
  ])('a .%s file', (ending, reader) => {
    const clean = read(ROOT, `test/fixtures/kong/dkong_02_docks.${ending}`);
    forMutations(clean, 500, (text) => expectResultOrLocatedError(reader, text));
  });

  test('a screen, which if accepted can be played', () => {
    forMutations(Object.values(shippedLevels())[0], 100, (text) => {
      const { level, problems } = inspect(text);
      expect('flaw' in level).toBe(problems.some(({ severity }) => severity === 'error'));
      if (!('flaw' in level)) playScreens({ 'dkong_a.screen': text }).trace('d . w . a');
    });
  });

  test('a recording', () => {
    const replay = (text) => {
      const played = new Replay(text, 'file', mania, builtInRules(mania));
      while (played.advance());
      return played.stepCount;
    };
    const [header, ...steps] = read(ROOT, 'test/fixtures/v1/mania-recording.jsonl').trimEnd().split('\n');
    expect(replay([header, ...steps].join('\n'))).toBeGreaterThan(5);
    forMutations(steps.join('\n'), 40, (text) => {
      try {
        replay(`${header}\n${text}`);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^file:\d+/);
      }
    });
  });

  test('any bytes', () => {
    const mark = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf], [0, 0, 0xfe, 0xff]);
    const property = fc.property(mark, fc.uint8Array({ maxLength: 60 }), (start, rest) => {
      try {
        expect(decodeFile('file', Buffer.from([...start, ...rest])).text).not.toContain('\r');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^file:1:1: error: .*save it as UTF-8/);
      }
    });
    fc.assert(property, { numRuns: 300 });
  });
});

test('a mutated formula has a mistake or a whole value', () => {
  const scope = { variable: () => 3, roll: (count) => count };
  forMutations('max(2d6 + STR, 4) * -(3 - d8) / 2', 1000, (text) => {
    if (!formulaMistake(text, ['STR'], true))
      expect(Number.isInteger(evaluateFormula(text, scope))).toBe(true);
  });
});

test('a mutated command acts, or changes nothing', () => {
  forMutations('move B 2,2', 200, (text) => {
    const game = newGame({ dungeon: 'DUNGEON\n1:3,3;D:3,1:0;', party: ['B'], seed: 1 });
    const before = game.hash();
    expect(game.step(text).acted).toBe(game.hash() !== before);
  });
});
