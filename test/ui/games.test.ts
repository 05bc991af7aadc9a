import { describe, expect, it } from 'vitest';
import { classes } from '../../src/games/classes/definition.js';
import { kong } from '../../src/games/kong/definition.js';
import { mania } from '../../src/games/mania/definition.js';
import { openShell } from './support.js';

const SIZES = [
  { columns: 64, rows: 20 },
  { columns: 80, rows: 24 },
  { columns: 160, rows: 50 },
];

describe('Dungeons & Classes', () => {
  it.each(SIZES)('shows the room, the party and the keys at $columns x $rows', async (size) => {
    const screen = await openShell(classes, size);
    await screen.press('1', 'enter', '2', 'enter', '3', 'enter', 'enter', 'n');
    expect(screen.text()).toMatch(/▓{9}[\s\S]*\[Z1\]/);
    expect(screen.text()).toMatch(/Rogue +█+ 11\/11 AV 4/);
    expect(screen.lines().at(-1)).toMatch(/\? help {2}q quit$/);
    await screen.close();
  });

  it('brings no cursor of another room or of the ending back with a hero', async () => {
    const screen = await openShell(classes, { flags: { party: 'W,B,R' } });
    const { shell, host } = screen;
    const cursorIsOnHero = () => expect(screen.text()).toMatch(/\[[WBR]\]/);
    const room = () => shell.scene.board.title;
    const first = room();
    await screen.press('n');
    while (room() === first) shell.press('g');
    await screen.press('tab');
    cursorIsOnHero();
    await screen.press('n');
    while (host.session.game.status === 'playing') shell.press('g');
    await screen.press('tab');
    expect(shell.scene.board.cursor).toBeUndefined();
    await screen.press('u', 'tab');
    cursorIsOnHero();
    await screen.close();
  });
});

describe('Dungeonmania', () => {
  it.each(SIZES)(
    'says what a dungeon is, and examines the nearest thing, at $columns x $rows',
    async (size) => {
      const screen = await openShell(mania, size);
      expect(screen.text()).toMatch(/armoury +Crafting/);
      await screen.press('right', 'enter', 'right', 'x');
      expect(screen.text()).toContain('cellar (hard)');
      expect(screen.text()).toMatch(/Sword ─.*\n.*Damage x2/);
      await screen.close();
    },
  );

  it('runs until it is beside a key, and takes the run back at once', async () => {
    const screen = await openShell(mania);
    await screen.press('enter');
    const start = screen.shell.scene.board.centre;
    await screen.press('\x1b[1;2B');
    await screen.tick();
    expect(screen.shell.scene.board.centre).toEqual({ x: start.x, y: start.y + 2 });
    await screen.press('u');
    expect(screen.shell.scene.board.centre).toEqual(start);
    await screen.close();
  });
});

describe('Donkey Kong', () => {
  it('keeps the score, Pauline and Mario in view on 80 x 24, at a run and paused', async () => {
    const screen = await openShell(kong);
    const whole = /Score: 0.*\n.*Lives: 3 +\$[\s\S]*@/;
    await screen.press('enter');
    const start = screen.find('@');
    await screen.press('left');
    await screen.tick(5);
    expect(screen.find('@')).toEqual({ x: start.x - 5, y: start.y });
    expect(screen.text()).toMatch(whole);
    await screen.press('escape');
    expect(screen.text()).toMatch(whole);
    expect(screen.lines().at(-1)).toContain('PAUSED');
    await screen.press('enter', '?');
    expect([screen.shell.tickMs, screen.text()]).toEqual([undefined, expect.stringContaining('hammer')]);
    await screen.press('escape', 'enter', 'q');
    expect(screen.shell.isDone).toBe(true);
  });
});
