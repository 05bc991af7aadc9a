import { describe, expect, test } from 'vitest';
import { defineComponent } from '../../src/engine/ecs/component.js';
import { hashWorld } from '../../src/engine/ecs/hash.js';
import { soundCuesOf } from '../../src/game/scene/sound-cues.js';
import { classes } from '../../src/games/classes/definition.js';
import { Equipment } from '../../src/games/classes/rules/components/index.js';
import { attackOdds } from '../../src/games/classes/view/odds.js';
import { mania } from '../../src/games/mania/definition.js';
import { Undead } from '../../src/games/mania/rules/components/index.js';
import { defineSection, field, resumeGame } from '../../src/index.js';
import { rulesFor } from '../../src/session/library.js';
import { readSave } from '../../src/session/save.js';
import { describeEffects } from '../../src/systems/effects/describe.js';
import { exampleMod } from '../games/classes/scenario.js';
import { on, room, yamlOf } from './support.js';
import { thing, yard } from './yard.js';

const components = { Undead: {}, Mana: { fields: { points: { default: 2, min: 0, max: 5 } } } };

/** An entity's values of a component, or `undefined`. */
function valuesOf({ game, rules, find }, type, name) {
  const component = rules.schema.components.find(({ schema }) => schema.name === name);
  return game.world.values(Number(find(type).id), component);
}

describe('a formula reads', () => {
  test.each([
    ['self.Mana.points + other.Health.current', 2 + 15],
    ['other.Mana.points', 0],
    ['(other has Undead) + 2 * (self has Undead) + 4 * (self has coin) + 8 * (other has poison)', 5],
    ['(other is orc) + 2 * (target is orc)', 1],
    ['count(orc) + 10 * count(Solid) + 100 * count(Solid here)', 32],
    ['count(coin on self)', 7],
    ['not other is hero and 1 + 1 == 2 or 0', 1],
  ])('%s', (value, expected) => {
    const hero = {
      Mana: {},
      Note: {},
      Inventory: { startsWith: [{ item: 'coin', count: 7 }] },
      ...on('hit', { set: 'Note.value', value }),
    };
    const declared = { ...components, Note: { fields: { value: { default: -1 } } } };
    const game = yard('#@oo#', { components: declared, hero, orc: { Undead: {} } });
    expect(game.trace('right', () => valuesOf(game, 'hero', 'Note').value)).toEqual([expected]);
  });

  test('the attacker and the victim in Melee', () => {
    const hero = { Mana: {}, Melee: { damage: 'self.Mana.points + 10 * target has Undead - ARMOR' } };
    const orc = { Undead: {}, Melee: { armor: '3 * (other is hero)' } };
    const { trace, health } = yard('#@o#', { components, hero, orc });
    expect(trace('right', () => health('orc'))).toEqual([20 - 9]);
  });
});

test('an effect whose condition fails draws no chance and starts no cooldown', () => {
  const effect = { damage: 1, chance: 0.5, cooldown: 3, if: 'self has poison' };
  const scene = yard('#@.#', { hero: on('turn', effect) });
  const { game } = scene;
  const before = game.world.random.state();
  game.step('wait');
  expect(game.world.random.state()).toEqual(before);
  expect(valuesOf(scene, 'hero', 'EffectCooldowns')).toBeUndefined();
});

test.each([
  ['the hero', { hero: on('turn', { damage: 1, cooldown: 2 }) }],
  ['a thing with no turns of its own', { post: on('bump', { damage: 1, to: 'other', cooldown: 2 }) }],
])('a cooldown of %s does not count the turn in which it began', (_, types) => {
  const post = thing('p', { Solid: {}, ...types.post });
  const { trace, health } = yard('#@p#', { ...types, post });
  expect(trace('right right right right', () => health('hero'))).toEqual([19, 19, 19, 18]);
});

test('set keeps a field within its limits, and health within its maximum', () => {
  const effects = on('turn', { set: 'Mana.points', value: 99 }, { set: 'Health.max', value: 7 });
  const game = yard('#@.#', { components, hero: { Mana: {}, ...effects } });
  game.game.step('wait');
  expect([valuesOf(game, 'hero', 'Mana'), game.find('hero').health]).toEqual([
    { points: 5 },
    { max: 7, current: 7 },
  ]);
});

test('take reaches the weapon in hand last', () => {
  const types = {
    rune: on('touch', { take: 'cudgel', to: 'other' }),
    barbarian: { Inventory: { startsWith: [{ item: 'cudgel' }] } },
  };
  const game = room('B O O', types);
  game.play('move B 1,2');
  expect(game.carried('cudgel')).toBe(0);
  expect(game.step('attack B 1,1').error).toBeUndefined();
  game.play('move B 1,3');
  expect(game.step('attack B 1,2').error.kind).toBe('E_ATTACK_NO_WEAPON_EQUIPPED');
});

