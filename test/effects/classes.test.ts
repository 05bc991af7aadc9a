import { describe, expect, test } from 'vitest';
import { carrying, on, PASS, room } from './support.js';

const STRIKE = 'attack B 1,2';
const table = (...oneOf) => ({ Table: { oneOf } });
const statuses = (game, label) =>
  game.find(label).statuses?.map(({ type, turnsLeft }) => `${type} ${turnsLeft}`);

describe('triggers', () => {
  test('hit knows the victim and the health lost, which is what armour has left', () => {
    const game = room('B A1', {
      barbarian: { Stats: { armor: 1 } },
      ape: on('hit', { damage: 'AMOUNT * 10', to: 'other' }),
    });
    expect(game.trace('B', PASS)).toEqual(['28']);
  });

  test('hit does not fire for a blow that takes nothing, a hazard or an effect', () => {
    const venom = { hit: { venom: { apply: 'poison', to: 'other' } } };
    const game = room('B A1', {
      barbarian: { Stats: { armor: 3 } },
      ape: { Hazard: { damage: 1 }, On: { ...venom, turn: { aura: { damage: 1, to: 'foes' } } } },
    });
    expect([game.trace('B', PASS), statuses(game, 'B')]).toEqual([['48'], undefined]);
  });

  test('hurt fires for a hazard and for poison, which has no other', () => {
    const game = room('B O', {
      rune: { Hazard: { damage: 2 } },
      barbarian: on('hurt', { say: '{self} by {other}' }, { apply: 'poison', healthAtMost: 0.96 }),
    });
    expect(game.pass()).toContain('Barbarian by Rune');
    expect(game.pass()).toContain('Barbarian by nobody');
  });

  test('hurt does not fire for a killing blow, and death does, with the killer', () => {
    const On = { hurt: { a: { damage: 1, to: 'other' } }, death: { b: { damage: 10, to: 'other' } } };
    const game = room('B C1', { cultist: { Health: { max: 10 }, On } });
    expect(game.trace('B', STRIKE, STRIKE)).toEqual(['49', '39']);
  });

  test('death fires before the room is judged', () => {
    const game = room(
      'B C1 . . D2',
      { cultist: { Health: { max: 1 }, ...on('death', { spawn: 'zombie' }) } },
      { rooms: '2:2,2;D:1,1:1;' },
    );
    game.play(STRIKE);
    expect([game.state().rooms.completed, game.find('D').locked]).toEqual([0, true]);
  });

  test("a hero's turn is the whole player phase, an enemy's is its own, and a thing's ends the round", () => {
    const speaks = on('turn', { say: 'turn of {self}' });
    const game = room('B W C1 I', { barbarian: speaks, wizard: speaks, cultist: speaks, idol: speaks });
    expect(game.pass()).not.toContain('turn of');
    expect(game.pass().match(/(?<=turn of )\w+/g)).toEqual(['Barbarian', 'Wizard', 'Cultist', 'Idol']);
  });

  test('an enemy touches what it steps onto, and one that stays does not touch again', () => {
    const types = { ape: { Motion: {}, Chaser: {} }, rune: on('touch', { damage: 4, to: 'other' }) };
    expect(room('B O A1', types).trace('A1', PASS, PASS)).toEqual(['16', '16']);
  });

  test('trying a lock is a touch, whether or not it opens', () => {
    const game = room(
      'B T',
      { treasure_chest: on('touch', { damage: 4, to: 'other' }) },
      { chest: '99,ARRW,1' },
    );
    expect(game.trace('B', 'loot B 1,2', 'loot B 1,2')).toEqual(['46', '42']);
  });

  test('a trap that fells the looter leaves the chest shut', () => {
    const game = room('B T W', { treasure_chest: on('touch', { damage: 99, to: 'other' }) });
    game.play('loot B 1,2');
    game.expectRoom('X T W .');
  });
});

describe('whose effects fire', () => {
  test('those of armour that is worn, and not of armour that is carried', () => {
    const game = room('B A1', {
      chain_mail: { Armor: { value: 1 }, ...on('hurt', { damage: 2, to: 'other' }) },
      barbarian: carrying('chain_mail', 'handaxe'),
    });
    expect(game.trace('A1', PASS, 'use B CHML', 'use B CHML')).toEqual(['20', '18', '18']);
  });

  test('those of armour that is worn at death', () => {
    const types = {
      chain_mail: { Armor: { value: 0 }, ...on('death', { damage: 7, to: 'other' }) },
      barbarian: { Health: { max: 1 }, Equipment: { startsWith: ['chain_mail'] } },
    };
    expect(room('B A1 W', types).trace('A1', PASS, PASS)).toEqual(['20', '13']);
  });

  test('those of the weapon that strikes, as its wielder, and not of one that is carried', () => {
    const types = { cudgel: on('hit', { damage: 1 }), handaxe: on('hit', { damage: 20 }) };
    expect(room('B C1', types).trace('B C1', STRIKE)).toEqual(['49 15']);
  });

  test('those of a status, on any trigger', () => {
    const game = room('B A1', {
      poison: { On: { turn: null, hit: { fire: { damage: 2, to: 'other' } } } },
      brew: on('use', { apply: 'poison' }),
      barbarian: carrying('brew'),
    });
    expect(game.trace('A1', 'use B BREW', STRIKE, STRIKE, STRIKE)).toEqual(['20', '13', '6', '1']);
  });

  test('they run in the order written', () => {
    const drink = (...effects) =>
      room('B .', { brew: on('use', ...effects), barbarian: carrying('brew') }).trace('B', 'use B BREW');
    expect([drink({ damage: 9 }, { heal: 4 }), drink({ heal: 4 }, { damage: 9 })]).toEqual([['45'], ['41']]);
  });
});

