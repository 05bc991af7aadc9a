import { describe, expect, onTestFinished, test } from 'vitest';
import { sourceFile } from '../../../src/content/source.js';
import { kong } from '../../../src/games/kong/index.js';
import { startGame } from '../../../src/index.js';
import { Session } from '../../../src/session/session.js';
import { hostOf, openShell } from '../../ui/support.js';
import { screenOf, setupOf } from './support.js';

async function show(options = {}) {
  const terminal = await openShell(kong, options);
  onTestFinished(() => (terminal.state.isRaw ? terminal.close() : undefined));
  return terminal;
}

const filesOf = (...levels) =>
  levels.map((rows, index) => sourceFile(`dkong_${index + 1}.screen`, screenOf(rows)));
const open = (rows) => show({ files: filesOf(rows) });
const marioIn = ({ host }) => {
  const { x, y } = host.session.game.state().entities.find(({ type }) => type === 'mario').position;
  return `${x},${y}`;
};
const LARGE = { columns: 130, rows: 36 };

describe('on 80 x 24', () => {
  test('the menu has the instructions and the levels, and the game shows Mario and the legend', async () => {
    const terminal = await show();
    expect(terminal.text()).toMatch(/Reach Pauline.*01 pizzeria.*02 docks.*03 girders.*Ghost/s);
    await terminal.press('enter', 'left');
    await terminal.tick(2);
    expect(terminal.find('@')).toEqual({ x: 34, y: 22 });
    expect(terminal.text()).toMatch(/Score: 0.*Lives: 3.*Hammer: no/s);
    expect(terminal.lines()[23]).toBe(`Q${'='.repeat(78)}Q`);
  });

  test('? shows the keys and stops the clock, and q quits', async () => {
    const terminal = await open(['@', '=====']);
    await terminal.press('right', '?');
    expect(terminal.text()).toMatch(/Help.*hammer +p, Enter/s);
    expect(terminal.shell.tickMs).toBeUndefined();
    await terminal.press('escape', 'right');
    expect(terminal.shell.tickMs).toBe(75);
    await terminal.press('q');
    expect(terminal.shell.isDone).toBe(true);
  });

  test('Enter swings the hammer, and the foot of the board tells of it', async () => {
    const terminal = await open(['@p', '=====']);
    await terminal.press('right');
    await terminal.tick(1);
    expect(terminal.text()).toContain('Hammer taken.');
    await terminal.press(' ', 'enter');
    await terminal.tick(1);
    expect(terminal.lines()[0]).toBe(' @~~');
  });

  test('a death blinks where it happened, with the tick count stopped', async () => {
    const terminal = await open(['@', '', '', '', '', '', '=']);
    await terminal.press(' ');
    await terminal.tick(5);
    expect(terminal.find('@')).toEqual({ x: 0, y: 5 });
    await terminal.tick(2);
    expect(terminal.find('@')).toBeUndefined();
    await terminal.tick(18);
    expect([terminal.find('@'), terminal.host.session.game.state().tick]).toEqual([{ x: 0, y: 0 }, 5]);
  });

  test('a finished level has a banner, and the last one an ending', async () => {
    const terminal = await open(['@$', '==']);
    await terminal.press('right');
    await terminal.tick(1);
    expect(terminal.text()).toContain('Level complete!');
    await terminal.tick();
    expect(terminal.text()).toMatch(/You win!.*Score +100.*Level +1 of 1/s);
  });
});

