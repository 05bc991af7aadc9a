import { describe, expect, test } from 'vitest';
import { kong } from '../../../src/games/kong/definition.js';
import { readSave, writeSave } from '../../../src/session/save.js';
import { inspect, play, playScreens, screenOf, setupOf } from './support.js';

const CLEAN = ' L\n\n\n @ p x X $ &\n=============\n';
const summary = (problems) => problems.map(({ severity, line, column }) => `${severity} ${line}:${column}`);

describe('terrain', () => {
  test.each(['W', 'Q'])('%s stops Mario and carries him', (char) => {
    const game = play([`@ ${char}`, char.repeat(3)]);
    expect(game.trace('d . .')).toEqual(['1,0', '1,0', '1,0']);
  });

  test('outside the board is solid, so a level needs no border', () => {
    const game = playScreens({ 'dkong_a.screen': `L$W&W${'\n'.repeat(24)} @` });
    expect(game.trace('a . . .')).toEqual(['0,24', '0,24', '0,24', '0,24']);
  });

  test('X is a climber, drawn as %', () => {
    const game = play(['  X', '===']);
    expect(game.places('climber')).toEqual([[2, 0]]);
    expect(game.picture()[0]).toBe('  %');
  });

  test('background does nothing, and is there again once Mario has passed', () => {
    const game = play(['@O*%#  ', '=======']);
    game.trace('d .');
    expect(game.picture()[0]).toBe(' O@%#');
    game.wait(3);
    expect(game.picture()[0]).toBe(' O*%#@');
    expect(game.deaths()).toEqual([]);
  });

  test('the legend is text over the terrain, which stays as it is', () => {
    const game = play(['L @', '====']);
    expect(game.wait(2)).toEqual(['2,0', '2,0']);
    expect(game.picture().slice(1, 3)).toEqual(['Lives: 3', 'Hammer: no']);
  });
});

describe('markers', () => {
  test.each([
    ['@', 'Mario'],
    ['$', 'Pauline'],
    ['&', 'Kong'],
    ['L', 'Legend'],
  ])('a file without %s is invalid, and names %s alone', (marker, name) => {
    const { level, problems } = inspect(CLEAN.replace(marker, ' '));
    expect(level.flaw).toBe(`it has no ${name} ("${marker}")`);
    expect(problems).toMatchObject([{ severity: 'error', message: expect.stringContaining(name) }]);
  });

  test('the first of each counts, row by row, and repeats become spaces', () => {
    const { level, places, problems } = inspect('    @$&Lp\n@$&Lp');
    expect(['mario', 'pauline', 'kong', 'legend', 'hammer'].map((type) => places(type).join(' '))).toEqual([
      '4,0',
      '5,0',
      '6,0',
      '7,0',
      '8,0',
    ]);
    expect(level.scenery.join('').trim()).toBe('');
    expect(summary(problems)).toEqual([1, 2, 3, 4, 5].map((column) => `warning 2:${column}`));
  });

  test('short lines and missing rows are spaces', () => {
    const padded = Array.from({ length: 25 }, (_, y) => (CLEAN.split('\n')[y] ?? '').padEnd(80)).join('\n');
    expect(inspect(CLEAN).level).toEqual(inspect(padded).level);
    expect(inspect(CLEAN).level.scenery).toHaveLength(80 * 25);
    expect(inspect(CLEAN).problems).toEqual([]);
  });

  test('ghosts and climbers appear on anything solid, and on nothing else', () => {
    const { places, problems } = inspect(screenOf(['xxxxx xx XX', '=<>WQ H  =']));
    expect(places('ghost').map(([x]) => x)).toEqual([0, 1, 2, 3, 4]);
    expect(places('climber')).toEqual([[9, 0]]);
    expect(summary(problems)).toEqual(['warning 1:7', 'warning 1:8', 'warning 1:11']);
  });

  test('what lies past the edges is ignored, with a warning for each edge', () => {
    const { level, problems } = inspect(`L&${' '.repeat(78)}@\n${'='.repeat(90)}${'\n'.repeat(24)}  $`);
    expect(level.flaw).toBe('it has no Mario ("@") or Pauline ("$")');
    expect(summary(problems).slice(2)).toEqual(['warning 1:81', 'warning 26:3']);
  });

  test('a legend that is cut off is warned of', () => {
    expect(summary(inspect(`@$&${' '.repeat(70)}L`).problems)).toEqual(['warning 1:74']);
  });
});

describe('files as people save them', () => {
  test.each([
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['a BOM', Buffer.from(`\ufeff${CLEAN}`)],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['no final newline', CLEAN.trimEnd()],
    ['blanks past the edges', `${CLEAN.replaceAll('\n', `${' '.repeat(100)}\n`)}${'\n'.repeat(40)}`],
  ])('%s changes nothing', (_name, content) => {
    expect(inspect(content)).toMatchObject({ level: inspect(CLEAN).level, problems: [] });
  });

  test('one byte is one cell, and a character of several bytes is warned of', () => {
    const utf8 = inspect(Buffer.from('█é@$&L'));
    expect(utf8.places('mario')).toEqual([[5, 0]]);
    expect(utf8.level.scenery.slice(0, 5).join('')).toBe('█  é ');
    expect(utf8.problems).toMatchObject([{ column: 1, message: expect.stringContaining('takes 3 cells') }]);

    const dosArt = inspect(Buffer.from('\xc9\xcd\xbb \xdb\xb0@$&L', 'latin1'));
    expect(dosArt.places('mario')).toEqual([[6, 0]]);

    const latin1 = inspect(Buffer.from('éé@$&L', 'latin1'));
    expect(latin1.places('mario')).toEqual([[2, 0]]);
    expect(latin1.problems).toEqual([]);
  });

  test('a Latin-1 level keeps its cells through a save', () => {
    const { session } = playScreens({ 'dkong_a.screen': Buffer.from('L\n\n\néé@ $W&W\n========', 'latin1') });
    const { game } = readSave(writeSave(session), 'save', kong, session.setup.rules);
    expect(game.level).toEqual(session.game.level);
  });

  test('tabs and control characters are blank cells', () => {
    const { level, places, problems } = inspect('\t\x1b\0@$&L');
    expect(places('mario')).toEqual([[3, 0]]);
    expect(level.scenery.join('').trim()).toBe('');
    expect(summary(problems)).toEqual(['warning 1:1']);
  });

  test('a game needs one valid level', () => {
    expect(() => setupOf({ 'dkong_a.screen': '' })).toThrow(/dkong_a.screen:1:1: error: .* no Mario/);
  });
});
