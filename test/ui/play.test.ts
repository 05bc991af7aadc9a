import { afterEach, describe, expect, it } from 'vitest';
import { crypt, placeOf, walled } from './crypt.js';
import { hostOf, openShell } from './support.js';

let screen = undefined as unknown as Awaited<ReturnType<typeof openShell>>;
const open = async (definition, options = {}) => {
  screen = await openShell(definition, options);
};
afterEach(() => screen.close());

const ROOM = walled('@..r', '....', '...>');
/** The first rat while it lives, and then the second, the remains of the first and the fire. */
const targets = ({ world }) => (world.grid.isFree(2, 1) ? [4, 2, 6] : [2, 4, 6]).map((x) => ({ x, y: 1 }));
const paste = (text) => `\x1b[200~${text}\x1b[201~`;

describe('keys', () => {
  it('move, are refused with a reason, and are undone', async () => {
    await open(crypt(ROOM));
    await screen.press('right', 'up');
    expect(screen.text()).toContain('A wall is in the way.');
    expect(placeOf(screen)).toEqual({ x: 2, y: 1 });
    await screen.press('u');
    expect(placeOf(screen)).toEqual({ x: 1, y: 1 });
  });

  it('are never taken from a paste, which only a prompt gets', async () => {
    await open(crypt(ROOM));
    await screen.press(paste('66q'));
    expect([placeOf(screen), screen.shell.isDone]).toEqual([{ x: 1, y: 1 }, false]);
    await screen.press(':', paste('move down\n'));
    expect(screen.text()).toContain('> move down');
  });

  it('examine what the cursor is on, and then go back to moving', async () => {
    await open(crypt(walled('@..^')));
    await screen.press('x');
    expect(screen.text()).toContain('[^]');
    expect(screen.text()).toContain('Does 3 damage');
    await screen.press('escape', 'right');
    expect(placeOf(screen).x).toBe(2);
    expect(screen.text()).not.toContain('Does 3 damage');
  });

  it('go from the remains of a foe to the next foe first', async () => {
    await open(crypt(walled('@r.r.^'), { keys: { k: 'move right' }, view: { targets } }));
    await screen.press('n', 'k', 'k', 'n');
    expect(screen.shell.scene.board.cursor).toEqual({ x: 4, y: 1 });
  });

  it('are all in the help, which scrolls to the commands', async () => {
    await open(crypt(ROOM), { columns: 64, rows: 20 });
    await screen.press('?');
    expect(screen.text()).toMatch(/move +↑↓←→, 8246/);
    await screen.press('pagedown', 'pagedown');
    expect(screen.text()).toContain('move DIRECTION');
  });
});

