import { describe, expect, it } from 'vitest';
import rest from '../../../../configs/mods/rest.js';
import thorns from '../../../../configs/mods/thorns.js';
import { field } from '../../../../src/engine/ecs/field.js';
import { blindSpots } from '../../../../src/games/classes/bot/blind-spots.js';
import { carrying, on, STATUSES, yamlOf } from '../../../effects/support.js';
import { exampleMod } from '../scenario.js';
import { botPlays, hintFor, rulesWith, startGame } from './support.js';

const weapon = (code, damage, pattern = 'hit') => ({
  extends: 'weapon',
  Name: { text: code },
  Item: { code },
  Weapon: { pattern, damage },
});
const enemy = (char, max, ...items) => ({
  extends: 'enemy',
  Name: { text: char },
  Glyph: { char },
  Health: { max },
  Motion: null,
  ...carrying(...items),
});
const hero = {
  Health: { max: 30 },
  Stats: { armor: 0, strength: 0, vitality: 0 },
  Equipment: { startsWith: ['cudgel'] },
  ...carrying(),
};

/** No dice: heroes have 30 health and deal 5. `A` and `E` have 20 and deal 3 from afar, and `K` is a frail boss. */
const CAST = {
  ...STATUSES,
  cudgel: weapon('CUDG', '5 + STR'),
  sling: weapon('SLNG', '3', 'shot'),
  barbarian: hero,
  wizard: hero,
  rogue: hero,
  ape: enemy('A', 20, 'sling'),
  twin: enemy('E', 20, 'sling'),
  king: { ...enemy('K', 1), Boss: {} },
  rune: { Name: { text: 'Rune' }, Glyph: { char: 'O' } },
  brew: { extends: 'potion', Name: { text: 'Brew' }, Item: { code: 'BREW' } },
  mighty: { Name: { text: 'Mighty' }, Status: { turns: 3, adds: { strength: 500 } } },
};

const optionsOf = (types, party) => ({ party, mods: [yamlOf(CAST), yamlOf(types)] });
const play = (rooms, types, party = 'B') => botPlays(rooms, optionsOf(types, party));
const firstHint = (rooms, types, party = 'B') => hintFor(startGame(rooms, optionsOf(types, party)));
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);
const happened = (events, what) => events.filter((event) => event.what === what);
const harmBy = (events, source) =>
  ofType(events, 'damaged').filter(
    ({ why, who }) => why?.source.type === source && ['barbarian', 'wizard', 'rogue'].includes(who.type),
  );

const DUEL = '1:3,3;D:1,1:0;A:2,2:1';
const THRONE = '\n2:3,3;D:1,1:1;K:3,3:1';
const POISONS = on('hit', { apply: 'poison', to: 'other' });