describe('verbs', () => {
  test('damage goes past armour, but not past resistance, and reads the variables of self', () => {
    const game = room('B C1', {
      barbarian: { Stats: { armor: 9, strength: 1 }, Resistance: { to: ['fire'] } },
      cultist: {
        Stats: { strength: 4 },
        ...on('turn', { damage: 'STR', to: 'foes' }, { damage: 20, type: 'fire', to: 'foes' }),
      },
    });
    expect(game.trace('B', PASS)).toEqual(['36']);
  });

  test('heal does not save one who has been struck down', () => {
    const game = room('B C1', {
      cultist: { Health: { max: 5 } },
      cudgel: on('hit', { heal: 9, to: 'other' }),
    });
    game.play(STRIKE);
    game.expectRoom('B X .');
  });

  test('an effect that finishes off the victim of a blow fells it once', () => {
    const game = room('B C1 .', { cudgel: on('hit', { damage: 99, to: 'other' }) });
    expect(game.play(STRIKE).match(/was defeated/g)).toHaveLength(1);
    game.expectRoom('B X .');
  });

  test('cure ends a status', () => {
    const game = room('B O', {
      rune: on('touch', { apply: 'poison', to: 'other' }),
      brew: on('use', { cure: 'poison' }),
      barbarian: carrying('brew'),
    });
    expect([game.trace('B', 'move B 1,2', 'use B BREW'), statuses(game, 'B')]).toEqual([
      ['50', '50'],
      undefined,
    ]);
  });

  test('spawn makes as many as count says, and as there is room for', () => {
    const game = room('B C1 . . .', { cultist: on('turn', { spawn: 'idol', count: 2 }) });
    game.pass();
    game.expectRoom('B C1 I I .');
    game.pass();
    game.expectRoom('B C1 I I I');
  });

  test('become keeps the id, the statuses and the health up to the new maximum, and takes the new weapons', () => {
    const game = room('B C1', {
      cudgel: on('hit', { apply: 'poison', to: 'other' }),
      cultist: { Health: { max: 90 }, ...on('hurt', { become: 'ape' }) },
      ape: { Health: { max: 20 }, On: null },
    });
    const { id } = game.find('C1');
    expect(game.trace('B A1', STRIKE)).toEqual(['47 19']);
    expect([game.find('A1').id, statuses(game, 'A1')]).toEqual([id, ['poison 1']]);
  });

  test('a hero who becomes something else still takes orders, with all that it carried', () => {
    const game = room('B O C1', { rune: on('touch', { become: 'zombie', to: 'other' }) });
    game.play('move B 1,2', 'attack B 1,3');
    expect([game.find('Z').type, game.health('Z'), game.health('C1')]).toEqual(['zombie', 15, 12]);
  });

  test('a door that becomes another leads where it did', () => {
    const types = {
      gate: { extends: 'door', Glyph: { char: 'E' }, On: null },
      door: on('turn', { become: 'gate' }),
    };
    const game = room('B D2', types, { rooms: '2:2,2;D:1,1:1;' });
    game.pass();
    expect(game.find('E').leadsTo).toBe(2);
  });

  test('teleport goes beside what is solid, and nowhere if there is nothing of the type', () => {
    const types = { rune: on('touch', { teleport: 'idol', to: 'other' }) };
    const [beside, nowhere] = [room('B O . . I', types), room('B O . . .', types)];
    for (const game of [beside, nowhere]) game.play('move B 1,2');
    expect([beside.find('B').position.x, nowhere.find('B').position.x]).toEqual([3, 1]);
  });

  test('vanish is no death: it leaves nothing and wins nothing, and the later effects still run', () => {
    const On = {
      hurt: { go: { vanish: true }, smoke: { damage: 2, to: 'foes' } },
      death: { no: { damage: 9, to: 'other' } },
    };
    const game = room('B C1', { cultist: { Boss: {}, On } });
    expect([game.trace('B', STRIKE), game.status, game.state().rooms.completed]).toEqual([
      ['48'],
      'playing',
      1,
    ]);
    game.expectRoom('B . .');
  });

  test('the game is lost when the last hero vanishes', () => {
    const game = room('B O', { rune: on('touch', { vanish: true, to: 'other' }) });
    game.play('move B 1,2');
    expect(game.status).toBe('lost');
  });

  test('drop on a touch fills the chest that is then looted', () => {
    const game = room('B T', {
      hoard: table({ item: 'bolt', count: '2 * 3' }),
      treasure_chest: on('touch', { drop: 'hoard' }),
    });
    game.play('loot B 1,2');
    expect(game.carried('bolt')).toBe(6);
  });
});

describe('targets', () => {
  test.each([
    ['allies', '50 20 19 20 20'],
    ['foes', '49 20 20 20 20'],
    ['all', '49 20 19 19 20'],
    ['nearest', '49 20 20 20 20'],
  ])('%s are within reach, diagonals included, and never self', (to, expected) => {
    const types = { ape: { ...carrying(), ...on('turn', { damage: 1, to }) } };
    expect(room('B . C1 .|. A1 I C2', types).trace('B A1 C1 I C2', PASS)).toEqual([expected]);
  });

  test("a thing is on nobody's side", () => {
    const types = {
      idol: on('turn', { damage: 1, to: 'foes' }, { damage: 2, to: 'allies' }, { damage: 4, to: 'all' }),
    };
    expect(room('B I C1', types).trace('B I C1', PASS)).toEqual(['46 20 16']);
  });
});
