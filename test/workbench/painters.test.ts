import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import sokoban from '../../examples/sokoban/game.js';
import { InputError } from '../../src/content/problems.js';
import { mapPainter } from '../../src/game/levels/map-painter.js';
import { ROOT, read } from '../support/programs.js';
import { build, DUNGEON, edited, templateFiles } from './support.js';

const at = (x, y) => ({ x, y });

/** `after` gives the text that a change to one sheet of a text leads to. */
function painterFor(path, sample, others = {}, code = {}) {
  const { outline, compiled } = build({ ...others, [path]: sample }, code);
  const format = outline.definition.level;
  const painter = format.painter ?? mapPainter(format.legendOf);
  const sheetsOf = (text) => painter.sheetsOf([{ path, text }], compiled.rules);
  const after = (text, change, index = 0) => edited(text, change(sheetsOf(text)[index]));
  return { sample, sheetsOf, after, brushes: painter.brushesOf(compiled.rules) };
}

const rooms = painterFor('dungeon.txt', DUNGEON);
const json = painterFor('a.json', read(ROOT, 'configs/mania/levels/2-armoury.json'));
const screens = painterFor('dkong_1.screen', read(ROOT, 'configs/kong/levels/dkong_01_pizzeria.screen'));
const maps = painterFor(
  'levels.xsb',
  '; One\n######\n#@ $.#\n#    #\n######\n\n; Two\n#####\n#@$.#\n#####\n',
  templateFiles('sokoban'),
  { game: sokoban },
);

describe('a dungeon file', () => {
  const text = 'DUNGEON\n\n 1 : 5,4; D:4,1:0 ; z:2,4:1;D:1,5:2\n2:3,3;T:1,1:8,NHEP,2;oops;\n';
  const setting = (sheet, cell, index) => sheet.thingsAt(cell)[0].settings[index];

  test.each([
    ['paints an enemy with the next number', 0, (s) => s.paint(at(0, 0), 'Z'), '5:2\n', '5:2;Z:1,1:2\n'],
    ['paints over', 0, (s) => s.paint(at(3, 1), 'G'), 'z:2,4:1', 'G:2,4:1'],
    ['paints the missing door back', 1, (s) => s.paint(at(2, 2), 'D'), 'oops;', 'oops;D:3,3:1;'],
    ['erases', 0, (s) => s.erase(at(3, 1)), 'z:2,4:1;', ''],
    ['moves', 0, (s) => s.move(at(3, 1), at(3, 2)), 'z:2,4', 'z:3,4'],
    ["sets a door's room", 0, (s) => setting(s, at(4, 0), 0).set('0'), '1,5:2', '1,5:0'],
    ['sets a lock', 1, (s) => setting(s, at(0, 0), 0).set('12'), ':8,', ':12,'],
    ['fills a chest', 1, (s) => setting(s, at(0, 0), 1).set([{ id: 'ARRW', count: 5 }]), 'NHEP,2', 'ARRW,5'],
  ])('%s, and changes nothing else', (_, index, change, old, wanted) => {
    expect(rooms.after(text, change, index)).toBe(text.replace(old, wanted));
  });

  test('doors stay in their walls as a room is resized, and nothing is cut off', () => {
    expect(rooms.after(text, (s) => s.size.set({ width: 10, height: 2 }))).toContain(
      ' 1 : 10,2; D:2,1:0 ; z:2,4:1;D:1,10:2\n',
    );
    expect(() => rooms.after(text, (s) => s.size.set({ width: 3, height: 4 }))).toThrow('Zombie at 2,4');
  });

  test.each([DUNGEON, DUNGEON.trimEnd()])('a room comes and goes with its doors', (one) => {
    const two = rooms.after(one, (sheet) => sheet.another().edits);
    expect(build({ 'dungeon.txt': two })).toMatchObject({ findings: [], proposal: {} });
    expect(rooms.sheetsOf(two).map(({ title }) => title)).toEqual(['Room 1', 'Room 2']);
    expect(rooms.after(two, (sheet) => sheet.remove(), 1)).toBe(one);
  });
});

