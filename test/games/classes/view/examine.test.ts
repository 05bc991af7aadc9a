import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../../../src/game/scene/render.js';
import { classes } from '../../../../src/games/classes/definition.js';
import { tweak } from '../scenario.js';
import { LARGE, open } from './support.js';

const roomWith = (things) => `DUNGEON\n1:4,3;D:3,1:0;${things}`;

const AILMENTS = `entities:
  poison: { components: { Name: { text: Poison }, Status: { turns: 3 }, On: { turn: { burn: { damage: 2 } } } } }
  stun: { components: { Name: { text: Stun }, Status: { turns: 2, skipsTurn: true } } }
  greataxe: { components: { On: { hit: { venom: { apply: poison, to: other } } } } }
  zombie: { components: { On: { hurt: { shock: { apply: stun, to: other } } } } }`;

const MIMIC = `entities:
  mimic:
    extends: treasure_chest
    components:
      Name: { text: Mimic }
      Glyph: { color: red, icon: mimic-chest }
      Marker: { char: M }
      Health: { max: 9 }
      On: { touch: { wake: { become: zombie } } }`;

describe('the preview of an attack', () => {
  it('agrees with what each face of the die then does, after resistance and armour', async () => {
    const mods = [
      tweak('zombie', { Health: { max: 6 }, Stats: { armor: 2 }, Resistance: { to: ['physical'] } }),
    ];
    const screen = await open({ party: 'B', mods });
    await screen.press('n');
    expect(screen.bottomLine()).toBe('Enter Attack Zombie 1: 0 to 6, 8% to kill.');
    const losses = [];
    for (let face = 1; face <= 12; face++) {
      screen.rig(face);
      await screen.press('enter');
      losses.push(6 - (screen.entity('Z1')?.health.current ?? 0));
      await screen.press('u', 'n');
    }
    expect(losses).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]);
  });

  it.each([
    ['1d4', { Stats: { armor: 4 } }, 'no damage'],
    ['20', {}, '19, sure to kill'],
    ['2d6', { Health: { max: 6 } }, '1 to 11, 58% to kill'],
    ['8d4', { Health: { max: 31 } }, '7 to 31, 1% to kill'],
    ['1d1000', { Health: { max: 500 } }, '0 to 999, about 50% to kill'],
  ])('words %s', async (damage, zombie, preview) => {
    const screen = await open({
      party: 'B',
      mods: [tweak('greataxe', { Weapon: { damage } }), tweak('zombie', zombie)],
    });
    await screen.press('n');
    expect(screen.bottomLine()).toBe(`Enter Attack Zombie 1: ${preview}.`);
  });

  it('has figures for each foe that is hit', async () => {
    const screen = await open({ party: 'B', dungeon: roomWith('Z:2,2:1;G:1,2:1') });
    await screen.press('right');
    expect(screen.bottomLine()).toBe('Enter Attack 2 foes: G1 1 to 12, 25% to kill; Z1 4 to 15, 8% to kill.');
  });
});

describe('pointing', () => {
  it("shows an enemy's figures, resistances, and weapons with what they would do", async () => {
    const screen = await open({ party: 'B', dungeon: roomWith('L:1,4:1'), ...LARGE });
    await screen.press('n');
    for (const text of [
      'Armor 6, STR 2, VIT 8',
      'Resists Cold',
      'Quarterstaff of Fire: 3d6 Fire',
      'Defeat it to win',
    ]) {
      expect(screen.text()).toContain(text);
    }
    expect(screen.text()).toContain('to Barbarian: 1 to 16, 9% to kill');
  });

  it("shows each hero's chance with a chest, but not what is in it", async () => {
    const screen = await open({ party: 'WB', dungeon: roomWith('T:1,1:12,PARM,1'), ...LARGE });
    await screen.press('n');
    expect(screen.text()).toContain('Wizard: 65% to open');
    expect(screen.text()).toContain('Barbarian: 50% to open');
    expect(screen.text()).not.toContain('Plate');
  });

  it('offers no try at a chest that cannot be opened', async () => {
    const screen = await open({ party: 'B', dungeon: roomWith('T:1,1:30,PARM,1') });
    await screen.press('n', 'enter');
    expect([screen.game().actionsTaken, screen.bottomLine()]).toEqual([
      0,
      'Barbarian has no chance to open it.',
    ]);
  });

  it("shows a plugin component's doc", async () => {
    const plugins = [(api) => api.addComponent('Slimy', { doc: 'Leaves a trail.' })];
    const screen = await open({ party: 'B', plugins, mods: [tweak('zombie', { Slimy: {} })], ...LARGE });
    await screen.press('n');
    expect(screen.text()).toContain('Slimy: Leaves a trail.');
  });

  it('shows effects, and statuses with their turns left', async () => {
    const screen = await open({ party: 'BR', dungeon: roomWith('Z:1,1:1'), mods: [AILMENTS], ...LARGE });
    await screen.press(':item GAXE', 'enter', 'n');
    expect(screen.text()).toContain('melee slash; on a hit: ');
    expect(screen.text()).toContain('When hurt: ');
    screen.rig(1);
    await screen.press('enter');
    expect(screen.text()).toContain('Poison, 3 turns left');
    expect(screen.text()).toContain('Greataxe; Stun for 2 turns');
  });

  it('passes over a stunned hero, whose orders are refused', async () => {
    const screen = await open({ party: 'BR', dungeon: roomWith('Z:1,1:1'), mods: [AILMENTS] });
    screen.rig(1);
    await screen.press('n', 'enter', '1');
    expect(screen.text()).toMatch(/>R Rogue/);
    expect(screen.bottomLine()).toBe('Barbarian cannot act (Stun). Enter Attack Zombie 1: 3 to 10.');
    expect(screen.host.session.step('use B HAXE').error.kind).toBe('CannotAct');
    expect(new Set(screen.game().actions.map((action) => action.split(' ')[1]))).toEqual(new Set(['R']));
  });

  it('cannot tell a mimic from a chest', async () => {
    const sceneWith = async (letter) => {
      const { host } = await open({ party: 'B', dungeon: roomWith(`${letter}:1,3:9,ARRW,1`), mods: [MIMIC] });
      const [actor] = classes.view.actors(host.session.game);
      return sceneOf(classes, host.session, { actor, cursor: { x: 2, y: 0 }, mode: '' });
    };
    const chest = await sceneWith('T');
    expect(chest.examined).toMatchObject([{ title: 'Treasure Chest' }]);
    expect(await sceneWith('M')).toEqual(chest);
  });
});
