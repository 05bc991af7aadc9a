import { describe, expect, it } from 'vitest';
import { loadGame, newGame } from '../../src/games/classes/index.js';
import { defineComponent, defineSection, field, resumeGame, startGame } from '../../src/index.js';
import { readSave, saveTo } from '../../src/session/save.js';
import { Session } from '../../src/session/session.js';
import { memoryStorage } from '../../src/session/storage.js';
import { ENTITIES, hallGame, setupOf } from './support.js';

function saveOf(definition, options = {}) {
  const game = startGame(definition, options);
  game.step('move right');
  return game.save();
}

/** The same save, without what format version 2 has added to tell versions and mods apart. */
function asVersion1(save) {
  const data = JSON.parse(save);
  return JSON.stringify({
    ...data,
    version: 1,
    schemaHash: undefined,
    content: { ...data.content, removed: undefined, legends: undefined },
  });
}

const SAVE = saveOf(hallGame());
const reopened = (definition, save) => JSON.parse(resumeGame(definition, save).save());
const heroIn = (data) => data.state.world.entities.find(({ type }) => type === 'hero').components;
const renamed = { fields: { might: field.int() }, yaml: ENTITIES.replace('power', 'might') };

describe.each([
  ['version 2', SAVE],
  ['version 1', asVersion1(SAVE)],
])('a save of format %s, after an update of its game,', (_, save) => {
  it('takes a new field from the YAML, and keeps its own value of an old field', () => {
    const fields = { power: field.int(), stride: field.int() };
    const update = hallGame({ fields, yaml: ENTITIES.replace('power: 3', 'power: 9, stride: 2') });
    expect(heroIn(reopened(update, save)).Hero).toMatchObject({ power: 3, stride: 2 });
  });

  it('gains new components, types, messages and sections', () => {
    const Legs = defineComponent('Legs', { fields: { count: field.int() } });
    const sections = [defineSection('tuning', field.record({ pace: field.int() }))];
    const more =
      '  ice: { components: { Glyph: { char: i } } }\nmessages: { hi: Hello. }\ntuning: { pace: 7 }';
    const yaml = ENTITIES.replace('Solid: {}', 'Solid: {}, Legs: { count: 2 }') + more;
    const data = reopened(hallGame({ yaml, sections, more: [Legs], legend: { i: 'ice' } }), save);
    expect(heroIn(data).Legs).toEqual({ count: 2 });
    expect(data.content.sections).toMatchObject({ messages: { hi: 'Hello.' }, tuning: { pace: 7 } });
    expect(data.content.entities.ice.Glyph.char).toBe('i');
  });

  it('is refused with the name of a field that is gone, and is not saved over', () => {
    const update = hallGame(renamed);
    expect(() => resumeGame(update, save)).toThrow(/earlier version of hall.*"power"/);
    const storage = memoryStorage({ one: save });
    expect(() => saveTo(storage, 'one', Session.start(update, setupOf(update)))).toThrow('left as it is');
    expect(storage.read('one')).toBe(save);
  });

  it('opens through migrate, once', () => {
    const versions = [];
    const migrate = (old) => {
      versions.push(old.version);
      old.rename('Hero.power', 'might');
      for (const { components } of old.entities) if (components.Hero) components.Hero.might *= 10;
    };
    const update = hallGame({ ...renamed, version: 2, migrate });
    const again = reopened(update, resumeGame(update, save).save());
    expect([heroIn(again).Hero.might, again.content.entities.hero.Hero.might, versions]).toEqual([
      30,
      3,
      [1],
    ]);
  });
});

describe('a save whose map has the Marker of a type', () => {
  const typeWith = (name, char) =>
    `  ${name}: { components: { Glyph: { char: o }, Marker: { char: '${char}' } } }\n`;
  const maps = '######\n#@..%#\n######';
  const save = saveOf(hallGame({ yaml: ENTITIES + typeWith('floe', '%'), maps }));
  const typesIn = (update) =>
    resumeGame(update, save)
      .state()
      .entities.map(({ type }) => type);

  it.each([
    ['the type is renamed', ENTITIES + typeWith('ice', '%')],
    ['a new type takes the Marker', ENTITIES + typeWith('floe', '&') + typeWith('ice', '%')],
    ['an old type takes the Marker', ENTITIES.replace('char: $ }', "char: $ }, Marker: { char: '%' }")],
  ])('opens, and opens again, after %s', (_, yaml) => {
    const update = hallGame({ yaml, maps });
    expect(typesIn(update)).toEqual(['hero', 'floe']);
    expect(resumeGame(update, resumeGame(update, save).save()).hash()).toBe(resumeGame(update, save).hash());
  });

  it('opens after the legend has taken the character', () => {
    expect(typesIn(hallGame({ maps, legend: { '%': 'coin' } }))).toEqual(['hero', 'floe']);
  });

  it('is earlier, not damaged, if the legend has the character and the save holds no legend', () => {
    const update = hallGame({ maps, legend: { '%': 'coin' } });
    expect(() => resumeGame(update, asVersion1(save))).toThrow(/earlier version of hall.*Marker "%"/);
  });
});

