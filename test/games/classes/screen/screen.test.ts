import { describe, expect, it, onTestFinished } from 'vitest';
import { IDLE_ZOMBIES, tweak } from '../scenario.js';
import { openScreen } from './open-screen.js';

// The party starts on (2,1), (2,2) and (3,2).
const ARENA = 'DUNGEON\n1:4,3;D:3,1:0;Z:1,2:1;T:3,4:1,NHEP,1;D:1,4:2\n2:3,3;D:3,2:1;L:1,2:1';
const ANSI = { red: 1, green: 2, yellow: 3 };

async function open(options) {
  const screen = await openScreen({ dungeon: ARENA, mods: [IDLE_ZOMBIES], ...options });
  onTestFinished(() => screen.close());
  const cellOf = (text) => {
    const y = screen.lines().findIndex((line) => line.includes(text));
    return screen.cell(screen.lines()[y].indexOf(text), y);
  };
  return { ...screen, cellOf, bottomLine: () => screen.lines().at(-2) };
}

describe('party set-up', () => {
  it("shows each hero's figures and gear, and starts with the chosen ones", async () => {
    const screen = await open();
    expect(screen.text()).toMatch(/\[B\] Barbarian +13 +2 +4 +1/);
    expect(screen.text()).toMatch(/Quarterstaff of Acid +1d10 Acid, ranged shot/);
    await screen.press('down', 'enter', 'Ada', 'enter', 'down', 'enter');
    expect(screen.text()).toMatch(/>B +Ada +█{8} 13\/13 AV 2/);
    expect(screen.text()).toContain('1 action left');
  });

  it('refuses an empty party, a long name and a name twice', async () => {
    const screen = await open();
    await screen.press('up', 'enter');
    expect(screen.text()).toContain('Choose at least one hero');
    await screen.press('down', 'enter', 'Elevenchars', 'enter');
    expect(screen.text()).toContain('at most 10 characters');
    await screen.press('backspace', 'enter', 'enter', 'Elevenchar', 'enter');
    expect(screen.text()).toContain('A name must be unique');
  });
});

describe('the game screen', () => {
  it('lights the fields of an attack, and warns of allies, before it is made', async () => {
    const screen = await open({ party: 'BW' });
    await screen.press('n');
    expect(screen.bottomLine()).toBe('Enter: attack Z1 for 1d12 + STR. Also hits Wizard!');
    expect(
      [screen.cellOf('Z1]'), screen.cellOf('* ['), screen.cellOf('W   ·')].map((cell) => [
        cell.getFgColor(),
        cell.isInverse() > 0,
      ]),
    ).toEqual([
      [ANSI.yellow, true],
      [ANSI.yellow, true],
      [ANSI.red, true],
    ]);
    expect(screen.text()).toContain('15/15');
    await screen.press('enter');
    expect(screen.text()).toMatch(/Barbarian uses Greataxe on \(1,2\)\. \[1d12: \d+\] Zombie 1 loses/);
    expect(screen.text()).toContain('●○ 1 action left');
  });

  it('walks to what is pointed at, loots it, and uses it from the inventory', async () => {
    const screen = await open({ party: 'R' });
    await screen.press('n', 'n');
    expect(screen.bottomLine()).toBe('Enter: step toward Treasure Chest.');
    await screen.press('enter', 'enter', 'enter', 'i');
    expect(screen.text()).toMatch(/NHEP Normal Health Potion +heals 2d4/);
    await screen.press('down', 'down', 'down', 'down', 'enter');
    expect(screen.text()).toContain('consumed "Normal Health Potion"');
  });

  it('takes typed commands, with completion and history', async () => {
    const screen = await open({ party: 'B' });
    await screen.press(':', 'mov', 'tab', 'tab', '1', 'tab');
    expect(screen.bottomLine()).toBe('> move B 1,1');
    await screen.press('enter', ':', 'up');
    expect(screen.text()).toContain('Barbarian moves to (1,1).');
    expect(screen.bottomLine()).toBe('> move B 1,1');
    await screen.press('enter');
    expect(screen.bottomLine()).toContain('out of reach');
  });

  it('saves, undoes and loads', async () => {
    const screen = await open({ party: 'B' });
    const map = () => screen.lines().slice(1, 9).join('\n').replace(/[[\]]/g, ' ');
    const start = map();
    await screen.press('right', 'enter', 's', 'one', 'enter');
    const moved = map();
    await screen.press('u');
    expect(map()).toBe(start);
    await screen.press('l', 'tab', 'enter');
    expect([map(), moved === start]).toEqual([moved, false]);
  });

  it('shows the keys on ?, and scrolls the log', async () => {
    const screen = await open({ party: 'B' });
    await screen.press('?');
    expect(screen.text()).toContain('aim an attack at any field');
    await screen.press('x', ':player B', 'enter', ':help', 'enter');
    expect(screen.text()).not.toContain('A zombie in a rotted habit');
    await screen.press('pageup');
    expect(screen.text()).toContain('A zombie in a rotted habit');
  });

  it('is played to a win, and writes the score', async () => {
    const frail = ['zombie', 'lich'].map((name) => tweak(name, { Health: { max: 1 }, Stats: { armor: 0 } }));
    const screen = await open({ party: 'B', mods: frail });
    await screen.press('n', 'enter', 'n', 'n', 'enter', 'enter', 'enter', 'n', 'enter');
    expect(screen.text()).toContain('Victory');
    await screen.press('w', 'score.txt', 'enter');
    expect(screen.written.get('score.txt')).toContain('  2 rooms completed\n');
  });
});