describe('with potions the bot', () => {
  const withBrew = (types, ...effects) => ({
    barbarian: carrying('brew'),
    brew: on('use', ...effects),
    ...types,
  });
  const OGRE = { ape: { Health: { max: 200 }, Boss: {} } };

  it('wins by +500 strength a fight that it loses without', () => {
    expect(play(DUEL, OGRE).ending).toBe('lost');
    expect(play(DUEL, withBrew(OGRE, { apply: 'mighty' }))).toMatchObject({
      ending: 'won',
      commands: ['use B BREW', 'attack B 2,2'],
    });
  });

  it('goes for the boss before the strength wears off, and not for its guards', () => {
    const rooms = '1:5,5;D:1,1:0;A:5,5:1;E:2,2:1;E:2,1:2';
    const types = withBrew({ ...OGRE, mighty: { Status: { turns: 5 } } }, { apply: 'mighty' });
    const barbarian = { ...types.barbarian, Health: { max: 60 } };
    expect(play(rooms, { ...types, barbarian }).ending).toBe('won');
  });

  it('keeps it when the fight is easy', () => {
    const types = withBrew({ ape: { Health: { max: 5 } } }, { apply: 'mighty' });
    expect(play(DUEL, types).commands).not.toContain('use B BREW');
  });

  it.each([
    [{ damage: 4 }],
    [{ apply: 'poison' }],
    [{ apply: 'stunned' }],
    [{ heal: 3 }, { damage: 6 }],
    [{ apply: 'mighty' }, { vanish: true }],
    [{ heal: 20, to: 'foes', within: 9 }],
  ])('leaves alone one that harms: %j', (...effects) => {
    expect(play(DUEL, withBrew(OGRE, ...effects)).commands).not.toContain('use B BREW');
  });

  it('heals by an effect just as by a potion with Healing', () => {
    const { commands } = play(DUEL, withBrew(OGRE, { heal: 12 }));
    expect(commands).toContain('use B BREW');
    expect(commands).toEqual(play(DUEL, withBrew({ ...OGRE, brew: { Healing: { amount: 12 } } })).commands);
  });

  it('sets off a blast that fells its foes, but not one that would fell its friends', () => {
    const rooms = '1:5,5;D:1,1:0;A:3,3:1;A:4,4:2;A:5,5:3';
    const blast = (to) => firstHint(rooms, withBrew({}, { damage: 40, to, within: 9 }), 'BW');
    expect(blast('foes')).toBe('use B BREW');
    expect(blast('all')).not.toBe('use B BREW');
  });

  it('does not risk its last health on a potion that may hurt', () => {
    const types = withBrew(OGRE, { apply: 'mighty' }, { damage: 1, chance: 0.6 });
    expect(firstHint(DUEL, { ...types, barbarian: { ...types.barbarian, Health: { current: 1 } } })).toBe(
      'attack B 2,2',
    );
  });

  it('cures a poison that would outlast the fight', () => {
    const types = { ape: { ...POISONS, Health: { max: 10 } }, poison: { Status: { turns: 9 } } };
    const { events } = play(DUEL, withBrew(types, { cure: 'poison' }));
    expect(happened(events, 'cured')).toHaveLength(1);
  });
});

describe('with weapons the bot', () => {
  const strikesWith = (components) => {
    const ape = { Health: { max: 40 } };
    const types = { ape, barbarian: carrying('rod'), rod: { ...weapon('WAND', '4'), ...components } };
    return ofType(play(DUEL, types).events, 'attacked').find(({ who }) => who.type === 'barbarian').weapon;
  };

  it('takes up a weaker one only if it stuns, poisons or burns', () => {
    expect(strikesWith({})).toBe('CUDG');
    expect(strikesWith(on('hit', { apply: 'stunned', to: 'other' }))).toBe('WAND');
    expect(strikesWith(on('hit', { damage: 5, to: 'other' }))).toBe('WAND');

    const types = { poison: on('turn', { damage: 4 }), barbarian: carrying('rod') };
    const rod = { ...weapon('WAND', '4'), ...POISONS };
    expect(firstHint(DUEL, { ...types, rod, ape: { Health: { max: 40 } } })).toBe('use B WAND');
  });

  it('leaves a stronger one that bites its wielder', () => {
    const stronger = { Weapon: { pattern: 'hit', damage: '8' } };
    expect(strikesWith(stronger)).toBe('WAND');
    expect(strikesWith({ ...stronger, ...on('hit', { damage: 5 }) })).toBe('CUDG');
  });

  it('does not put on cursed armour', () => {
    const wears = (plate_armor) => {
      const types = { barbarian: carrying('plate_armor'), plate_armor };
      return play(`1:3,3;D:1,1:0;D:3,3:2${THRONE}`, types).commands.includes('use B PARM');
    };
    expect([wears({}), wears(on('turn', { damage: 1 }))]).toEqual([true, false]);
  });
});

