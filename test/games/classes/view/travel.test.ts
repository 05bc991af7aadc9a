import { describe, expect, it } from 'vitest';
import { exampleMod, tweak } from '../scenario.js';
import { open } from './support.js';

const FITTINGS = exampleMod('fittings.yaml');
const NEXT_ROOM = '2:3,3;D:3,2:1;L:1,2:1';
const TRAP = `entities:
  trap: { components: { Name: { text: Trap }, Glyph: { char: P }, On: { touch: { snap: { damage: 5, to: other } } } } }`;

/** A room of 12 x 5 in which the barbarian starts on (2,1). */
const hall = (things, options = {}) =>
  open({ party: 'B', dungeon: `DUNGEON\n1:12,5;D:3,1:0;${things}\n${NEXT_ROOM}`, ...options });

describe('travel', () => {
  it('walks to a far chest and loots it on one Enter, and one undo takes it all back', async () => {
    const screen = await hall('T:2,9:1,NHEP,1;D:5,12:2');
    await screen.press('n');
    expect(screen.bottomLine()).toBe('Enter Loot Treasure Chest: 7 steps, sure to open.');
    await screen.play('enter');
    expect([screen.placeOf('B'), screen.entity('T'), screen.game().actionsTaken]).toEqual([
      '2,8',
      undefined,
      8,
    ]);
    await screen.press('u');
    expect([screen.placeOf('B'), screen.game().actionsTaken]).toEqual(['2,1', 0]);
  });

  it('ends with the step through a far door', async () => {
    const screen = await hall('D:5,12:2');
    await screen.play('n', 'enter');
    expect(screen.game().room.id).toBe(2);
    expect(screen.text()).toMatch(/\[B\]/);
  });

  it('only walks up to a locked door, and says why', async () => {
    const screen = await hall('E:2,6:2', { mods: [FITTINGS] });
    await screen.play('n', 'enter');
    expect(screen.placeOf('B')).toBe('2,5');
    expect(screen.bottomLine()).toContain('Locked; it needs Iron Key.');
  });

  it('goes around a brazier and a trap', async () => {
    const screen = await hall('F:2,5;P:2,9;P:3,9;P:4,9;D:2,12:2', { mods: [FITTINGS, TRAP] });
    await screen.play('n', 'enter');
    expect([screen.game().room.id, screen.entity('B').health.current]).toEqual([2, 13]);
  });

  it('warns if no way is safe, and stops when the hero is hurt', async () => {
    const screen = await hall('F:2,5;F:4,5;D:2,12:2', { mods: [FITTINGS] });
    await screen.press('n');
    expect(screen.bottomLine()).toContain('The way is not safe!');
    await screen.play('enter');
    expect(screen.text()).toContain('You stop: Barbarian is hurt.');
    expect(screen.entity('B').position.x).toBe(3);
  });

  it('stops beside the foe that it is meant for, without striking', async () => {
    const screen = await hall('Z:2,9:1;D:5,12:2');
    await screen.play('n', 'enter');
    expect([screen.placeOf('B'), screen.entity('Z1').health.current]).toEqual(['2,8', 15]);
  });

  it('stops at a key', async () => {
    const screen = await hall('D:2,12:2');
    await screen.press('n', 'enter');
    await screen.tick(2);
    await screen.play('i');
    expect(screen.placeOf('B')).toBe('2,4');
  });

  it('keeps the traveller in view', async () => {
    const screen = await open({ party: 'B', dungeon: `DUNGEON\n1:60,3;D:3,1:0;D:2,60:2\n${NEXT_ROOM}` });
    await screen.press('n', 'enter');
    for (let leg = 0; leg < 5; leg++) {
      await screen.tick(10);
      expect(screen.text()).toMatch(/· +B +/);
    }
  });

  it('goes part of the way in a huge room', async () => {
    const screen = await open({ party: 'B', dungeon: `DUNGEON\n1:150,3;D:3,1:0;D:2,150:2\n${NEXT_ROOM}` });
    await screen.press('n');
    expect(screen.bottomLine()).toBe('Enter Go to room 2: 79 steps, part of the way.');
    await screen.play('enter', 'enter');
    expect(screen.game().room.id).toBe(2);
  });

  it('asks before it takes the way out', async () => {
    const screen = await hall('D:5,12:2');
    await screen.play('down');
    expect(screen.bottomLine()).toContain('This ends the game!');
    await screen.play('enter', 'enter', 'c', 'escape');
    expect(screen.host.session.game.status).toBe('playing');
    await screen.play('c', 'down', 'enter');
    expect(screen.text()).toContain('Flight');
  });
});

describe('a single step', () => {
  it.each(Object.entries({ e: '1,1', r: '1,2', t: '1,3', d: '2,1', f: '2,3', x: '3,1', c: '3,2', v: '3,3' }))(
    'is the key %s',
    async (key, place) => {
      const screen = await open({ party: 'B', dungeon: 'DUNGEON\n1:3,4;D:4,1:0' });
      await screen.press('t', key);
      expect(screen.placeOf('B')).toBe(place);
    },
  );

  it('attacks or loots what is in the way', async () => {
    const screen = await open({ party: 'B', mods: [tweak('zombie', { Health: { max: 1 } })] });
    await screen.press('t', 't');
    expect(screen.entity('B').inventory.map(({ code }) => code)).toContain('DAGG');
  });

  it('only aims an attack that would hit an ally', async () => {
    const screen = await open({ party: 'BW' });
    await screen.press('t');
    expect([screen.game().actionsTaken, screen.text()]).toEqual([
      0,
      expect.stringContaining('Also hits Wizard!'),
    ]);
  });
});
