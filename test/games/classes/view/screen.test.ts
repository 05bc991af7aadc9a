import { describe, expect, it } from 'vitest';
import { tweak } from '../scenario.js';
import { LARGE, open } from './support.js';

const ANSI = { red: 1, green: 2, yellow: 3 };

describe('party set-up', () => {
  it("shows each hero's figures and gear, and starts with the chosen ones", async () => {
    const screen = await open();
    expect(screen.text()).toMatch(/B Barbarian +Health 13, armor 2, STR 4, VIT 1/);
    expect(screen.text()).toMatch(/Quarterstaff of Acid +1d10 Acid, ranged shot/);
    await screen.press('down', 'enter', 'Ada', 'enter', 'down', 'enter');
    expect(screen.text()).toMatch(/>B +Ada +█+ 13\/13 AV 2/);
    expect(screen.text()).toContain('1 action left');
  });

  it('refuses an empty party, a long name and a name twice', async () => {
    const screen = await open();
    await screen.press('up', 'enter');
    expect(screen.text()).toContain('at least one');
    await screen.press('down', 'enter', 'Elevenchars', 'enter');
    expect(screen.text()).toContain('at most 10 characters');
    await screen.press('backspace', 'enter', 'enter', 'Elevenchar', 'enter');
    expect(screen.text()).toContain('That name is taken.');
  });

  it('offers no more heroes than the smallest room holds', async () => {
    const screen = await open({ dungeon: 'DUNGEON\n1:3,1;D:1,1:0' });
    expect(screen.text()).toContain('1 to 2 heroes');
  });
});

describe('the game screen', () => {
  it('lights the cells of an attack, and warns of allies, before it is made', async () => {
    const screen = await open({ party: 'BW' });
    await screen.press('n');
    expect(screen.text()).toMatch(
      /Enter Attack Zombie 1: 4 to 15, 8% to kill. Also hits Wizard! \(\d+ to \d+, \d+% to\s+kill\)/,
    );
    const styles = ['Z1]', '*', 'W!']
      .map(screen.cellOf)
      .map((cell) => [cell.getFgColor(), cell.isInverse() > 0]);
    expect(styles).toEqual([
      [ANSI.yellow, true],
      [ANSI.yellow, true],
      [ANSI.red, true],
    ]);
    expect(screen.text()).toContain('15/15');
    await screen.press('enter');
    expect(screen.text()).toContain("Barbarian's Greataxe deals");
    expect(screen.text()).toContain('●○ 1 action left');
  });

  it('chooses a hero by Tab or by number, and attacks any field after a', async () => {
    const screen = await open({ party: 'WBR' });
    await screen.press('tab');
    expect(screen.text()).toMatch(/>B Barbarian/);
    await screen.press('3', 'right', 'a');
    expect(screen.bottomLine()).toBe('Enter Attack 3,3, where no foe is hit.');
    await screen.press('escape', 'right');
    expect(screen.bottomLine()).toBe('Enter Walk to 3,3.');
  });

  it('uses what has been looted from the inventory', async () => {
    const screen = await open({ party: 'R' });
    // The zombie is near, so the walk to the chest stops after each step.
    await screen.play('n', 'n', 'enter', 'enter', 'enter', 'i');
    expect(screen.text()).toMatch(/Normal Health Potion +heals 2 to 8.*\n.*NHEP: heals 2d4/);
    expect(screen.text()).toMatch(/Rapier \(equipped\) +deals 4 to 11/);
    expect(screen.text()).toMatch(/Leather Armor \(equipped\) +AV 4/);
    await screen.press('down', 'down', 'down', 'enter');
    expect(screen.entity('R').inventory.map(({ code }) => code)).toEqual(['ARRW', 'DAGG', 'SBOW']);
  });

  it('takes typed commands, with completion and history', async () => {
    const screen = await open({ party: 'B' });
    await screen.press(':', 'mov', 'tab', 'tab', '1', 'tab');
    expect(screen.bottomLine()).toBe('> move B 1,1');
    await screen.press('enter', ':', 'up');
    expect(screen.text()).toContain('Barbarian moves to 1,1.');
    expect(screen.bottomLine()).toBe('> move B 1,1');
    await screen.press('enter');
    expect(screen.bottomLine()).toContain('out of reach');
  });

  it.each([
    ['player B', /Max Health: +13/],
    ['inventory B', /Equipped Weapon: \[GAXE\] Greataxe/],
    ['positions', /Zombie 1 \[Z1\] on \(1,2\)/],
    ['map', /Room 1 leads outside and to room 2\./],
    ['story', /This room has no story\./],
    ['item dagg', /\[DAGG\] Dagger: 1d4 \+ VIT Physical, melee hit/],
  ])('answers %s in the log', async (command, answer) => {
    const screen = await open({ party: 'B', ...LARGE });
    await screen.press(`:${command}`, 'enter');
    expect(screen.text()).toMatch(answer);
    expect(screen.game().actionsTaken).toBe(0);
  });

  it('saves, undoes and loads', async () => {
    const screen = await open({ party: 'B' });
    await screen.press('right', 'enter', 's', 'one', 'enter', 'u');
    expect(screen.placeOf('B')).toBe('2,1');
    await screen.press('l', 'tab', 'enter');
    expect(screen.placeOf('B')).toBe('2,2');
  });

  it('shows the keys on ?', async () => {
    const screen = await open({ party: 'B' });
    await screen.press('?');
    expect(screen.text()).toMatch(/attack any field +a/);
  });

  it('is played to a win, and writes the score', async () => {
    const frail = ['zombie', 'lich'].map((name) => tweak(name, { Health: { max: 1 }, Stats: { armor: 0 } }));
    const screen = await open({ party: 'B', mods: frail });
    await screen.play('n', 'enter', 'n', 'n', 'enter', 'n', 'enter');
    expect(screen.text()).toContain('Victory');
    expect(screen.text()).toMatch(/Barbarian +survived/);
    expect(screen.text()).toMatch(/Rooms completed +2/);
    await screen.press('w', 'enter');
    expect(screen.host.written['score.txt']).toContain('  2 rooms completed\n');
  });
});