describe("Dungeonmania's JSON", () => {
  const entity = (x, type, more = '') =>
    `\t\t{\n\t\t\t"x": ${x},\n\t\t\t"y": 0,\n\t\t\t"type": "${type}"${more}\n\t\t}`;
  const file = (...entities) => `{\n\t// Mine\n\t"entities": [\n${entities.join(',\n')}\n\t]\n}`;
  const [player, door, plate] = [entity(0, 'player'), entity(1, 'door'), entity(2, 'switch')];
  const text = file(player, door, plate);

  test.each([
    [
      'adds in the style of the file',
      (s) => s.paint(at(2, 0), 'boulder'),
      [player, door, plate, entity(2, 'boulder')],
    ],
    ['replaces', (s) => s.paint(at(1, 0), 'wall'), [player, entity(1, 'wall'), plate]],
    ['moves the only player', (s) => s.paint(at(5, 0), 'player'), [entity(5, 'player'), door, plate]],
    ['erases the first', (s) => s.erase(at(0, 0)), [door, plate]],
    ['erases the last', (s) => s.erase(at(2, 0)), [player, door]],
    [
      'sets a key',
      (s) => s.thingsAt(at(1, 0))[0].settings[0].set('3'),
      [player, entity(1, 'door', ',\n\t\t\t"key": 3'), plate],
    ],
  ])('%s', (_, change, entities) => expect(json.after(text, change)).toBe(file(...entities)));

  test('a comment beside what is erased stays', () => {
    const commented = '{"entities": [{"type":"exit","x":0,"y":0}, // way out\n{"type":"wall","x":1,"y":0}]}';
    expect(json.after(commented, (s) => s.erase(at(1, 0)))).toBe(
      '{"entities": [{"type":"exit","x":0,"y":0} // way out\n]}',
    );
  });
});

describe('a character map', () => {
  test.each([
    ['puts a crate on a goal', (s) => s.move(at(3, 1), at(4, 1)), '#@ $.#', '#@  *#'],
    ['paints a goal under the keeper', (s) => s.paint(at(1, 1), '.'), '#@ $.#', '#+ $.#'],
    ['grows by a row', (s) => s.paint(at(1, 4), '#'), '######\n\n', '######\n #\n\n'],
    ['is removed', (s) => s.remove(), '; One\n######\n#@ $.#\n#    #\n######\n', ''],
  ])('%s', (_, change, old, wanted) =>
    expect(maps.after(maps.sample, change)).toBe(maps.sample.replace(old, wanted)),
  );

  test('is never cut in two', () => {
    expect(() => maps.after('###\n#@#\n#\n#$.\n', (s) => s.erase(at(0, 2)))).toThrow('each row');
  });
});

test("Donkey Kong's rows stay in line around a character of several bytes", () => {
  expect(screens.after('é=H', (s) => s.paint(at(1, 0), 'W'))).toBe(' W=H');
  expect(screens.after('é=@', (s) => s.paint(at(2, 2), '@'))).toBe('é= \n\n  @');
});

test.each(Object.entries({ rooms, json, screens, maps }))(
  'in %s, whatever is painted is then there',
  (_, { sample, after, sheetsOf, brushes }) => {
    const cells = fc.record({ x: fc.nat(4), y: fc.nat(3) });
    const strokes = fc.array(fc.tuple(cells, fc.constantFrom(undefined, ...brushes)), { maxLength: 6 });
    const typesAt = (text, cell) =>
      sheetsOf(text)[0]
        .thingsAt(cell)
        .map(({ name }) => name);
    const paintAll = (list) => {
      let text = sample;
      for (const [cell, brush] of list) {
        const before = typesAt(text, cell);
        try {
          text = after(text, (sheet) => (brush ? sheet.paint(cell, brush.id) : sheet.erase(cell)));
        } catch (error) {
          if (error instanceof InputError) continue;
          throw error;
        }
        if (brush) expect(typesAt(text, cell)).toEqual(expect.arrayContaining(brush.label.split(' on ')));
        else expect(typesAt(text, cell)).toEqual(before.slice(0, -1));
      }
    };
    fc.assert(fc.property(strokes, paintAll), { numRuns: 25 });
  },
);

test.each([
  ['dkong_03_girders.screen', 'dkong_04.screen'],
  ['dkong_10.screen', 'dkong_11.screen'],
  ['dkong_9.screen', 'dkong_9_2.screen'],
  ['dkong_9_2.screen', 'dkong_9_3.screen'],
  ['dkong_tower.screen', 'dkong_tower_2.screen'],
])('the screen after %s is %s', (last, added) => {
  const [sheet] = painterFor(last, screens.sample).sheetsOf(screens.sample);
  expect(sheet.another().path).toBe(added);
});
