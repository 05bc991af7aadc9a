import { describe, expect, test } from 'vitest';
import { loadGame } from '../../src/games/classes/index.js';
import { carrying, on, PASS, room } from './support.js';

const STRIKE = 'attack B 1,2';
const statuses = (game, label) =>
  game.find(label).statuses?.map(({ type, turnsLeft }) => `${type} ${turnsLeft}`);

describe('statuses', () => {
  test('applying one again starts it afresh, and does not stack', () => {
    const game = room('B A1', { ape: on('hit', { apply: 'poison', to: 'other' }) });
    expect([game.trace('B', PASS, PASS, PASS), statuses(game, 'B')]).toEqual([
      ['47', '43', '39'],
      ['poison 2'],
    ]);
  });

  test('the player phase in which one was gained does not count, whoever acts in it', () => {
    const game = room('B O W', { rune: on('touch', { apply: 'poison', to: 'other' }) });
    expect(game.trace('B', 'move B 1,2', ...Array(7).fill(PASS)).join()).toBe('50,50,50,49,49,48,48,48');
  });

  test("one that is gained as another hero's turn ends counts from the next phase", () => {
    const game = room('B W', { wizard: on('turn', { apply: 'poison', to: 'allies' }, { vanish: true }) });
    expect(game.trace('B', PASS, PASS, PASS, PASS).join()).toBe('50,50,50,49');
  });

  test('what it adds to the stats counts while it lasts', () => {
    const game = room('B A1', {
      stony: { Status: { turns: 1, adds: { armor: 2, strength: -1 } } },
      brew: on('use', { apply: 'stony' }),
      barbarian: carrying('brew'),
    });
    expect(game.trace('B A1', 'use B BREW', STRIKE, STRIKE)).toEqual(['49 20', '46 16', '43 11']);
  });

  test('a stunned hero is refused, and the others use the actions', () => {
    const game = room('B O W', { rune: on('touch', { apply: 'stunned', to: 'other' }) });
    game.play('move B 1,2');
    expect(game.step(PASS).error?.message).toMatch(/cannot act/);
    expect(game.state().actions.filter((action) => action.includes(' B '))).toEqual([]);
    game.play('use W DAGG', 'use W DAGG', 'use W DAGG', PASS);
  });

  test('when nobody can act the phase passes', () => {
    const game = room('B O A1', { rune: on('touch', { apply: 'stunned', to: 'other' }) });
    expect([game.trace('B', 'move B 1,2'), statuses(game, 'B')]).toEqual([['44'], undefined]);
  });

  test('a party that is stunned for ever still gets the prompt back', () => {
    const game = room('B C1', { cultist: on('turn', { apply: 'stunned', to: 'foes' }) });
    game.play(PASS, STRIKE);
    expect([game.status, game.health('C1')]).toEqual(['playing', 20]);
  });

  test('poison is blamed on whoever gave it, after they have fallen and the game was saved', () => {
    const game = room('B A1', {
      ape: { Health: { max: 1 }, ...on('death', { apply: 'poison', to: 'other' }) },
    });
    game.play(STRIKE);
    const damaged = loadGame(game.save())
      .step(PASS)
      .events.find(({ type }) => type === 'damaged');
    expect(damaged.why).toMatchObject({
      effect: 'burn',
      source: { type: 'poison' },
      blame: { type: 'ape', name: 'Ape 1' },
    });
  });

  test('the log says what happened and why', () => {
    const game = room('B A1', {
      ape: { Health: { max: 5 }, On: { hit: { venom_gland: { apply: 'poison', to: 'other' } } } },
    });
    expect(game.pass()).toContain(`Barbarian gets "Poison" for 2 turns (Ape 1's venom gland).\n`);
    expect(game.play('use B CUDG')).toContain("Barbarian's Poison takes effect.\nBarbarian loses 1 health");
  });
});

describe('chains end', () => {
  test('an effect fires again for a second hurt that it has not set off', () => {
    const types = {
      cudgel: on('hit', { damage: 1, to: 'other' }),
      cultist: on('hurt', { damage: 1, to: 'other' }),
    };
    expect(room('B C1', types).trace('B', STRIKE)).toEqual(['48']);
  });

  test('one bomb sets off the next', () => {
    const game = room('B C1 C2 C3 . C4', {
      cultist: { Health: { max: 1 }, ...on('death', { damage: 1, to: 'all' }) },
    });
    game.play(STRIKE);
    game.expectRoom('B X X X . C4');
  });

  test('in a crowd where each answers all', () => {
    const game = room('B C1 C2 C3|C4 C5 C6 C7|C8 C9 C10 .', {
      cultist: { Health: { max: 1e9 }, ...on('hurt', { damage: 1, to: 'allies', within: 9 }) },
    });
    expect(game.step(STRIKE).events.filter(({ what }) => what === 'cutShort')).toHaveLength(1);
  });
});

describe('KeepsDistance', () => {
  const wary = { ape: { Motion: {}, KeepsDistance: { fields: 3 } } };

  test('it steps away until it is far enough', () => {
    const game = room('B A1 . . .', wary);
    game.pass(2);
    game.expectRoom('B . . A1 .');
  });

  test('cornered, it fights', () => {
    expect(room('. B A1', wary).trace('B', PASS)).toEqual(['47']);
  });
});