test('take does not play the sound of a lost game', () => {
  const game = room('B O', {
    rune: on('touch', { take: 'cudgel', to: 'other' }),
    barbarian: { Inventory: { startsWith: [{ item: 'cudgel' }] } },
  });
  const names = soundCuesOf(game.step('move B 1,2').events).flatMap((cue) => cue.names);
  expect(names).toContain('taken');
  expect(names).not.toContain('lost');
});

describe('a status', () => {
  const lending = (turns, points) => ({ Status: { turns, grants: { Mana: { points } } } });
  const giver = (...statuses) =>
    thing('!', on('touch', ...statuses.map((apply) => ({ apply, to: 'other' }))));
  const manaAfter = (game, commands) => game.trace(commands, () => valuesOf(game, 'hero', 'Mana')?.points);

  test('hands a granted component on to another status that grants it', () => {
    const game = yard('#@!#', {
      components,
      brief: lending(1, 4),
      long: lending(2, 1),
      well: giver('brief', 'long'),
    });
    expect(manaAfter(game, 'right wait wait')).toEqual([4, 1, undefined]);
  });

  test("leaves the bearer's own component, even one that came with a change of type", () => {
    const types = { components, brief: lending(1, 4), well: giver('brief') };
    expect(manaAfter(yard('#@!#', { ...types, hero: { Mana: {} } }), 'right wait')).toEqual([2, 2]);
    const mage = { extends: 'hero', Mana: { points: 3 } };
    const well = thing('!', on('touch', { apply: 'brief', to: 'other' }, { become: 'mage', to: 'other' }));
    const game = yard('#@!#', { ...types, mage, well });
    expect(game.trace('right wait', () => valuesOf(game, 'mage', 'Mana')?.points)).toEqual([3, 3]);
  });

  test('still has its stacks as it expires, and a cure does not make it expire', () => {
    const fuse = { Status: { turns: 1, stacks: 2 }, ...on('expire', { damage: '3 * count(fuse on self)' }) };
    const types = {
      fuse,
      well: giver('fuse', 'fuse', 'fuse'),
      spring: thing('+', on('touch', { cure: 'fuse', to: 'other' })),
    };
    const { trace, health, find } = yard('#@!+#', types);
    expect(trace('right wait', () => [health('hero'), find('hero').statuses])).toEqual([
      [20, [{ type: 'fuse', turnsLeft: 1, stacks: 2 }]],
      [14, undefined],
    ]);
    const cured = yard('#@!+#', types);
    expect(cured.trace('right right wait', () => cured.health('hero'))).toEqual([20, 20, 20]);
  });
});

describe('check refuses', () => {
  const hit = (effect) => ({ components, zombie: on('hit', effect) });
  test.each([
    [hit({ heal: 'slef.Mana.points' }), /did you mean "self"/],
    [hit({ heal: 'self.Name.text' }), /Name.text, which is no number/],
    [hit({ heal: 1, if: 'other has goblin' }), /test for a type with "is goblin"/],
    [hit({ heal: 1, if: 'other is Undead' }), /test for it with "has Undead"/],
    [hit({ heal: 1, if: 'count(gobiln) > 0' }), /did you mean "goblin"/],
    [hit({ heal: 1, if: 'AMOUNT = 1' }), /compare with ==/],
    [hit({ heal: 1, if: '0 < AMOUNT < 5' }), /join two comparisons with "and"/],
    [hit({ set: 'Mana.points' }), /needs a "value"/],
    [hit({ set: 'Health.current', value: 1 }), /use "damage" or "heal"/],
    [hit({ add: 'Undaed' }), /did you mean "Undead"/],
    [hit({ add: 'Spawner' }), /cannot add Spawner, which needs "entity"/],
    [hit({ add: 'Stack' }), /which needs Item; zombie does not have that/],
    [hit({ remove: 'Inventory' }), /what it holds would be lost/],
    [
      {
        rug: on('bump', { say: 'x' }),
        door: on('turn', { add: 'Solid', to: 'everything', if: 'target is door' }),
      },
      /is not Solid/,
    ],
    [{ zombie: on('expire', { say: 'x' }) }, /is no status/],
    [
      { ox: { Status: { turns: 1, grants: { KeepsDistance: { feilds: 1 } } } } },
      /:8:.*did you mean "fields"/,
    ],
    [{ ox: { Status: { turns: 1, grants: { Sold: {} } } } }, /:7:.*did you mean "Solid"/],
    [{ dagger: { Weapon: { damage: 'other is not zombie' } } }, /put "not" first/],
    [{ dagger: { Armor: { value: 'self.Health.max' } } }, /cannot read entities/],
    [{ dagger: { Weapon: { damage: 'self.Helth.max' } } }, /did you mean "Health"/],
    [{ components: { Solid: {} } }, /:2:.*already a component named Solid/],
    [
      { components: { Mana: { fields: { points: { min: 1 } } } } },
      /:4:.*needs a default of at least its min/,
    ],
  ])('%j', (types, message) => {
    expect(() => rulesFor(classes, { mods: [yamlOf(types)] })).toThrow(message);
  });
});

