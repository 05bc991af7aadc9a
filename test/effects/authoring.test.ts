import { describe, expect, test } from 'vitest';
import { classes } from '../../src/games/classes/definition.js';
import { newGame } from '../../src/games/classes/index.js';
import { kong } from '../../src/games/kong/definition.js';
import { mania } from '../../src/games/mania/definition.js';
import { rulesFor } from '../../src/session/library.js';
import { describeEffects } from '../../src/systems/effects/describe.js';
import { exampleMod } from '../games/classes/scenario.js';
import { girder, maze, on, PASS, room, yamlOf } from './support.js';

const GAMES = { classes, mania, kong };
const BESTIARY = ['statuses.yaml', 'bestiary.yaml'].map(exampleMod);

describe('check refuses', () => {
  test.each([
    ['classes', { zombie: on('hit', { to: 'other' }) }, /:6:.*On.hit.e0 needs a verb: damage, heal/],
    ['classes', { zombie: on('hit', { heal: 1, say: 'x' }) }, /:6:.*has the verbs "heal" and "say"/],
    ['classes', { zombie: on('hti', { heal: 1 }) }, /:5:.*did you mean "hit"/],
    ['classes', { zombie: on('hit', { dammage: 1 }) }, /:7:.*did you mean "damage"/],
    ['classes', { zombie: on('hit', { damage: 'STRR' }) }, /:7:.*did you mean "STR"/],
    ['classes', { zombie: on('hit', { apply: 'goblin' }) }, /:7:.*has no Status/],
    ['classes', { zombie: on('hit', { heal: 1, chance: 50 }) }, /:8:.*at most 1/],
    ['classes', { zombie: on('hit', { say: '{victim}' }) }, /:7:.*cannot fill in \{victim\}/],
    ['classes', { zombie: on('hit', { say: '{self.Health.max}' }) }, /:7:.*cannot fill in \{self.Health/],
    ['classes', { zombie: on('hit', { score: 1 }) }, /:7:.*"score".*this game has damage, /],
    ['classes', { zombie: { On: { hit: { heal: 1 } } } }, /:5:.*needs a name around these fields/],
    ['classes', { dagger: on('use', { heal: 1 }) }, /:5:.*dagger cannot be consumed/],
    ['classes', { door: on('death', { say: 'x' }) }, /:5:.*door cannot fall/],
    ['classes', { door: { SpawnOnDeath: { entity: 'zombie' } } }, /:4:.*door cannot fall/],
    ['classes', { ox: { Status: { turns: 1, adds: { strenght: 1 } } } }, /:7:.*did you mean "strength"/],
    ['classes', { hoard: { Table: { oneOf: [] } } }, /:4:.*needs a row/],
    ['classes', { door: { Marker: { char: 'Z' } } }, /:5:.*the letter "Z"/],
    ['mania', { ox: { Status: { turns: 1, adds: { strength: 1 } } } }, /:7:.*expected attack/],
    ['mania', { sword: on('use', { heal: 1 }) }, /:5:.*sword cannot be consumed/],
    ['kong', { ghost: on('turn', { heal: 1 }) }, /:7:.*"heal"/],
    [
      'kong',
      { ghost: on('hurt', { score: 1 }) },
      /:5:.*this game has death, turn, touch, bump, leave, and expire/,
    ],
    ['kong', { pauline: on('death', { score: 1 }) }, /:5:.*pauline cannot fall/],
  ])('in %s: %j', (game, types, message) => {
    expect(() => rulesFor(GAMES[game], { mods: [yamlOf(types)] })).toThrow(message);
  });
});

test.each(Object.keys(GAMES))('the example statuses name no game, and load in %s', (game) => {
  expect(rulesFor(GAMES[game], { mods: [BESTIARY[0]] }).prefabs.has('poison')).toBe(true);
});

test('descriptions are made from effects', () => {
  const rules = rulesFor(classes, { mods: BESTIARY });
  const types = ['blood_widow', 'bomb_beetle', 'archer', 'crypt_king', 'potion_of_might', 'zombie'];
  expect(types.flatMap((type) => describeEffects(rules, type))).toEqual([
    'On a hit, 50%: poisons for 3 turns (each turn: 1 damage to the bearer)',
    'On a hit: heals itself by the health lost',
    'At death: 1d4 + 2 fire damage to everyone within 1',
    "At death: leaves something from an archer's pack",
    'Keeps 2 steps away',
    'When hurt, at 50% health or less: becomes Unbound King',
    'When used: "Mighty" on the user for 3 turns (+4 strength)',
  ]);
});

test('content with no effects has no system for them', () => {
  const systemsOf = (mods) => rulesFor(classes, { mods }).moments.hurt.length;
  expect([systemsOf([exampleMod('beasts.yaml')]), systemsOf(BESTIARY)]).toEqual([0, 1]);
});

describe('a plugin', () => {
  const shout = ({ field, addVerb, addMessage }) => {
    addMessage('shout', '{name} shouts {times} times.');
    addVerb('shout', {
      value: field.int({ min: 0 }),
      run: (_world, step, target, times) => step.say('shout', { name: step.who(target).name, times }),
    });
  };

  test('adds a verb to every game, and to no game that is started without it', () => {
    const types = { rune: on('turn', { shout: 0 }) };
    const options = { plugins: [shout] };
    const line = expect.objectContaining({ text: 'Rune shouts 0 times.' });
    expect(room('B O', types, options).step(PASS).events).toContainEqual(line);
    expect(maze('@o', types, options).do('wait').events).toContainEqual(line);
    expect(girder('@o', types, options).session.step('').events).toContainEqual(line);
    expect(() => room('B O', types)).toThrow(/"shout"/);
  });

  test('is named when its verb throws, and cannot take a word that effects have', () => {
    const verb = (name) =>
      function broken({ field, addVerb }) {
        addVerb(name, { value: field.int(), run: (world) => world.get(0, undefined) });
      };
    const game = room('B O', { rune: on('turn', { fail: 1 }) }, { plugins: [verb('fail')] });
    expect(() => game.step(PASS)).toThrow(/broken.*in its verb fail/);
    expect(() => newGame({ plugins: [verb('chance')] })).toThrow(/already have a word "chance"/);
  });

  test('hears the same moments in each game', () => {
    const heard = [];
    const listener = ({ addSystem }) => {
      for (const moment of ['touched', 'hurt', 'fell']) {
        addSystem({
          name: 'Ear',
          on: moment,
          run: (world, _step, { entity }) => heard.push(`${moment} ${world.typeOf(entity)}`),
        });
      }
    };
    const weak = { Health: { max: 1 }, Attack: { damage: 0 } };
    room('B O C1', { cultist: { Health: { max: 1 } } }, { plugins: [listener] }).play(
      'move B 1,2',
      'attack B 1,3',
    );
    expect(heard.splice(0)).toEqual(['touched rune', 'hurt cultist', 'fell cultist']);
    maze('@oZ', { zombie_toast: weak }, { plugins: [listener] }).do('right, right');
    expect(heard).toEqual([
      'touched rune',
      'touched zombie_toast',
      'hurt zombie_toast',
      'hurt player',
      'fell zombie_toast',
    ]);
    expect(() => girder('@', {}, { plugins: [listener] })).toThrow(/Donkey Kong has no moment "hurt"/);
  });

  test('cannot take the name of a component or a system that the game has', () => {
    const plugin = (component, system) => (api) => {
      api.addComponent(component);
      api.addSystem({ name: system, phase: 'round', before: 'Locks', run() {} });
    };
    expect(() => newGame({ plugins: [plugin('Table', 'Mine')] })).toThrow(
      /already a component named Table; rename yours/,
    );
    expect(() => newGame({ plugins: [plugin('Mine', 'TurnEnd')] })).toThrow(/already has a system/);
    expect(() => rulesFor(kong, { plugins: [({ addComponent }) => addComponent('Marker')] })).toThrow(
      /already/,
    );
  });
});