describe('travel', () => {
  it('shows its route, goes round a hazard, and is taken back by one undo', async () => {
    await open(crypt(walled('@.^..', '.....')));
    await screen.press('x', 'right', 'right');
    expect(screen.text()).toContain('Walk there: 6 steps');
    expect(screen.text().match(/•/g)).toHaveLength(6);
    await screen.press('enter');
    await screen.tick();
    expect(placeOf(screen)).toEqual({ x: 5, y: 1 });
    expect(screen.text()).toContain('20/20');
    await screen.press('down', 'u');
    expect(placeOf(screen)).toEqual({ x: 5, y: 1 });
    await screen.press('u');
    expect(placeOf(screen)).toEqual({ x: 1, y: 1 });
  });

  it.each([
    ['harm', ['@^.....>'], ['x', 'x'], 2, 'Hero is hurt'],
    ['a foe', ['@......>', '.....r..'], ['x', 'x'], 4, 'Rat is near'],
  ])('stops at %s', async (_, rows, keys, x, reason) => {
    await open(crypt(walled(...rows)));
    await screen.press(...keys, 'enter');
    await screen.tick();
    expect(placeOf(screen).x).toBe(x);
    expect(screen.text()).toContain(`You stop: ${reason}.`);
  });

  it('that explores goes on from route to route, until a find or the end', async () => {
    const xOf = ({ world, player }) => world.positionOf(player).x;
    const actions = (game) => {
      const legs = [{ command: 'move right', to: { x: xOf(game) + 1, y: 1 } }];
      const intent = xOf(game) < 7 ? { kind: 'travel', legs, explores: true } : undefined;
      return [{ label: 'explore', keys: ['e'], intent, warning: 'All is explored.' }];
    };
    const board = (game, _focus, usual) => ({
      ...usual,
      figures: usual.figures.filter(({ at }) => at.x <= xOf(game) + 4),
    });
    await open(crypt(walled('@......>'), { view: { actions, board } }));
    for (const [x, reason] of [
      [4, 'Stairs comes into view'],
      [7, 'All is explored'],
    ]) {
      await screen.press('e');
      await screen.tick();
      expect([placeOf(screen).x, screen.text()]).toEqual([
        x,
        expect.stringContaining(`You stop: ${reason}.`),
      ]);
    }
    await screen.press('u');
    expect(placeOf(screen).x).toBe(4);
  });

  it('points at a target beyond the part of a huge map that is in the scene', async () => {
    await open(crypt(walled(`@${'.'.repeat(240)}>`), { view: { targets: () => [{ x: 242, y: 1 }] } }));
    await screen.press('x');
    expect(screen.text()).toContain('[>]');
  });

  it('logs the quiet line of its last step alone', async () => {
    const log = ({ world, player }) => [{ text: `At ${world.positionOf(player).x}`, tone: 'dim' }];
    await open(crypt(walled('@...>.'), { view: { log } }));
    await screen.press('x', 'left', 'enter');
    await screen.tick();
    expect(screen.text().match(/At \d/g)).toEqual(['At 1', 'At 4']);
  });

  it('goes all the way to a foe that it was sent to', async () => {
    await open(crypt(walled('@.....r')));
    await screen.press('x', 'left', 'enter');
    await screen.tick();
    expect(placeOf(screen).x).toBe(6);
  });

  it('keeps the traveller in view, and stops at a key that does nothing else', async () => {
    await open(crypt(walled(`@${'.'.repeat(90)}>`)));
    await screen.press('x');
    expect(screen.text()).not.toContain('@ •');
    await screen.press('enter');
    await screen.tick(44);
    expect(screen.text()).toMatch(/←.*· @ ·.*→/);
    await screen.press('q');
    await screen.tick();
    expect([placeOf(screen).x, screen.shell.isDone]).toEqual([46, false]);
  });
});

describe('the command line', () => {
  it('completes, runs and recalls', async () => {
    await open(crypt(ROOM));
    await screen.press(':', 'mo', 'tab', 'ri', 'tab', 'enter', ':', 'up', 'enter');
    expect(placeOf(screen).x).toBe(3);
  });

  it('suggests a command of the session for a slip', async () => {
    await open(crypt(ROOM));
    await screen.press(':', 'sav x', 'enter');
    expect(screen.text()).toContain('did you mean "save"?');
  });

  it('saves and loads', async () => {
    await open(crypt(ROOM));
    await screen.press('right', 's', 'Mine', 'enter', 'down', 'l', 'tab', 'enter');
    expect(screen.text()).toContain('Loaded Mine.');
    expect(placeOf(screen)).toEqual({ x: 2, y: 1 });
  });

  it('knows an action by its label', async () => {
    const panel = { title: 'Legend', rows: [{ text: 'r is a rat' }] };
    await open(
      crypt(ROOM, { view: { actions: () => [{ label: 'legend', intent: { kind: 'open', panel } }] } }),
    );
    await screen.press(':', 'leg', 'tab', 'enter');
    expect(screen.text()).toContain('r is a rat');
  });
});