describe('among enemies the bot', () => {
  const PAIR = '1:3,3;D:1,1:0;A:2,2:1;E:2,1:1';

  it.each([
    ['poisons', POISONS],
    ['stuns', on('hit', { apply: 'stunned', to: 'other', chance: 0.5 })],
    ['heals the other', on('turn', { heal: 3, to: 'allies', within: 3 })],
    ['has an aura', on('turn', { damage: 2, to: 'foes', within: 3 })],
  ])('goes first for the one that %s', (_, effects) => {
    expect([firstHint(PAIR, { ape: effects }), firstHint(PAIR, { twin: effects })]).toEqual([
      'attack B 2,2',
      'attack B 2,1',
    ]);
  });

  it('passes by an armed enemy for a healer that undoes every blow', () => {
    const twin = { ...carrying(), Health: { max: 5 }, ...on('turn', { heal: 5, to: 'allies', within: 9 }) };
    const { events, ending } = play('1:6,3;D:1,1:0;A:2,2:1;E:1,6:1', { twin });
    expect([ending, ofType(events, 'healed')]).toEqual(['fled', []]);
  });

  it('changes to a slightly better weapon only against one that steals life', () => {
    const types = { barbarian: carrying('rod'), rod: weapon('WAND', '6') };
    expect(firstHint(DUEL, types)).toBe('attack B 2,2');
    expect(firstHint(DUEL, { ...types, ape: on('hit', { heal: 4 }) })).toBe('use B WAND');
  });

  it('shoots at thorns that reach only its neighbours, and drinks before thorns would kill', () => {
    const rooms = '1:4,3;D:1,1:0;A:1,4:1';
    const archer = { barbarian: carrying('sling') };
    const thorny = { ...carrying(), ...on('hurt', { damage: 5, to: 'foes' }) };
    expect(firstHint(rooms, { ...archer, ape: carrying() })).toMatch(/^move/);
    expect(firstHint(rooms, { ...archer, ape: thorny })).toBe('use B SLNG');

    const barbarian = { Health: { current: 4 }, ...carrying('superior_health_potion') };
    const wizard = { Equipment: { startsWith: [] } };
    expect(firstHint(DUEL, { barbarian, wizard, ape: thorny }, 'BW')).toBe('use B SHEP');
  });

  it('gives no orders to a stunned hero', () => {
    const { events, ending } = play(DUEL, { ape: on('hit', { apply: 'stunned', to: 'other' }) }, 'BW');
    expect([ending, happened(events, 'gained').length > 0]).toEqual(['fled', true]);
  });
});

it('waits for a stunned hero who has the key, though more stuns may come', () => {
  const types = {
    gate: { extends: 'door', Glyph: { char: 'H' }, Lock: { opensBy: 'key', key: 'bolt' } },
    barbarian: { ...carrying('bolt'), ...on('turn', { apply: 'stunned', chance: 0.5 }) },
  };
  expect(play(`1:20,3;D:2,1:0;H:2,20:2${THRONE}`, types, 'BW').ending).toBe('won');
});

describe('with a bomb the bot', () => {
  const bomb = { ...carrying(), Health: { max: 3 }, ...on('death', { damage: 9, to: 'all' }) };
  const chasing = { ...bomb, Motion: {}, Chaser: {} };
  const archer = carrying('sling');

  it('shoots it from afar', () => {
    const { events, ending } = play('1:4,3;D:1,1:0;A:1,4:1', { ape: bomb, barbarian: archer });
    expect([ending, harmBy(events, 'ape')]).toEqual(['fled', []]);
  });

  it('steps back first, with all who stand near', () => {
    const types = { ape: bomb, barbarian: archer, wizard: archer };
    const { events, ending } = play('1:7,7;D:4,3:0;A:4,4:1', types, 'BWR');
    expect([ending, harmBy(events, 'ape')]).toEqual(['fled', []]);
  });

  it('does not back away for ever from one that follows a lone hero', () => {
    const { commands, ending } = play('1:7,7;D:4,3:0;A:4,4:1', { ape: chasing, barbarian: archer });
    expect([ending, commands.length < 8]).toEqual(['fled', true]);
  });
});