describe('looks', () => {
  const wallRows = (screen) => screen.lines().filter((line) => line.includes('▓'));

  it('puts a wall around the room, with a gap at each door', async () => {
    const screen = await open({ party: 'B' });
    expect(screen.text()).toMatch(/1 ▓+ .*╬2 +│/);
    expect(screen.text()).toMatch(/2 ▓+\[B\].*▓+ +│/);
    expect(screen.text()).toMatch(/3 +╬0 .*▓+ +│/);
    expect(screen.text()).toMatch(/│ +1 +2 +3 +4 +│/);
  });

  it('shows a door as open once the last enemy has fallen', async () => {
    const screen = await open({ party: 'B', mods: [tweak('zombie', { Health: { max: 1 } })] });
    await screen.press('t');
    expect(screen.text()).toContain('∩2');
  });

  it('draws the room larger in a large window', async () => {
    const screen = await open({ party: 'B' });
    const small = wallRows(screen).length;
    await screen.resize(160, 50);
    expect(wallRows(screen).length).toBeGreaterThan(small);
  });

  it('maps the rooms visited and their doors, and no further', async () => {
    const dungeon =
      'DUNGEON\n1:3,3;D:2,1:0;D:2,3:2\n2:3,3;D:2,1:1;D:2,3:3\n3:3,3;D:2,1:2;D:2,3:4\n4:3,3;D:2,1:3';
    const screen = await open({ party: 'B', dungeon });
    expect(screen.text()).toMatch(/<1>─\(2\) +│/);
    await screen.play('n', 'enter');
    expect(screen.text()).toMatch(/\[1\]─<2>─\(3\) +│/);
  });

  it('keeps armour in the panel however long the figures are', async () => {
    const mods = [tweak('barbarian', { Health: { max: 200 } }), tweak('zombie', { Health: { max: 20000 } })];
    const screen = await open({ party: 'B', mods });
    expect(screen.text()).toMatch(/200\/200 +AV 2/);
    expect(screen.text()).toMatch(/20000\/20000 +AV 1/);
  });
});

describe('the terminal', () => {
  it('scrolls a large room with the cursor, and follows a resize', async () => {
    const screen = await open({ party: 'B', dungeon: 'DUNGEON\n1:40,30;D:1,1:0;Z:30,40:12' });
    expect(screen.text()).not.toContain('Z12]');
    await screen.press('n');
    expect(screen.text()).toMatch(/30 .*\[Z12\]/);
    await screen.resize(120, 40);
    expect(screen.lines()[0]).toHaveLength(120);
    await screen.resize(30, 8);
    expect(screen.text()).toContain('too small');
    await screen.resize(64, 20);
    expect(screen.text()).toContain('[Z12]');
  });

  it('keeps its columns straight with wide characters', async () => {
    const screen = await open({ story: `STORY\nN_ROOM_1:${'地下室の扉が閉まった。'.repeat(9)}` });
    await screen.press('enter', '勇者勇者勇者勇者', 'enter', 'down', 'down', 'enter');
    expect(screen.text()).toContain('勇者勇者');
    for (let y = 0; y < 22; y++) expect(screen.cell(79, y).getChars()).toMatch(/[┐│┤┘]/);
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