describe('a menu', () => {
  const row = (text, intent) => ({
    text,
    action: { label: text, intent, warning: intent ? '' : 'Too heavy.' },
  });
  const rows = [
    row('Lift', undefined),
    row('East', { kind: 'command', command: 'move right' }),
    ...Array.from({ length: 40 }, (_, index) =>
      row(`South ${index}`, { kind: 'command', command: 'move down' }),
    ),
  ];
  const actions = () => [
    { label: 'menu', keys: ['m'], intent: { kind: 'open', panel: { title: 'Do', rows } } },
  ];

  it('takes digits, and says why a row cannot be chosen', async () => {
    await open(crypt(ROOM, { view: { actions } }));
    await screen.press('m', '1');
    expect(screen.text()).toContain('Too heavy.');
    await screen.press('2');
    expect(placeOf(screen)).toEqual({ x: 2, y: 1 });
  });

  it('scrolls to the selected row', async () => {
    await open(crypt(ROOM, { view: { actions } }));
    await screen.press('m', 'up', 'up');
    expect(screen.text()).toMatch(/> +South 39/);
    await screen.press('enter');
    expect(placeOf(screen)).toEqual({ x: 1, y: 2 });
  });
});

describe('an ending', () => {
  const view = {
    ending: (_, usual) => ({ ...usual, rows: [{ text: 'Score', value: '12' }] }),
    actions: () => [
      { label: 'write', keys: ['w'], intent: { kind: 'write', name: 'score.txt', text: '12' } },
    ],
  };

  it('shows its rows, leaves them behind, and leads to a new game', async () => {
    await open(crypt(walled('@>'), { view }));
    await screen.press('right');
    expect(screen.text()).toMatch(/You win!.*\n.*Score +12/);
    expect(screen.shell.farewell()).toBe('12');
    await screen.press('n', 'enter');
    expect([screen.host.session.game.status, screen.shell.farewell()]).toEqual(['playing', '']);
  });

  it('that offers no text leaves its title behind', async () => {
    await open(crypt(walled('@>')));
    await screen.press('right');
    expect(screen.text()).toMatch(/│ +You win! +│/);
    await screen.press('q');
    expect(screen.shell.farewell()).toBe('You win!\n');
  });

  it('asks again for a file that cannot be written', async () => {
    await open(crypt(walled('@>'), { view }));
    await screen.press('right', 'w', 'locked', 'enter');
    expect(screen.text()).toContain('cannot be written');
    await screen.press('\x15', 'enter');
    expect(screen.host.written).toEqual({ 'score.txt': '12' });
  });
});

describe('real time', () => {
  const realTime = { tickMs: 100, idle: 'move right' };
  const TRACK = walled(`@${'.'.repeat(20)}`, '.'.repeat(21));

  it('waits for the first key, and stands still under a pop-up and after it', async () => {
    await open(crypt(TRACK, { realTime }));
    expect([screen.shell.tickMs, screen.lines().at(-2)]).toEqual([
      undefined,
      expect.stringContaining('READY'),
    ]);
    await screen.press('down');
    await screen.tick(3);
    expect(placeOf(screen)).toEqual({ x: 3, y: 2 });
    await screen.press('?');
    expect(screen.shell.tickMs).toBeUndefined();
    await screen.press('escape');
    expect([screen.shell.tickMs, screen.lines().at(-2)]).toEqual([
      undefined,
      expect.stringContaining('PAUSED'),
    ]);
    await screen.press('enter');
    expect(screen.shell.tickMs).toBe(100);
    await screen.press('q');
    expect(screen.shell.isDone).toBe(true);
  });

  it('holds a scene with its banner and its blinking, and then goes on', async () => {
    const hold = ({ player }, events) =>
      events.length > 0 ? { milliseconds: 400, banner: 'Ouch', blinks: player } : undefined;
    await open(crypt(walled('@^....'), { realTime, view: { hold, panels: () => [] } }));
    await screen.press('enter');
    await screen.tick(1);
    expect(screen.text()).toMatch(/Ouch/);
    expect(screen.text()).toContain('@');
    await screen.tick(2);
    expect(screen.text()).not.toContain('@');
    await screen.tick(3);
    expect(screen.text()).not.toContain('Ouch');
    expect(placeOf(screen).x).toBe(3);
  });
});

it('shows what went wrong in the background', async () => {
  const game = crypt(ROOM);
  const host = hostOf(game);
  host.notices.push('The disk is full.');
  await open(game, { host });
  expect(screen.text()).toContain('The disk is full.');
});
