import { describe, expect, it } from 'vitest';
import { hashWorld } from '../../../../src/engine/ecs/hash.js';
import { mersenneTwister } from '../../../../src/engine/random.js';
import { classes } from '../../../../src/games/classes/definition.js';
import { enemies, livingHeroes } from '../../../../src/games/classes/rules/characters.js';
import { Equipment, Health, Weapon } from '../../../../src/games/classes/rules/components/index.js';
import { Session } from '../../../../src/session/session.js';
import { exampleMod, IDLE_ZOMBIES, tweak } from '../scenario.js';
import { botPlays, hintFor, rulesWith, setupOf, startGame } from './support.js';

const FITTINGS = exampleMod('fittings.yaml');
const FRAIL_LICH = tweak('lich', { Health: { max: 1 }, Stats: { armor: 0 }, Inventory: { startsWith: [] } });
const mod = (entities) => JSON.stringify({ entities });
const thing = (char, components) => ({ components: { Glyph: { char }, Solid: {}, ...components } });
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

describe('what the bot knows', () => {
  it('is nothing of closed chests or of rooms that it has not entered', () => {
    const dungeon = (first, second, beyond) =>
      `1:7,5;D:3,1:0;D:1,7:2;D:5,7:3;Z:3,5:1;T:1,3:9,${first};T:5,3:9,${second}\n2:4,4;D:1,1:1;${beyond}\n3:4,4;D:1,1:1`;
    const untilSeen = (text) => {
      const game = startGame(text);
      const commands = [];
      do commands.push(hintFor(game));
      while (ofType(game.step(commands.at(-1)).events, 'looted').length === 0);
      return commands;
    };
    expect(untilSeen(dungeon('PARM,1,SHEP,9', 'DAGG,1', 'L:3,3:1'))).toEqual(
      untilSeen(dungeon('DAGG,1', 'PARM,1', 'Z:3,3:1')),
    );

    const firstDoor = (second, third) =>
      botPlays(`1:5,3;D:2,1:0;D:1,5:2;D:3,5:3\n2:4,4;D:1,1:1;${second}\n3:4,4;D:1,1:1;${third}`).route[0];
    expect(firstDoor('L:3,3:1', 'T:3,3:1,PARM,1')).toBe(firstDoor('T:3,3:1,PARM,1', 'L:3,3:1'));
  });

  it('is nothing of the dice to come, and asking changes nothing', () => {
    const game = startGame();
    while (game.status === 'playing') {
      const { random } = game.world;
      const before = hashWorld(game.world);
      const command = hintFor(game);
      expect(hashWorld(game.world)).toBe(before);
      game.world.random = mersenneTwister.seeded(99);
      expect(hintFor(game)).toBe(command);
      game.world.random = random;
      game.step(command);
    }
    expect(hintFor(game)).toBeUndefined();
  });

  it('is the same after undo', () => {
    const session = Session.start(classes, setupOf());
    const commands = [];
    while (session.game.status === 'playing') {
      session.step(commands[commands.push(hintFor(session.game)) - 1]);
    }
    for (const command of commands.toReversed()) {
      session.undo();
      expect(hintFor(session.game)).toBe(command);
    }
  });

  it('follows a plugin that changes a weapon in mid-game', () => {
    const game = startGame('1:9,3;D:2,1:0;G:2,9:1', { party: 'B', rules: rulesWith([], [() => {}]) });
    expect(hintFor(game)).toMatch(/^move/);
    const [hero] = game.world.all(livingHeroes);
    game.world.set(game.world.get(hero, Equipment.weapon), Weapon.pattern, 'shot');
    expect(hintFor(game)).toBe('attack B 2,9');
  });
});

