import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import template from '../../examples/sokoban/game.js';
import { Problems } from '../../src/content/problems.js';
import { sourceFile } from '../../src/content/source.js';
import { findMaps } from '../../src/game/levels/map-text.js';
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
  return { maps: sokoban.level.read([file], rules, problems), problems: problems.report(file).problems };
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
    [
      'a comment that is never closed',
      `${SMALL}\nTitle: One\nComment:\nnice\n\n${WIDE}\nTitle: Two\nComment:\nhard\nComment-End:\n`,
    ],
    ['comments directly below', `${SMALL}\n; One\n\n${WIDE}\n; Two\n`],
    ['dashes for floor', `One\n${SMALL}\nTwo\n${WIDE.replace(' ', '-')}\n`],
  ])('is read with %s', (_, text) => {
    expect(outline(text)).toEqual([
      ['One', 5, 3],
      ['Two', 6, 3],
    ]);
  });

  it.each([
    ["2 'Duh!'", "Level 2: 'Duh!'"],
    ['Level 2: The bay', 'Level 2: The bay'],
    ['2 crates', 'Level 2: 2 crates'],
    ['7. Seven', 'Level 2: 7. Seven'],
  ])('heads the title %s with its number only once', (title, heading) => {
    const { maps } = read(`${SMALL}\n\n; ${title}\n${WIDE}`);
    expect(sokoban.level.titleOf(maps, { level: 2 })).toBe(heading);
  });

  it.each(['Game 1', 'Dull', 'Lulu', 'Date night: 2'])('takes "%s" for a title', (title) => {
    expect(outline(`${SMALL}\nSolution 1\nrrUU\n\n${title}\n${WIDE}`)[1][0]).toBe(title);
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

describe('the .sok format', () => {
  const rowsOf = (text) => read(text).maps.map(({ rows }) => rows.map((row) => row.text).join('/'));

  it.each([
    ['7#|#@2-$.#|7#', '#######/#@--$.#/#######'],
    ['7#|#@2-$.#|\n7#', '#######/#@--$.#/#######'],
    ['5#\n#@$.#\n5#', '#####/#@$.#/#####'],
    ['7#|#@2($.)#|2(3#)#', '#######/#@$.$.#/#######'],
    ['#######\n#p-b.B#\n#######', '#######/#@-$.*#/#######'],
    ['5#|#Pb-#|5#', '#####/#+$-#/#####'],
  ])('reads %j', (text, rows) => {
    expect([rowsOf(text), read(text).problems]).toEqual([[rows], []]);
  });

  it('takes a digit in a map with no other run lengths for a slip', () => {
    expect(read('######\n#@2$.#\n######').problems).toMatchObject([{ line: 2, column: 3 }]);
  });

  it.each(['99999999999#|#@$.#', '9999(9999(9999#))|#@$.#', '5000#|#@$.#'])('refuses %s at once', (text) => {
    expect(read(text).problems).toMatchObject([
      { message: expect.stringContaining('larger than the limit') },
    ]);
  });

  it.each([
    ['a note', `One\n${SMALL}\nA gentle start.\n\n${WIDE}`, ['One', '']],
    ['a solution', `One\n${SMALL}\n\nSolution\nR\n\n${WIDE}`, ['One', '']],
    ['bare moves', `One\n${SMALL}\n\nrrUULd\n\n${WIDE}`, ['One', '']],
    ['an author', `One\n${SMALL}\nAuthor: me\n${WIDE}`, ['One', '']],
    ['a solution and a name', `One\n\n${SMALL}\n\nSolution/Moves\nrR\n\nTwo\n\n${WIDE}`, ['One', 'Two']],
    ['no last title', `${SMALL}\nTitle: One\n\n${WIDE}\nTitle: Two\n\n${SMALL}`, ['One', 'Two', '']],
    ['a header', `Title: Set\n\n${SMALL}\nTitle: One\n\n${WIDE}`, ['One', '']],
    ['no blank lines', `${SMALL}\nTitle: One\n${WIDE}`, ['One', '']],
    ['no first title', `${SMALL}\n\nTitle: Two\n${WIDE}`, ['', 'Two']],
  ])('names no level after %s', (_, text, titles) => {
    expect(read(text).maps.map(({ title }) => title)).toEqual(titles);
  });

  it('knows which lines belong to a map', () => {
    const parts = [`; Two\n${WIDE}\nAuthor: me\n`, `; Three\n${SMALL}\n`];
    const text = `; Header\n\n${parts.join('\n')}`;
    expect(read(text).maps.map(({ span }) => text.slice(span.from, span.to))).toEqual(parts);
  });
});

describe('a map of any legend', () => {
  const kindOf = (char) =>
    char === '#' ? 'wall' : ' .'.includes(char) ? 'floor' : '@!~abr'.includes(char) ? 'entity' : 'unknown';
  const find = (text) => findMaps(sourceFile('vaults.map', text.replaceAll('/', '\n')), kindOf);
  const rowsOf = (text) => find(text).map(({ rows }) => rows.map((row) => row.text).join('/'));

  it.each(['!!!!!!/..##../.@..../......', '~~~~~/#####/#.@.#/#####/.....', '####/#..#/####', '.../.../...'])(
    'keeps every row of %s',
    (map) => expect(rowsOf(`Crab/${map}`)).toEqual([map]),
  );

  it('goes on after a comment among its rows', () => {
    expect(rowsOf('####/#@.#/; the hall/#..#/####')).toEqual(['####/#@.#/#..#/####']);
  });

  it.each([
    ['\t', 'a tab'],
    ['\u00a0', 'a no-break space'],
    ['\u2060', 'the invisible character U+2060'],
    ['\u0430', '"\u0430" (U+0430)'],
  ])('names the character %j', (char, name) => {
    expect(read(`######\n#@${char}$.#\n######`).problems).toMatchObject([
      { message: `${name} is not in the legend` },
    ]);
  });

  it('never loses a row to one stray character without saying where', () => {
    const inner = fc.array(fc.string({ unit: fc.constantFrom(...'...#!~ab'), minLength: 5, maxLength: 5 }), {
      minLength: 1,
      maxLength: 4,
    });
    const slip = fc.record({ row: fc.nat(), column: fc.nat(7), char: fc.constantFrom(...'xZ7?,|:"\t') });
    fc.assert(
      fc.property(inner, fc.constantFrom('#', '.'), slip, (middle, edge, { row, column, char }) => {
        const rows = [edge.repeat(5), '..@..', ...middle, edge.repeat(5)].map((text) => edge + text + edge);
        const y = row % rows.length;
        const text = rows.with(y, rows[y].slice(0, column) + char + rows[y].slice(column)).join('/');
        const maps = find(text);
        const isTold = maps[0].warnings.length > 0 || maps[0].rows.some((line) => line.text.includes(char));
        const isWhole = maps[0].rows.map((line) => line.text).join() === rows.join();
        expect([maps.length, isTold || isWhole], text).toEqual([1, true]);
      }),
      { numRuns: 3000 },
    );
  });
});
