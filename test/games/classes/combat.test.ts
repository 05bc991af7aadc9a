import { describe, expect, it } from 'vitest';
import { Health } from '../../../src/components/index.js';
import { IDLE_ZOMBIES, scenario, tweak } from './scenario.js';

const armedWith = (hero, weapon) => tweak(hero, { Equipment: { startsWith: [weapon] } });
const wound = (game, label, health) => game.world.set(game.entity(label), Health.current, health);

describe('damage patterns', () => {
  // The wizard attacks `@`; `*` marks the other fields that are hit.
  it.each([
    ['dagger', '. . . .\n. W @ .\n. . . .'],
    ['rapier', '. . . *\n. . @ .\n. W . .'],
    ['rapier', '. . . .\n. . W @\n. . . .'],
    ['quarterstaff_of_cold', 'W @ * * *\n. . . . .'],
    ['greataxe', '* @ *\n. W .\n. . .'],
    ['greataxe', '. * @\n. W *\n. . .'],
    ['greataxe', '@ W .\n* . .'],
    ['quarterstaff_of_acid', 'W . . .\n. . . @'],
    ['quarterstaff_of_fire', 'W . * .\n. * @ *\n. . * .'],
    ['quarterstaff_of_fire', 'W . * @\n. . . *'],
  ])('%s hits\n%s', (weapon, picture) => {
    const marked = picture.split('\n').flatMap((row, y) => row.split(' ').map((mark, x) => ({ mark, x, y })));
    const target = marked.find(({ mark }) => mark === '@');
    const game = scenario(picture.replace(/[@*]/g, '.'), { mods: [armedWith('wizard', weapon)] });
    const [attack] = game.step(`attack W ${target.y + 1},${target.x + 1}`).events;
    expect(attack.fields).toEqual(
      marked.filter(({ mark }) => '@*'.includes(mark)).map(({ x, y }) => ({ x, y })),
    );
  });

  it('make a staff a plain stick for anyone but a caster', () => {
    const game = scenario('B . .', { mods: [armedWith('barbarian', 'quarterstaff_of_fire')] });
    expect(game.step('attack B 1,3').error.kind).toBe('E_INVALID_POSITION');
    expect(game.play('attack B 1,2')).toContain('affecting (1,2).\n[Dice Roll] 1 d6 ');
  });
});

describe('an attack', () => {
  it('rolls once, and hits friend and foe in field order', () => {
    const game = scenario(`
      Z1 G1 R
      .  B  .`);
    game.rig(10);
    expect(game.play('attack B 1,2').split('\n').slice(0, 7)).toEqual([
      'Barbarian [B] "Barbarian" used "Greataxe" on (1,2) affecting (1,1), (1,2), (1,3).',
      '[Dice Roll] 1 d12 resulting in a total value of 10.',
      '',
      'Zombie 1 loses 13 health (14 * 100 % - 1).',
      'Goblin 1 loses 10 health (14 * 100 % - 4).',
      'Goblin 1 was defeated.',
      'Rogue loses 10 health (14 * 100 % - 4).',
    ]);
    game.expectRoom(`
      Z1 X R
      .  B .`);
  });

  it('is halved, rounded down, by resistance', () => {
    const game = scenario('W L1 R .', { mods: [armedWith('wizard', 'quarterstaff_of_cold')] });
    game.rig(10, 9);
    expect(game.play('attack W 1,2')).toContain('Lich 1 loses 3 health (19 * 50 % - 6).');
  });

  it('spends ammunition, and is refused without it', () => {
    const rogue = { Equipment: { startsWith: ['shortbow'] }, Inventory: { startsWith: [{ item: 'arrow' }] } };
    const game = scenario('R . .', { mods: [tweak('rogue', rogue)] });
    game.play('attack R 1,3');
    expect(game.find('R').inventory).toEqual([]);
    expect(game.step('attack R 1,3').error.kind).toBe('E_ATTACK_NO_AMMUNITION');
  });

  it('leaves all that a fallen hero carried and wore', () => {
    const game = scenario('B R . .');
    wound(game, 'R', 1);
    expect(game.play('attack B 1,2', 'loot B 1,2')).toContain(
      '  Armor: [LARM] Leather Armor (1)\n' +
        '  Weapons: [DAGG] Dagger (2), [RAPI] Rapier (1), [SBOW] Shortbow (1)\n' +
        '  Consumables: [ARRW] Arrow (20)\n',
    );
    expect(game.state().actionsLeft).toBe(2);
  });
});

describe('an enemy', () => {
  const targetOf = (game, ...commands) =>
    game.play(...commands).match(/Goblin 1 \[G1\] used .* on \((.*?)\)/)[1];

  it('shoots the nearest hero', () => {
    expect(targetOf(scenario('B . . G1 . W .'), 'use B HAXE', 'use B HAXE')).toBe('1,6');
  });

  it('shoots the weaker of two that are equally near', () => {
    expect(targetOf(scenario('W . G1 . B .'), 'use B HAXE', 'use B HAXE')).toBe('1,1');
  });

  it('breaks a full tie clockwise from north', () => {
    const game = scenario('W . G1 . B .');
    wound(game, 'B', 10);
    expect(targetOf(game, 'use B HAXE', 'use B HAXE')).toBe('1,5');
  });

  it('acts in order of letter and id', () => {
    const game = scenario('Z2 . Z1 . G1 . . . B', { mods: [IDLE_ZOMBIES] });
    const turns = game.step('use B HAXE').events.filter((event) => event.type === 'enemyTurn');
    expect(turns.map((turn) => turn.who.name)).toEqual(['Goblin 1', 'Zombie 1', 'Zombie 2']);
  });

  it('wanders when no weapon reaches', () => {
    const game = scenario('. Z1 . . B');
    game.rig(2);
    expect(game.play('use B HAXE')).toContain('\nZombie 1 [Z1] moved to (1,1).\n');
  });
});

describe('the game ends', () => {
  it('on the spot when the Lich falls, with its room not completed while others live', () => {
    const game = scenario(`
      L1 Z1 .
      .  B  .`);
    wound(game, 'L1', 1);
    game.rig(12);
    const text = game.play('attack B 1,2');
    expect(text).not.toContain('Zombie 1 loses');
    expect(text).toMatch(
      /Lich 1 was defeated\.\n\n\*\* .*survived\.\n.* {2}0 rooms completed\n {2}1 performed actions\n\n$/s,
    );
    expect(game.status).toBe('won');
    expect(game.step('help').error.kind).toBe('GameOver');
  });

  it('when the last hero falls', () => {
    const game = scenario('W Z1 Z2 .');
    wound(game, 'W', 1);
    const text = game.play('use W DAGG');
    expect(text).toContain('  Wizard [W] "Wizard", rest in peace.\n');
    expect(text).not.toContain('Zombie 2');
    expect(game.status).toBe('lost');
  });

  it('when the party leaves by the entrance', () => {
    const game = scenario('D0 B');
    expect(game.play('move B 1,1')).toContain('  1 rooms completed\n  1 performed actions\n');
    expect(game.status).toBe('fled');
  });
});