test('a game cannot have its own component named EffectCooldowns', () => {
  const components = [defineComponent('EffectCooldowns')];
  expect(() => yard('#@.#', {}, { components })).toThrow('effects have a component named EffectCooldowns');
});

describe("a game's own word wins", () => {
  test.each(['push', 'end', 'if', 'cooldown', 'value'])(
    'as the verb %s, of the game or of a plugin',
    (name) => {
      const heard = [];
      const verb = { value: field.text(), run: (_world, _step, _target, text) => heard.push(text) };
      yard(
        '#@.#',
        { hero: on('turn', { [name]: 'game' }) },
        { effects: { verbs: { [name]: verb } } },
      ).game.step('wait');
      const plugins = [({ addVerb }) => addVerb(name, verb)];
      room('B O', { rune: on('turn', { [name]: 'plugin' }) }, { plugins }).pass();
      expect(heard).toEqual(['game', 'plugin']);
    },
  );

  test('as a component that a mod declares too', () => {
    const smite = on('hit', { damage: 1, to: 'other', if: 'target has Undead' });
    const { schema } = rulesFor(mania, { mods: [yamlOf({ components, sword: smite })] });
    expect(schema.components.filter((component) => component.schema.name === 'Undead')).toEqual([Undead]);
  });

  test('as the section components', () => {
    const Parts = defineSection('components', field.table(field.int()));
    const { rules } = yard('#@.#', { components: { gear: 3 } }, { sections: [Parts] });
    expect(Parts.in(rules)).toEqual({ gear: 3 });
  });
});

test('descriptions put conditions, cooldowns and stacks into words', () => {
  const extra = yamlOf({
    ghoul: on('hit', {
      damage: '1 + count(rot on other)',
      to: 'other',
      if: 'not target has Shield and self.Health.current < 5',
    }),
    rot: { Name: { text: 'Rot' }, Status: { turns: 2, stacks: 3, adds: { armor: -1 } } },
  });
  const rules = rulesFor(classes, {
    mods: [exampleMod('statuses.yaml'), exampleMod('bestiary.yaml'), extra],
  });
  expect(
    ['shield_bearer', 'gale_mace', 'lever', 'ghoul', 'rot'].flatMap((type) => describeEffects(rules, type)),
  ).toEqual([
    'When about to be hurt: reduces the harm by its Shield points',
    'When about to be hurt: lowers Shield points by the harm',
    'On a hit, at most once in 2 turns: pushes the victim 2 cells',
    'When bumped, if the target is Gate: makes each such target vanish',
    "On a hit, if the victim has no Shield and its health is below 5: 1 + the victim's Rot count damage to the victim",
    '-1 armor a stack',
    'Stacks up to 3 times',
  ]);
});

test.each([
  [[{ reduce: 'self.Mana.points' }, { set: 'Mana.points', value: 0 }], /^3$/],
  [[{ reduce: 'AMOUNT' }], /^no damage$/],
  [[{ reduce: -20, chance: 0.5 }], /^5 to 25, about (4|5)\d% to kill$/],
])('the preview of an attack runs %j, and leaves no trace', (effects, odds) => {
  const scene = room('B C1', { components, cultist: { Mana: {}, ...on('incoming', ...effects) } });
  const [hero, victim] = ['B', 'C1'].map(scene.entity);
  const { game } = readSave(scene.save(), 'save', classes, rulesFor(classes, {}));
  const before = hashWorld(game.world);
  expect(attackOdds(game, hero, game.world.get(hero, Equipment.weapon), victim)).toMatch(odds);
  expect(hashWorld(game.world)).toBe(before);
});

test('a save follows an update that renames a declared component and its field', () => {
  const version = (name, counter) => ({
    components: { [name]: { fields: { [counter]: {} } } },
    hero: { [name]: {}, ...on('turn', { set: `${name}.${counter}`, value: `self.${name}.${counter} + 1` }) },
  });
  const old = yard('#@.#', version('Mana', 'points'));
  old.game.step('wait');
  const migrate = (save) => {
    save.rename('Mana', 'Magic');
    save.rename('Magic.points', 'store');
  };
  const { definition } = yard('#@.#', version('Magic', 'store'), { version: 2, migrate });
  const game = resumeGame(definition, old.game.save());
  game.step('wait');
  const { content, state } = JSON.parse(game.save());
  expect(Object.keys(content.components)).toEqual(['Magic']);
  expect(state.world.entities.find(({ type }) => type === 'hero').components.Magic).toEqual({ store: 2 });
});