describe('in a fight the bot', () => {
  it('takes up a modded weapon that is better, and leaves one that is worse', () => {
    const wields = (damage) => {
      const whip = {
        components: { Name: { text: 'Whip' }, Item: { code: 'WHIP' }, Weapon: { pattern: 'thrust', damage } },
      };
      const rooms = '1:4,3;D:2,1:0;D:2,4:2;T:1,3:1,WHIP,1\n2:5,3;D:2,1:1;Z:2,4:1';
      const { events } = botPlays(rooms, { party: 'B', mods: [mod({ whip }), IDLE_ZOMBIES] });
      return ofType(events, 'attacked')[0].weapon;
    };
    expect([wields('5d6'), wields('1d2')]).toEqual(['Whip', 'Greataxe']);
  });

  it('uses the damage type that an enemy does not resist', () => {
    const against = (type) => {
      const mods = [
        IDLE_ZOMBIES,
        tweak('zombie', { Resistance: { to: [type] }, Health: { max: 40 }, Stats: { armor: 3 } }),
      ];
      return ofType(botPlays('1:3,3;D:1,1:0;Z:2,3:1', { party: 'W', mods }).events, 'attacked')[0].weapon;
    };
    expect(against('acid')).not.toMatch(/Acid/);
    expect(against('force')).not.toMatch(/Force/);
  });

  it('aims a sweep so that it takes two enemies', () => {
    const game = startGame('1:3,3;D:1,1:0;Z:2,1:1;Z:2,3:2', { party: 'B' });
    expect(game.step(hintFor(game)).events.filter(({ by }) => by?.name === 'Barbarian')).toHaveLength(2);
  });

  it('never strikes its own heroes in the built-in adventure', () => {
    const blows = [1, 2, 3, 4, 5, 6].flatMap((seed) =>
      ofType(botPlays(undefined, { seed }).events, 'damaged'),
    );
    const isHero = (who) => ['wizard', 'barbarian', 'rogue'].includes(who?.type);
    expect(blows.length).toBeGreaterThan(100);
    expect(blows.filter(({ who, by }) => isHero(who) && isHero(by))).toEqual([]);
  });

  it('drinks against fire before a Lich, and heals when the next blow could kill', () => {
    const pack = [{ item: 'potion_of_fire_resistance' }, { item: 'superior_health_potion' }];
    const mods = [tweak('barbarian', { Inventory: { startsWith: pack }, Stats: { armor: 6 } })];
    const start = () => startGame('1:9,3;D:2,1:0;L:2,9:1', { party: 'B', mods });
    expect(hintFor(start())).toBe('use B FIRS');
    const hurt = start();
    hurt.world.set(hurt.world.first(livingHeroes), Health.current, 1);
    expect(hintFor(hurt)).toBe('use B SHEP');
  });

  it('draws a blade when the arrows run out', () => {
    const quiver = [{ item: 'shortbow' }, { item: 'arrow', count: 2 }, { item: 'dagger' }];
    const mods = [
      IDLE_ZOMBIES,
      tweak('zombie', { Health: { max: 40 } }),
      tweak('rogue', { Inventory: { startsWith: quiver }, Equipment: { startsWith: ['shortbow'] } }),
    ];
    const { events, ending } = botPlays('1:9,3;D:2,1:0;Z:2,9:1', { party: 'R', mods });
    const weapons = ofType(events, 'attacked').map(({ weapon }) => weapon);
    expect(weapons.slice(0, 3)).toEqual(['Shortbow', 'Shortbow', 'Dagger']);
    expect(ending).toBe('fled');
  });

  it('does not waver between two weapons that each suit one harmless enemy', () => {
    const troll = {
      extends: 'zombie',
      components: { Glyph: { char: 'O' }, Health: { max: 30 }, Regeneration: { amount: 2 } },
    };
    for (let max = 1; max <= 15; max++) {
      const mods = [IDLE_ZOMBIES, tweak('zombie', { Health: { max } }), mod({ troll })];
      const { commands } = botPlays('1:9,3;D:1,1:0;O:2,2:1;Z:3,9:1', { party: 'W', mods });
      expect(commands.filter((command) => command.startsWith('use')).length).toBeLessThanOrEqual(3);
    }
  });

  it('goes for a spawner and not only for its brood', () => {
    const mods = [exampleMod('necromancer.yaml'), tweak('necromancer', { Spawner: { every: 1, limit: 0 } })];
    const { game, ending } = botPlays('1:8,5;D:3,1:0;N:3,8:1;K:3,4:1', { mods });
    expect([ending, game.world.count(enemies)]).toEqual(['fled', 0]);
  });

  it('breaks a boss that is no enemy', () => {
    const mods = [mod({ crystal: thing('C', { Health: { max: 20 }, Boss: {} }) })];
    expect(botPlays('1:5,3;D:2,1:0;C:2,5', { mods }).ending).toBe('won');
  });

  it('opens a chest in mid-fight when none of its weapons can hurt the enemy', () => {
    const mods = [IDLE_ZOMBIES, tweak('zombie', { Stats: { armor: 14 }, Health: { max: 2 } })];
    expect(botPlays('1:5,3;D:2,1:0;Z:2,5:1;T:1,3:1,QCLD,1', { party: 'W', mods }).ending).toBe('fled');
  });

  it('loses, and does not stall, against an enemy that nothing can hurt', () => {
    const mods = [tweak('zombie', { Stats: { armor: 99 } })];
    expect(botPlays('1:5,4;D:2,1:0;Z:2,5:1', { mods }).ending).toBe('lost');
  });

  it('is called stalled only where no ending can be reached', () => {
    const walledIn = '1:4,3;D:1,1:0;Z:1,4:1;I:1,3;I:2,3;I:3,3;I:2,4;I:3,4';
    const mods = [FITTINGS, IDLE_ZOMBIES];
    expect(botPlays(walledIn, { party: 'B', mods }).ending).toBe('stalled');
    expect(botPlays(walledIn, { party: 'W', mods }).ending).toBe('fled');
  });

  it('is not called stalled in a fight that is only long', () => {
    const mods = [FRAIL_LICH, tweak('lich', { Health: { max: 40_000 } })];
    const { ending, commands } = botPlays('1:3,3;D:1,1:0;L:3,3:1', { mods });
    expect(ending).toBe('won');
    expect(commands.length).toBeGreaterThan(3000);
  });
});

