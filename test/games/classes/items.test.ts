import { describe, expect, it } from 'vitest';
import { Health } from '../../../src/components/index.js';
import { scenario, tweak } from './scenario.js';

const carrying = (hero, ...items) =>
  tweak(hero, { Inventory: { startsWith: items.map((item) => ({ item })) } });

describe('use', () => {
  it('swaps a weapon, and puts away the equipped one even if there are spares', () => {
    const game = scenario('B . .');
    expect(game.play('use B HAXE', 'inventory B')).toContain(
      '  Equipped Weapon: [HAXE] Handaxe\n  Weapons: [GAXE] Greataxe (1), [HAXE] Handaxe (1)\n',
    );
    expect(game.play('use B HAXE', 'inventory B')).toContain(
      '  Equipped Weapon: [-] None\n  Weapons: [GAXE] Greataxe (1), [HAXE] Handaxe (2)\n',
    );
  });

  it.each([
    ['wizard', 'leather_armor', 'use W LARM', 5],
    ['wizard', 'breastplate', 'use W BPLT', 6],
    ['barbarian', 'breastplate', 'use B BPLT', 5],
    ['barbarian', 'chain_mail', 'use B CHML', 6],
    ['barbarian', 'plate_armor', 'use B PARM', 8],
  ])('gives a %s in %s its armour value', (hero, armor, command, value) => {
    const game = scenario('W B .', { mods: [carrying(hero, armor)] });
    game.play(command);
    expect(game.find(command[4]).armorValue).toBe(value);
  });

  it('heals no more than is missing', () => {
    const game = scenario('B . .', { mods: [carrying('barbarian', 'greater_health_potion')] });
    game.world.set(game.entity('B'), Health.current, 10);
    game.rig(4, 4, 4, 4);
    expect(game.play('use B GHEP')).toMatch(
      /consumed "Greater Health Potion".\n.* 4 d4 .* 16.\n\n.* regenerates 3 health.\n/,
    );
    expect(game.find('B').inventory).toEqual([]);
  });

  it('gives one resistance at a time, until the room is left', () => {
    const potions = ['potion_of_fire_resistance', 'potion_of_acid_resistance'];
    const mods = [carrying('wizard', ...potions, 'quarterstaff_of_acid', 'quarterstaff_of_fire')];
    const game = scenario('D2 W . .', { mods, rooms: '2:2,1;D:1,1:1' });
    const percentOn = (field) => {
      game.rig(1, 1, 1);
      return game.step(`attack W ${field}`).events.find((event) => event.type === 'damaged').percent;
    };
    game.play('use W FIRS', 'use W QFIR');
    expect(percentOn('1,2')).toBe(50);
    expect(game.play('use W ACRS')).toContain('is now resistant to "Acid" until leaving the room.');
    expect(percentOn('1,2')).toBe(100);
    game.play('use W QACD');
    expect(percentOn('1,2')).toBe(50);
    game.play('move W 1,1');
    expect(percentOn('1,2')).toBe(100);
  });
});

describe('a chest', () => {
  it('opens at its value less vitality, and a failed try costs the action', () => {
    const game = scenario('R T .', { chest: '10,BOLT,2,MACE,0,BOLT,3,NEHP,1' });
    game.rig(6, 7);
    expect(game.play('loot R 1,2')).toContain('roll at least 7 to reach the 10 needed.');
    game.expectRoom('R T .');
    expect(game.play('loot R 1,2')).toContain(
      '\n  Consumables: [BOLT] Bolt (5), [NHEP] Normal Health Potion (1)\n\n',
    );
    game.expectRoom('R . .');
    expect(game.state().actionsTaken).toBe(2);
  });
});

describe('a wrong command', () => {
  it.each([
    ['', 'E_UNKNOWN_COMMAND'],
    ['constructor', 'E_UNKNOWN_COMMAND'],
    ['quit now', 'E_INVALID_PARAM_COUNT'],
    ['move B 1, 2', 'E_INVALID_PARAM_COUNT'],
    ['move Z 1,2', 'E_INVALID_PARAM'],
    ['move R 1.0,2', 'E_INVALID_PARAM'],
    ['use B ARRW', 'E_INVALID_PARAM'],
    ['use B NEHP', 'E_INVALID_PARAM'],
    ['move R 9,9', 'E_ENTITY_OR_ITEM_UNAVAILABLE'],
    ['use B MACE', 'E_ENTITY_OR_ITEM_UNAVAILABLE'],
    ['attack W 9,9', 'E_ATTACK_NO_WEAPON_EQUIPPED'],
    ['attack B 1,2', 'E_INVALID_POSITION'],
    ['move B 1,3', 'E_INVALID_POSITION'],
    ['move B -1,99999999999', 'E_INVALID_POSITION'],
    ['loot B 2,2', 'E_INVALID_POSITION'],
    ['move B 1,1', 'E_MOVE_LOCKED_DOOR'],
  ])('%j gives %s', (command, kind) => {
    const picture = `
      D0 B W  .
      .  . Z1 .`;
    const game = scenario(picture, { mods: [tweak('wizard', { Equipment: { startsWith: [] } })] });
    expect(game.step(command).error.kind).toBe(kind);
  });

  it('is not one for its case, spacing, signs or zeros', () => {
    const game = scenario('B . .');
    game.play(' \tMoVe  b\r+1,02 ');
    game.expectRoom('. B .');
  });
});

describe('the display commands', () => {
  it('show figures and places, and cost nothing', () => {
    const game = scenario('R . Z1 G2');
    const before = game.hash();
    expect(game.play('player R', 'positions')).toBe(
      [
        'Rogue [R] "Rogue" on (1,1)',
        '  Armor Value:        4',
        '  Current Health:    11',
        '  Max Health:        11',
        '  Strength:           2',
        '  Vitality:           3',
        'Rogue [R] "Rogue" on (1,1)',
        'Goblin 2 [G2] on (1,4)',
        'Zombie 1 [Z1] on (1,3)\n',
      ].join('\n'),
    );
    expect(game.hash()).toBe(before);
  });

  it('turn the map off and on', () => {
    const game = scenario('B . T');
    expect(game.play('map', 'use B HAXE')).toBe('\n-- ROOM 1 (1/1 completed) --------------------\n\n\n');
    expect(game.play('map')).toBe('     1   2   3  \n   +---+---+---+\n 1 | B |   |#T |\n   +---+---+---+\n');
  });

  it('keep a story that was off from being told later', () => {
    const story = 'STORY\nN_ROOM_2:Second room.;';
    const game = scenario('D2 B .', { story, rooms: '2:2,1;D:1,1:1' });
    expect(game.play('story', 'move B 1,1', 'story', 'move B 1,1', 'move B 1,1')).not.toContain('Second');
    expect(scenario('D2 B .', { story, rooms: '2:2,1;D:1,1:1' }).play('move B 1,1')).toContain(
      '.\n** Second room.\n',
    );
  });
});
