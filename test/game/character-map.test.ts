import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import template from '../../examples/sokoban/game.js';
import { Problems } from '../../src/content/problems.js';
import { sourceFile } from '../../src/content/source.js';
import { builtInRules } from '../../src/game/rules.js';
import { InputError, startGame } from '../../src/index.js';
import { withOwnFiles } from '../examples/support.js';

const sokoban = withOwnFiles(template, 'sokoban');
const rules = builtInRules(sokoban);
const SMALL = '#####\n#@$.#\n#####';
const WIDE = '######\n#@ $.#\n######';

function read(text) {
  const file = sourceFile('boxes.xsb', text);
  const problems = new Problems();
  return { maps: sokoban.readLevel([file], rules, problems), problems: problems.report(file).problems };
}

const outline = (text) => read(text).maps.map(({ title, area }) => [title, area.width, area.height]);

describe('a collection of maps', () => {
  it.each([
    ['comments before', `; Mine\n\n; One\n${SMALL}\n\n; Two\n${WIDE}\n`],
    [
      'titles after',
      `Title: Mine\nAuthor: me\n\n1\n${SMALL}\nTitle: One\nAuthor: me\n\n2\n${WIDE}\nTitle: Two`,
    ],
    ['titles before', `Title: One\n${SMALL}\nTitle: Two\n${WIDE}\n`],
    [
      'a BOM, CRLF and trailing blanks',
      `\ufeffOne\r\n${SMALL.replaceAll('\n', ' \t\r\n')}\r\nTwo\r\n${WIDE}\r\n`,
    ],
    [
      'banners and rules',
      `########\n# Mine #\n########\n\n*****\n\nOne\n${SMALL}\n-----\n\nTwo\n${WIDE}\n...\n`,
    ],
    ['a map in a comment', `Comment:\n${WIDE}\nComment-End:\nOne\n${SMALL}\nTwo\n${WIDE}\n`],
    ['dashes for floor', `One\n${SMALL}\nTwo\n${WIDE.replace(' ', '-')}\n`],
  ])('is read with %s', (_, text) => {
    expect(outline(text)).toEqual([
      ['One', 5, 3],
      ['Two', 6, 3],
    ]);
  });

  it('takes a heading that starts with # for a note', () => {
    expect(outline(`#1\n${SMALL}\n# Level 2 #\n\n${WIDE}`).map(([, ...size]) => size)).toEqual([
      [5, 3],
      [6, 3],
    ]);
  });

  it('points at a stray character', () => {
    expect(read('#####\n#@$.#\n# z #\n#####').problems).toEqual([
      { severity: 'error', line: 3, column: 3, message: '"z" is not in the legend' },
    ]);
  });

  it('keeps its numbers when one map is flawed, and refuses that one alone', () => {
    const text = `#####\n# $.#\n#####\n\n${WIDE}`;
    expect(read(text).problems).toMatchObject([{ severity: 'warning', line: 1 }]);
    expect(() => startGame(sokoban, { level: [text] })).toThrow(/level 1 cannot be played.*one keeper/);
    expect(startGame(sokoban, { level: [text], options: { level: 2 } }).world.grid.width).toBe(6);
    expect(() => startGame(sokoban, { level: [text], options: { level: 3 } })).toThrow('the last is 2');
  });

  it('shows nothing outside the walls of a ragged map', () => {
    const { board } = startGame(sokoban, { level: ['    ###\n#####.#\n#@ $  #\n#######'] }).scene();
    const row = (y) => board.tiles.slice(7 * y, 7 * y + 7).map((tile) => tile?.char ?? ' ');
    expect([0, 1, 2].map((y) => row(y).join(''))).toEqual(['    ###', '#####·#', '#·····#']);
  });

  it('gives a game or a message for any text', () => {
    const text = fc.string({
      unit: fc.constantFrom(...'####  @$.*+-;x1\n\n\r\t'),
      maxLength: 80,
      size: 'max',
    });
    const outcomeOf = (level) => {
      try {
        return startGame(sokoban, { level: [level] }).status;
      } catch (error) {
        return error instanceof InputError ? 'refused' : error;
      }
    };
    fc.assert(
      fc.property(text, (level) => void expect(['playing', 'refused']).toContain(outcomeOf(level))),
      { numRuns: 500 },
    );
  });
});