describe('the terminal', () => {
  it('is written to only where a cell has changed', async () => {
    const screen = await open({ party: 'B' });
    expect((await screen.press('down', 'down')).length).toBeLessThan(400);
    expect(await screen.press('down')).toBe('');
  });

  it('scrolls a large room with the cursor, and follows a resize', async () => {
    const screen = await open({ party: 'B', dungeon: 'DUNGEON\n1:40,30;D:1,1:0;Z:30,40:12' });
    expect(screen.text()).not.toContain('Z12]');
    await screen.press('n');
    expect(screen.text()).toMatch(/30 .*\[ Z12\]/);
    await screen.resize(120, 40);
    expect(screen.lines()[0]).toHaveLength(120);
    await screen.resize(40, 10);
    expect(screen.text()).toContain('too small');
    await screen.resize(64, 20);
    expect(screen.text()).toContain('[ Z12]');
  });

  it('keeps its columns straight with wide characters', async () => {
    const screen = await open({ story: `STORY\nN_ROOM_1:${'地下室の扉が閉まった。'.repeat(9)}` });
    await screen.press('enter', '勇者勇者勇者勇者', 'enter', 'down', 'down', 'enter');
    expect(screen.text()).toContain('勇者勇者');
    for (let y = 0; y < 22; y++) expect(screen.cell(79, y).getChars()).toMatch(/[┐│┘]/);
  });

  it('is never sent a control character of a story or a mod', async () => {
    const mods = [tweak('zombie', { Name: { text: '\x1b[2JZ\x9b' } })];
    const screen = await open({ party: 'B', mods, story: 'STORY\nN_ROOM_1:\x1b]0,pwned\x07' });
    expect(screen.text()).toContain('␛]0,pwned␇');
    expect(screen.text()).toContain('␛[2JZ');
    expect(['\x07', '\x9b', '\x1b]'].filter((code) => screen.state.written.includes(code))).toEqual([]);
  });

  it('has colour, unless it is turned off', async () => {
    expect((await open({ party: 'B' })).cellOf('Z1').getFgColor()).toBe(ANSI.green);
    expect((await open({ party: 'B', usesColor: false })).state.written).not.toMatch(/;(3|9)\dm/);
  });
});
