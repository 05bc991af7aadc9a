import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/content/problems.js';
import { loadGame, newGame } from '../../src/games/classes/index.js';
import { tweak } from '../games/classes/scenario.js';
import { mutationsOf } from '../support/mutations.js';

const game = newGame({ seed: 5 });
game.step('move B 2,2');
const SAVE = game.save();

function edited(change) {
  const data = JSON.parse(SAVE);
  change(data, data.state.world.entities);
  return JSON.stringify(data);
}

describe('a save', () => {
  it('plays by its own content, not by what is built in', () => {
    const dungeon = 'DUNGEON\n1:3,1;D:1,1:0;D:1,3:2\n2:3,1;D:1,1:1;Z:1,3:1';
    const modded = newGame({ dungeon, party: ['B'], mods: [tweak('zombie', { Health: { max: 77 } })] });
    const loaded = loadGame(modded.save());
    loaded.step('move B 1,3');
    expect(loaded.state().entities.find((entity) => entity.type === 'zombie').health.max).toBe(77);
  });

  it('keeps names that every JavaScript object has too', () => {
    const mod = 'entities: { constructor: {} }\ndamageTypes: { constructor: { name: Rubble } }';
    const save = newGame({ mods: [mod] }).save();
    const { content } = JSON.parse(loadGame(save).save());
    expect(Object.keys(content.entities)).toContain('constructor');
    expect(content.sections.damageTypes.constructor).toEqual({ name: 'Rubble' });
  });

  it('gives a field that it lacks its default', () => {
    const older = SAVE.replaceAll('"whenBlocked":"sidestep",', '').replaceAll(',"spendsKey":true', '');
    expect(older.length).toBeLessThan(SAVE.length);
    expect(loadGame(older).hash()).toBe(game.hash());
  });

  it('keeps its hash when a component gains a field', () => {
    const luck = (extra) => (api) =>
      api.addComponent('Luck', { fields: { points: api.field.int(), ...extra(api.field) } });
    const before = newGame({ plugins: [luck(() => ({}))], mods: [tweak('rogue', { Luck: { points: 1 } })] });
    const after = loadGame(before.save(), {
      plugins: [luck((field) => ({ charm: field.text({ default: 'none' }) }))],
    });
    expect(after.save()).toContain('"Luck":{"points":1,"charm":"none"}');
    expect(after.hash()).toBe(before.hash());
  });

  it.each([
    [SAVE.slice(0, 5000), 'is cut off or damaged'],
    ['', 'is not an Undercroft save'],
    ['{"name":"undercroft"}', 'is not an Undercroft save'],
    [
      edited((data) => Object.assign(data, { version: 3 })),
      'written by a newer Undercroft (format version 3',
    ],
    [edited((data) => Object.assign(data, { game: 'mania' })), 'is a game of "mania"'],
    [edited((data) => delete data.content), 'is damaged: content: missing'],
    [edited((data) => delete data.state), 'is damaged: state: missing'],
    [edited((data) => data.state.world.random.pop()), 'is damaged'],
    [edited((data) => Object.assign(data.state.world.grid, { width: 1e9 })), 'state.world.grid.width'],
    [
      edited((_, entities) => Object.assign(entities[1].components.Health, { max: 'x' })),
      'entity 2: Health.max must be a number',
    ],
    [
      edited((_, entities) => Object.assign(entities[1].components, { Wings: {} })),
      'unknown component "Wings"',
    ],
    [
      edited((_, entities) => Object.assign(entities[1].components.Position, { x: 99 })),
      'not a cell of the grid',
    ],
    [edited((_, entities) => delete entities[0].components.Progress), 'has no Progress'],
    [edited((_, entities) => entities.reverse()), 'out of order'],
  ])('that cannot be used is refused with the reason (%#)', (text, reason) => {
    expect(() => loadGame(text)).toThrow(reason);
  });

  it('opens or is refused with a message, whatever is done to it', () => {
    const property = fc.property(mutationsOf(SAVE), (text) => {
      try {
        expect(loadGame(text).status).toBe('playing');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(property, { numRuns: 400 });
  });
});

describe('undo', () => {
  it('reaches back 1,000 steps, and keeps no more than a little over that', () => {
    const walker = newGame({ dungeon: 'DUNGEON\n1:3,1;D:1,1:0', party: ['B'] });
    for (let step = 0; step < 1200; step++) walker.step(`move B 1,${3 - (step % 2)}`);
    let undone = 0;
    while (walker.undo()) undone++;
    expect(undone).toBeGreaterThanOrEqual(1000);
    expect(undone).toBeLessThan(1100);
  });
});

it('a seed that is no whole number is refused', () => {
  expect(() => newGame({ seed: Number.NaN })).toThrow('the seed must be a whole number, not NaN');
});