describe('a press before a ladder', () => {
  const LADDER = ['', '==========', '     H', '     H', '@    H', '=========='];
  const DOWN = ['@', '==========', '     H', '     H', '=========='];

  async function runAndPress(rows, ticks, ...keys) {
    const terminal = await open(rows);
    await terminal.press('right');
    await terminal.tick(ticks);
    await terminal.press(...keys);
    await terminal.tick(1);
    const next = marioIn(terminal);
    await terminal.tick(8);
    return [next, marioIn(terminal)];
  }

  test.each([2, 3, 4, 5])('up after %i steps towards a ladder at 5 climbs it', async (ticks) => {
    expect((await runAndPress(LADDER, ticks, 'up'))[1]).toBe('5,0');
  });

  test('down waits for a ladder too', async () => {
    expect(await runAndPress(DOWN, 3, 'down')).toEqual(['4,0', '5,3']);
  });

  test.each([
    ['far from it', LADDER, 1, ['up'], '2,3'],
    ['before a gap', LADDER.with(5, '==== ====='), 3, ['up'], '4,3'],
    ['before a ghost', LADDER.with(4, '@    H   x'), 2, ['up'], '3,3'],
    ['when he turns back', LADDER, 3, ['up', 'left'], '2,3'],
  ])('up jumps at once %s', async (_when, rows, ticks, keys, place) => {
    expect((await runAndPress(rows, ticks, ...keys))[0]).toBe(place);
  });

  test('the rules know nothing of it', () => {
    const game = startGame(kong, { level: [screenOf(LADDER)] });
    for (const keys of ['d', '', '', 'w']) game.step(keys);
    expect(game.scene().board.figures.at(-1).at).toEqual({ x: 4, y: 3 });
  });
});

describe('in a large window', () => {
  test('panels and a log stand around the board, and --level counts from 1', async () => {
    const files = filesOf(['@ first', '='], ['@ second', '='], ['@', '=']);
    const terminal = await show({ files, flags: { level: '2' }, ...LARGE });
    expect(terminal.text()).toMatch(/Level +2 of 3.*Legend.*O Barrel.*Log.*Level 2 begins/s);
    expect(terminal.text()).toContain('@ second');
    expect(() => hostOf(kong, { files, flags: { level: '4' } })).toThrow('from 1 to 3');
  });

  test("a mod's status shows in the log, in the panel and over Mario", async () => {
    const mod = `
entities:
  stuck: { components: { Name: { text: Stuck }, Status: { turns: 9, skipsTurn: true } } }
  glue:
    components:
      Name: { text: Glue }
      Glyph: { char: g }
      Marker: { char: g }
      On: { touch: { sticky: { apply: stuck, to: other } } }`;
    const host = hostOf(kong);
    host.resumed = Session.start(
      kong,
      setupOf({ 'dkong_a.screen': screenOf(['', '@g', '====']) }, { mods: [mod] }),
    );
    const terminal = await show({ host, ...LARGE });
    await terminal.press('right');
    await terminal.tick(3);
    const { x, y } = terminal.find('@');
    expect(terminal.lines()[y - 1][x]).toBe('!');
    expect(terminal.text()).toMatch(/Stuck +\d ticks.*Mario gets "Stuck"/s);
  });
});

describe('the scene', () => {
  const start = (rows) => startGame(kong, { level: [screenOf(rows)] });

  test('tiles have their kinds, and Mario his facing', () => {
    const game = start(['=<HWa @', '=========']);
    game.step('a');
    const { tiles, figures, perspective } = game.scene().board;
    const kinds = tiles.slice(0, 6).map((tile) => tile?.kind);
    expect(kinds).toEqual(['platform', 'platform', 'ladder', 'wall', 'decor', undefined]);
    expect([perspective, figures.at(-1)]).toMatchObject(['side', { facing: -1, isActor: true, icon: 'run' }]);
  });

  test('each cell of a blast is a figure of its own', () => {
    const game = start(['', '', '   & W', '======']);
    const blast = () => game.scene().board.figures.filter(({ name }) => name === 'Explosion');
    for (let tick = 0; tick < 5 && blast().length < 2; tick++) game.step('');
    expect(new Set(blast().map(({ entity }) => entity)).size).toBe(5);
  });

  test('its keys make a touch pad, and every legal action is accepted', () => {
    const game = start(['@', '=']);
    expect(game.scene().actions.filter(({ way }) => way)).toHaveLength(5);
    expect(game.actions()).toEqual(expect.arrayContaining(['', 'p', 'dw']));
    expect(game.actions().filter((line) => game.step(line).error)).toEqual([]);
  });
});
