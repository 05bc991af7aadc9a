import { describe, expect, test } from 'vitest';
import { FileError } from '../../../src/index.js';
import { play, retune } from './support.js';

describe('YAML', () => {
  test('adds an enemy, which a dungeon file can name', () => {
    const troll = {
      extends: 'mercenary',
      components: { Name: { text: 'Troll' }, Health: { max: 30 }, Attack: { damage: 1 } },
    };
    const game = play('@.T', { legend: { T: 'Troll_1' }, mods: [{ entities: { troll } }] }).do('wait*2');
    expect(game.blows.filter(([by]) => by === 'troll').map(([, , damage]) => damage)).toEqual([3, 1]);
  });

  test('adds a recipe, whose choices are made so that all its needs are met', () => {
    const needs = [{ anyOf: [{ item: 'wood' }, { item: 'arrow' }] }, { anyOf: [{ item: 'wood' }] }];
    const components = { Glyph: { char: 'c' }, Gear: { slot: 'blade', multiplier: 1.5 }, Recipe: { needs } };
    const game = play('@S', {
      has: ['wood', 'arrow'],
      mods: [{ entities: { club: { extends: 'item', components } } }],
    });
    expect(game.state.buildables).toEqual(['club']);
    expect(game.do('build club, right').blows[0]).toEqual(['player', 'spider', 30]);
  });

  test('stacks are spent piece by piece', () => {
    const mods = [
      retune('treasure', { Stack: {} }),
      retune('mercenary', { Bribable: { price: [{ item: 'treasure', count: 2 }] } }),
    ];
    const game = play('@$$$....M', { mods }).do('right*3, interact mercenary');
    expect(game.state.inventory).toMatchObject([{ type: 'treasure', count: 1 }]);
  });

  test('Regeneration heals every tick', () => {
    const game = play('@Z', { mods: [retune('player', { Regeneration: { amount: 2 } })] }).do('right');
    expect([game.health(), game.do('wait').health(), game.do('wait*5').health()]).toEqual([14, 16, 20]);
  });

  test('SpawnOnDeath leaves newcomers that first act in the next tick, however their parent ends', () => {
    const splits = (type) => [retune(type, { SpawnOnDeath: { entity: 'spider', count: 2 } })];
    const game = play('@Z', { mods: splits('zombie_toast') }).do('right');
    expect([game.places('spider').join(' '), game.health()]).toEqual(['1,0 1,0', 14]);
    expect(game.do('wait').health()).toBe(8);
    expect(
      play('X@#', { mods: splits('wall'), has: ['bomb'] })
        .do('use bomb, wait')
        .places('spider')
        .join(' '),
    ).toBe('2,0 2,0');
  });

  test.each([
    ['SpawnOnDeath', { SpawnOnDeath: { entity: 'boulder', count: 3 } }],
    ['the verb spawn', { On: { death: { rubble: { spawn: 'boulder', count: 3 } } } }],
  ])('what %s leaves goes round walls and shut doors, and never through them', (_, components) => {
    const boulders = (drawing) =>
      play(drawing, { mods: [retune('zombie_toast', components)] })
        .do('right')
        .places('boulder')
        .join(' ');
    expect(boulders('######|#.@Z.#|######')).toBe('3,1 4,1 2,1');
    expect(boulders('#######|#..@ZK.|#######')).toBe('4,1 3,1 2,1');
    expect(boulders('####|#@Z#|####')).toBe('2,1 1,1');
    expect(boulders('@Z')).toBe('1,0 1,-1 2,-1');
  });

  test('a Hazard hurts all within its reach, to the death', () => {
    const game = play('@~', {
      mods: [retune('swamp_tile', { Hazard: { damage: '4 + 3', reach: 0 } })],
      has: ['one_ring'],
    });
    expect([game.do('wait').health(), game.do('right').health(), game.do('wait*2').health()]).toEqual([
      20, 13, 20,
    ]);
    expect(game.do('wait*3').state.status).toBe('lost');
  });

  test('a Lock can open when the enemies are cleared', () => {
    const game = play('K@S', { mods: [retune('door', { Lock: { opensBy: 'cleared', key: '' } })] });
    expect([game.one('door').isOpen, game.do('right').one('door').isOpen]).toEqual([false, true]);
  });

  test('a type that ends in a digit still has ids that are its own', () => {
    const game = play('@T', {
      legend: { T: 'orc2' },
      mods: [{ entities: { orc2: { extends: 'mercenary' } } }],
      has: ['treasure'],
    });
    expect(game.do('interact orc2_2').one('orc2').isAlly).toBe(true);
  });

  test.each([
    [retune('mercenary', { Wanderer: {} }), 'cannot have both Chaser and Wanderer'],
    [retune('bow', { Recipe: { needs: [] } }), 'a Recipe needs ingredients'],
    [retune('door', { Lock: { opensBy: 'roll' } }), 'a Lock opens by cleared, key or never'],
    [{ settings: { spiderChance: 2 } }, 'must be at most 1'],
  ])('mistake %# is refused', (mod, message) => {
    expect(() => play('@', { mods: [mod] })).toThrow(FileError);
    expect(() => play('@', { mods: [mod] })).toThrow(message);
  });
});