describe('a saved map keeps its legend', () => {
  const gem = '  gem: { components: { Glyph: { char: g } } }\n';
  const old = hallGame({ yaml: ENTITIES + gem, legend: { g: 'gem' }, maps: '#####\n#@.g#\n#####' });
  const save = saveOf(old);
  const restarted = (update, text = save) => {
    const session = new Session(update, readSave(text, 'save', update, setupOf(update)));
    session.restart();
    return session.game;
  };
  const jewel = { yaml: ENTITIES + gem.replace('gem', 'jewel'), legend: { g: 'jewel' } };

  it.each([
    ['renames its type', jewel],
    ['deletes its type and its character', {}],
    ['gives its type another character', { yaml: ENTITIES + gem, legend: { '*': 'gem' } }],
    ['gives its character to a Marker', { yaml: ENTITIES.replace('$ }', '$ }, Marker: { char: g }') }],
    ['makes its walls floors', { legend: { '#': [] } }],
  ])('through an update that %s, and through another save', (_, changes) => {
    const update = hallGame(changes);
    const atStart = startGame(old);
    for (const text of [save, resumeGame(update, save).save()]) {
      const game = restarted(update, text);
      expect(game.state()).toEqual(atStart.state());
      expect(game.world.grid.wallCells).toEqual(atStart.world.grid.wallCells);
    }
  });

  it.each([
    ['changes the legend', (data) => Object.assign(data.legend, { g: 'jewel' })],
    ['removes the old type', (data) => delete data.types.gem],
  ])('unless migrate %s', (_, change) => {
    const migrate = (data) => {
      for (const entity of data.entities) if (entity.type === 'gem') entity.type = 'jewel';
      change(data);
    };
    const { entities } = restarted(hallGame({ ...jewel, version: 2, migrate })).state();
    expect(entities.map(({ type }) => type)).toEqual(['hero', 'jewel']);
  });
});

it('migrate renames and removes components', () => {
  const [Legs, Feet, Tail] = ['Legs', 'Feet', 'Tail'].map((name) =>
    defineComponent(name, { fields: { count: field.int() } }),
  );
  const yaml = ENTITIES.replace('Solid: {}', 'Solid: {}, Legs: { count: 4 }, Tail: { count: 1 }');
  const save = saveOf(hallGame({ yaml, more: [Legs, Tail] }));
  expect(() => resumeGame(hallGame({ more: [Feet] }), save)).toThrow(/earlier version.*"Legs"/);
  const migrate = (old) => {
    old.rename('Legs', 'Feet');
    old.remove('Tail');
  };
  const hero = heroIn(reopened(hallGame({ more: [Feet], version: 2, migrate }), save));
  expect([hero.Feet, hero.Tail]).toEqual([{ count: 4 }, undefined]);
});

it('a field that has changed its kind makes a save earlier, not damaged', () => {
  const update = hallGame({
    fields: { power: field.text() },
    yaml: ENTITIES.replace('power: 3', 'power: high'),
  });
  expect(() => resumeGame(update, SAVE)).toThrow(/earlier version.*Hero\.power/);
});

it('a save of a later version of the game is refused', () => {
  expect(() => resumeGame(hallGame(), saveOf(hallGame({ version: 2 })))).toThrow('later version');
});

it('what a mod has removed stays removed, however often the game is saved', () => {
  const save = saveOf(hallGame(), { mods: ['entities: { coin: { components: { Glyph: null } } }'] });
  const twice = reopened(hallGame(), resumeGame(hallGame(), save).save());
  expect(twice.content.entities.coin).toEqual({});
});

it('what a mod has removed from a built-in game stays removed in a save of format version 1', () => {
  const save = newGame({ mods: ['entities: { zombie: { components: { Motion: null } } }'] }).save();
  const { content } = JSON.parse(loadGame(asVersion1(save)).save());
  expect([content.entities.zombie.Motion, content.entities.goblin.Motion]).toEqual([
    undefined,
    expect.anything(),
  ]);
});
