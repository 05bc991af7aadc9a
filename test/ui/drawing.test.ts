import { describe, expect, it } from 'vitest';
import { FLOOR_TILE, WALL_TILE } from '../../src/game/scene/tiles.js';
import { hintLine } from '../../src/ui/draw/footer.js';
import { overviewLines } from '../../src/ui/draw/overview.js';
import { panelBlocks } from '../../src/ui/draw/rows.js';
import { textOf } from '../../src/ui/draw/spans.js';
import { gaugeText } from '../../src/ui/row-value.js';
import { crypt, walled } from './crypt.js';
import { openShell } from './support.js';

async function shown(definition, options = {}, ...keys) {
  const screen = await openShell(definition, { usesColor: false, ...options });
  await screen.press(...keys);
  const lines = screen.lines();
  await screen.close();
  return lines.join('\n');
}

const field = (width, height) =>
  walled(...Array.from({ length: height }, (_, y) => (y === 0 ? '@r' : '').padEnd(width, '.')));

describe('the viewport', () => {
  it('draws a room larger in a larger window', async () => {
    const wall = async (columns, rows) => (await shown(crypt(field(8, 8)), { columns, rows })).match(/▓+/)[0];
    expect(await wall(64, 20)).toHaveLength(20);
    expect(await wall(100, 30)).toHaveLength(40);
    expect(await wall(160, 50)).toHaveLength(60);
  });

  it('widens its cells for badges, and numbers all but the walls', async () => {
    const board = (_game, _focus, usual) => ({ ...usual, hasRulers: true });
    const figure = (_, { name }) => (name === 'Rat' ? { badge: '12' } : {});
    const text = await shown(crypt(field(4, 12), { view: { board, figure } }));
    expect(text).toMatch(/│ +2 {3}3 {3}4 {3}5 +│/);
    expect(text).toContain(' 2 ▓▓▓▓@   r12 ·   ·   ▓▓▓▓');
  });

  it('tells seen, remembered and unseen cells apart without colour', async () => {
    const tileAt = ({ world }, x, y) =>
      x > 3 ? undefined : { ...(world.grid.isWall(x, y) ? WALL_TILE : FLOOR_TILE), isRemembered: x > 1 };
    expect(await shown(crypt(field(20, 12), { view: { tileAt } }))).toMatch(/▓▓▓▓░░░░ {30}/);
  });

  it('marks the cells that would be hit, and an ally among them', async () => {
    const hits = [1, 2, 3, 4].map((x) => ({ x, y: 1 }));
    const aim = () => ({ label: 'Blast', preview: '4 to 11', warning: 'It hits you.', hits });
    const text = await shown(crypt(field(20, 12), { view: { aim } }), {}, 'x', 'down');
    expect(text).toContain('@!r * * ·');
    expect(text).toContain('Blast: 4 to 11. It hits you.');
  });

  it('lets a figure show through a label', async () => {
    const labels = [{ at: { x: 0, y: 1 }, text: 'Score' }];
    const board = (_game, _focus, usual) => ({ ...usual, perspective: 'side', labels });
    expect(await shown(crypt(field(8, 3), { view: { board } }))).toContain('S@rre');
  });

  it('plays a side view of 80 x 25 on 80 x 24, with nothing over it while it runs', async () => {
    const labels = [{ at: { x: 60, y: 1 }, text: 'Score 7' }];
    const board = (_game, _focus, usual) => ({ ...usual, perspective: 'side', labels });
    const game = crypt(field(78, 23), { view: { board }, realTime: { tickMs: 50, idle: 'move down' } });
    const screen = await openShell(game);
    expect(screen.lines()[0]).toBe('#'.repeat(80));
    expect(screen.find('Score 7')).toEqual({ x: 60, y: 1 });
    expect(screen.lines().at(-1)).toMatch(/READY.*\? help {2}q quit/);
    await screen.press('enter');
    await screen.tick(22);
    expect(screen.lines().slice(-2)).toEqual([`#@${'·'.repeat(77)}#`, '#'.repeat(80)]);
    await screen.close();
  });
});

describe('panels', () => {
  const look = { char: 'B', badge: '1', color: 'red' } as const;
  const rows = [{ text: 'Barbarossa', look, bar: { current: 200, max: 200 }, value: 'AV 12' }];

  it.each([20, 24, 30, 44])('keep the figures and the value at a width of %i', (width) => {
    const line = textOf(panelBlocks({ title: '', rows }, width)[0][0]);
    expect(line).toMatch(/^B1 Ba.* 200\/200 AV 12$/);
    expect(line.length).toBeLessThanOrEqual(width);
  });

  it('give a gauge to a tenth, and never 0 for what is left', () => {
    const figures = [16.4, 0.1 + 0.2, 0.001, 0].map((current) => gaugeText({ current, max: 20 }));
    expect(figures).toEqual(['16.4/20', '0.3/20', '0.1/20', '0/20']);
  });

  it('that do not fit drop their notes, count the rest, and can be read in full', async () => {
    const many = Array.from({ length: 30 }, (_, index) => ({ text: `Item ${index}`, note: 'a note' }));
    const panels = () => [
      { title: 'Pack', rows: many },
      { title: 'Goal', rows: [{ text: 'Get out' }] },
    ];
    const game = crypt(field(4, 4), { view: { panels } });
    const text = await shown(game);
    expect(text).toMatch(/Item 16.*\n.*and 13 more; v shows all.*\n.*Goal.*\n.*Get out/);
    expect(text).not.toContain('a note');
    expect(await shown(game, {}, 'v', 'pagedown', 'pagedown', 'pagedown')).toMatch(/Item 29.*\n.*a note/);
  });

  it('draw places and the ways between them', () => {
    const place = (x, y, label, state) => ({ at: { x, y }, label, state });
    const places = [place(0, 0, '1', 'visited'), place(1, 0, '2', 'here'), place(1, 1, '3', 'unvisited')];
    const lines = overviewLines(
      {
        places,
        links: [
          [0, 1],
          [1, 2],
        ],
      },
      30,
    );
    expect(lines.map(textOf)).toEqual(['[1]─<2>', '     │ ', '    (3)']);
  });
});

it('drops hints from the end, but never the last', () => {
  const hints = ['move', 'look', 'undo', 'help', 'quit'].map((label) => [label[0], label] as const);
  expect(textOf(hintLine(hints, 24, 2)).trim()).toBe('m move  h help  q quit');
});

it('shows control characters in a text, and does not obey them', async () => {
  const panels = () => [{ title: 'A\x1b[2J', rows: [{ text: 'B\x1b[2J', value: '\x07' }] }];
  expect(await shown(crypt(field(4, 4), { view: { panels } }))).toMatch(/A␛\[2J.*\n.*B␛\[2J +␇/);
});