describe('a plugin', () => {
  function thorns({ addComponent, addSystem, addMessage, field }) {
    const Thorns = addComponent('Thorns', { fields: { damage: field.int() } });
    addMessage('pricked', '{name} is pricked.');
    addSystem({
      name: 'Thorns',
      phase: 'blow',
      after: 'Damage',
      run(world, tick) {
        const { attacker, target } = tick.blow;
        if (!world.has(target, Thorns)) return;
        tick.say('pricked', { name: tick.who(attacker).name });
        tick.hurt(attacker, world.get(target, Thorns.damage), target);
      },
    });
  }

  function commands({ addCommand, components: { Health } }) {
    addCommand({
      name: 'leap',
      parameters: ['direction', 'number'],
      refuse: (_, [, distance]) => (distance > 3 ? 'Too far.' : undefined),
      run(world, { actor }, [step, distance]) {
        const { x, y } = world.positionOf(actor);
        world.place(actor, x + step.x * distance, y + step.y * distance);
      },
    });
    addCommand({
      name: 'smite',
      parameters: ['entity'],
      free: true,
      run: (_, tick, [target]) => tick.hurt(target, 99),
    });
    addCommand({
      name: 'fail',
      run(world, tick) {
        world.set(tick.player, Health.current, 1);
        throw new Error('broken');
      },
    });
  }

  test('adds a component, a system and a message', () => {
    const game = play('@S', { plugins: [thorns], mods: [retune('spider', { Thorns: { damage: 5 } })] }).do(
      'right',
    );
    expect([game.health(), game.happened('message')[0].text]).toEqual([20 - 5 - 3, 'Player is pricked.']);
  });

  test('adds commands, which take a tick unless they are free', () => {
    const game = play('@#$|...|S..', { plugins: [commands], goal: 'enemies' }).do('leap right 2');
    expect([game.at('player'), game.items, game.state.tick]).toEqual([[2, 0], ['treasure'], 1]);
    expect(() => game.do('leap right 4')).toThrow('Too far.');
    expect(game.do('smite spider').state).toMatchObject({ status: 'won', tick: 1 });
  });

  test('has its commands played again when the past is rebuilt', () => {
    const game = play('@', { plugins: [commands], has: ['time_turner'] }).do(
      'leap right 3, down*2, rewind 1',
    );
    expect(game.at('older_player')).toEqual([3, 1]);
  });

  test('that throws in mid-tick leaves the game as it was', () => {
    const game = play('@$', { plugins: [commands] }).do('right');
    expect(() => game.do('fail')).toThrow(/in its command fail: broken/);
    expect([game.do('wait').health(), game.state.tick, game.items]).toEqual([20, 2, ['treasure']]);
  });
});