describe('between fights the bot', () => {
  const mods = [FITTINGS, FRAIL_LICH];

  it('comes back from a dead end, and passes a door that never opens', () => {
    const rooms =
      '1:4,4;D:1,1:0;D:1,4:2;D:4,4:4;D:4,1:9\n2:3,3;D:1,1:1;D:3,3:3\n3:3,3;D:1,1:2\n4:4,4;D:1,1:1;L:4,4:1';
    expect(botPlays(rooms, { mods })).toMatchObject({ ending: 'won', route: [2, 3, 2, 1, 4] });
  });

  it('sees every room of a dungeon with no boss, and leaves by the entrance', () => {
    const rooms = '1:4,4;D:1,1:0;D:1,4:2\n2:3,3;D:1,1:1;D:3,3:3\n3:3,3;D:1,1:2';
    expect(botPlays(rooms)).toMatchObject({ ending: 'fled', route: [2, 3, 2, 1] });
  });

  it('fetches a key, goes back to the chest that it opens, and takes the second key to its door', () => {
    const strongbox = {
      extends: 'treasure_chest',
      components: { Glyph: { char: 'S' }, Lock: { opensBy: 'key', key: 'bolt' } },
    };
    const rooms =
      '1:4,4;D:1,1:0;D:1,4:2;S:4,4:0,IKEY,1\n2:4,4;D:1,1:1;D:4,4:3;E:1,4:4\n3:3,3;D:1,1:2;T:3,3:5,BOLT,1\n4:4,4;D:1,1:2;L:4,4:1';
    const { ending, route } = botPlays(rooms, { mods: [...mods, mod({ strongbox })] });
    expect([ending, route]).toEqual(['won', [2, 3, 2, 1, 2, 4]]);
  });

  it('takes a key from the fallen', () => {
    const warden = tweak('zombie', { Loot: { items: [{ item: 'iron_key' }] } });
    expect(
      botPlays('1:5,4;D:1,1:0;E:4,5:2;Z:1,5:1\n2:4,4;D:1,1:1;L:4,4:1', { mods: [...mods, warden] }).ending,
    ).toBe('won');
  });

  it('goes round through other rooms to a door that a wall cuts off', () => {
    const split = '2:7,3;D:2,1:1;I:1,4;I:2,4;I:3,4;D:1,7:3;D:3,7:4';
    const rooms = `1:4,4;D:1,1:0;D:1,4:2;D:4,4:3\n${split}\n3:4,4;D:1,1:1;D:4,4:2\n4:4,4;D:1,1:2;L:4,4:1`;
    expect(botPlays(rooms, { mods })).toMatchObject({ ending: 'won', route: [2, 1, 3, 2, 4] });
  });

  it('loots and breaks its way through a corridor', () => {
    const crate = mod({ crate: thing('C', { Health: { max: 5 } }) });
    const rooms = '1:9,1;D:1,1:0;Z:1,4:1;C:1,6;D:1,9:2\n2:4,4;D:1,1:1;L:4,4:1';
    expect(botPlays(rooms, { party: 'B', mods: [...mods, crate, IDLE_ZOMBIES] }).ending).toBe('won');
  });

  it('lets the nimblest hero pick a lock that the strongest cannot, and leaves one that nobody can', () => {
    const { events, ending } = botPlays('1:5,4;D:1,1:0;T:4,5:24,NHEP,1;T:1,5:25,PARM,1');
    expect(ofType(events, 'looted').map(({ who }) => who.name)).toEqual(['Wizard']);
    expect(ending).toBe('fled');
  });

  it('walks round a hazard', () => {
    const { events, ending } = botPlays('1:9,5;D:3,1:0;F:3,5;D:3,9:2\n2:4,4;D:1,1:1;L:4,4:1', {
      party: 'B',
      mods,
    });
    expect([ending, ofType(events, 'hazard')]).toEqual(['won', []]);
  });

  it("does not run from a hero's own aura", () => {
    const aura = tweak('rogue', { Hazard: { damage: '1', reach: 1 } });
    expect(
      botPlays('1:9,9;D:1,1:0;D:9,9:2\n2:4,4;D:1,1:1;L:4,4:1', { mods: [...mods, aura] }).commands.length,
    ).toBeLessThan(20);
  });

  it('lets a hero with Regeneration heal before the next room', () => {
    const hurt = tweak('barbarian', { Health: { current: 3 }, Regeneration: { amount: 1 } });
    const { events } = botPlays('1:3,3;D:1,1:0;D:3,3:2\n2:4,4;D:1,1:1;L:4,4:1', {
      party: 'B',
      mods: [...mods, hurt],
    });
    const inFirstRoom = events.slice(
      0,
      events.findIndex(({ type }) => type === 'roomEntered'),
    );
    expect(ofType(inFirstRoom, 'healed')).toHaveLength(10);
  });

  it.each([{}, { Health: { max: 5 }, Stats: { armor: 99 } }])(
    'moves on from a nest that it cannot destroy (%#)',
    (shell) => {
      const nest = mod({ nest: thing('N', { Spawner: { entity: 'zombie', every: 2 }, ...shell }) });
      const rooms = '1:9,5;D:3,1:0;N:1,5;D:3,9:2\n2:4,4;D:1,1:1;L:4,4:1';
      const { ending, commands } = botPlays(rooms, { mods: [...mods, nest] });
      expect(ending).toBe('won');
      expect(commands.length).toBeLessThan(30);
    },
  );
});