describe('on the floor the bot', () => {
  const HALL = `1:7,3;D:2,1:0;O:2,4;O:1,4;D:2,7:2${THRONE}`;
  const trap = { rune: on('touch', { damage: 3, to: 'other' }) };
  const pad = { rune: on('touch', { teleport: 'rune', to: 'other' }) };

  it('walks round a trap, and over one only where it must', () => {
    const steps = (rooms) => {
      const { events, ending } = play(rooms, trap);
      return [ending, harmBy(events, 'rune').length];
    };
    expect(steps(HALL)).toEqual(['won', 0]);
    expect(steps(HALL.replace('O:1,4', 'O:1,4;O:3,4'))).toEqual(['won', 1]);
  });

  it('keeps off a pad that would send it back', () => {
    const { events, ending } = play(`1:7,3;D:2,1:0;O:3,1;O:2,5;O:1,5;D:2,7:2${THRONE}`, pad);
    expect([ending, happened(events, 'teleported')]).toEqual(['won', []]);
  });

  it('takes a pad across a wall', () => {
    const wall = { Glyph: { char: 'I' }, Solid: {} };
    const rooms = `1:7,3;D:2,1:0;O:3,3;I:1,4;I:2,4;I:3,4;O:1,5;D:3,7:2${THRONE}`;
    const { events, ending } = play(rooms, { ...pad, wall });
    expect([ending, happened(events, 'teleported').length]).toEqual(['won', 1]);
  });

  it('gives up a chest that sends it away, or that would kill it', () => {
    const rooms = `1:7,3;D:2,1:0;O:3,1;T:1,5:1,NHEP,1;D:2,7:2${THRONE}`;
    for (const effect of [{ teleport: 'rune' }, { damage: 30 }]) {
      expect(play(rooms, { treasure_chest: on('touch', { ...effect, to: 'other' }) }).ending).toBe('won');
    }
  });

  it('takes a mimic for a chest, however deadly', () => {
    const mimic = {
      extends: 'treasure_chest',
      Marker: { char: 'M' },
      ...on('touch', { damage: 99, to: 'other' }),
    };
    const run = (letter) => play(`1:7,3;D:2,1:0;${letter}:1,5:1,NHEP,1;D:2,7:2${THRONE}`, { mimic });
    const { commands, ending } = run('M');
    expect(ending).toBe('lost');
    expect(commands).toEqual(run('T').commands.slice(0, commands.length));
  });

  it('moves on from a thing whose effect spawns without end', () => {
    const types = { rune: on('turn', { spawn: 'ape' }), ape: { Health: { max: 1 }, ...carrying() } };
    expect(play(`1:9,5;D:3,1:0;O:1,5;D:3,9:2${THRONE}`, types).ending).toBe('won');
  });
});

it('plays the same with effects that it never meets', () => {
  const mods = ['statuses.yaml', 'bestiary.yaml'].map(exampleMod);
  for (const seed of [1, 2, 3]) {
    expect(botPlays(undefined, { seed, mods }).commands).toEqual(botPlays(undefined, { seed }).commands);
  }
});

describe('blind spots', () => {
  it('are none in the game as it ships, or for effects that the bot weighs', () => {
    expect(blindSpots(rulesWith())).toEqual([]);
    const types = { ape: POISONS, brew: on('use', { apply: 'mighty' }) };
    expect(blindSpots(rulesWith(optionsOf(types).mods))).toEqual([]);
  });

  it("name plugins' systems, commands and verbs", () => {
    const shove = ({ addVerb }) => addVerb('shove', { value: field.int(), run() {} });

    const { mods } = optionsOf({ ape: on('hit', { shove: 2, to: 'other' }) });
    expect(blindSpots(rulesWith(mods, [thorns, rest, shove]))).toEqual([
      expect.stringMatching(/: the system Thorns$/),
      expect.stringMatching(/: the command rest$/),
      'shove: the verb shove',
      'A: the effect e0 (shove: 2) on a hit',
    ]);
  });

  it('name the effects that it does not foresee or seek out', () => {
    const types = { ape: on('hurt', { become: 'twin' }), rune: on('touch', { heal: 5, to: 'other' }) };
    expect(blindSpots(rulesWith(optionsOf(types).mods))).toEqual([
      'A: the effect e0 (become: twin) when hurt',
      'Rune: the effect e0 (heal: 5) when touched',
    ]);
  });
});
