import { describe, expect, it } from 'vitest';
import { CurrentLevel, defineComponent, field, resumeGame, startGame, WALL } from '../../../src/index.js';
import { rulesFor } from '../../../src/session/library.js';
import { readSave } from '../../../src/session/save.js';
import { Session } from '../../../src/session/session.js';
import { layer, objects, properties, ROOM, TILESET, tmx } from '../../support/tiled.js';
import { allOf, CONTENT, drawing, gameOf, Hero, Lever } from './support.js';

function restarted(update, save) {
  const session = new Session(update, readSave(save, 'save', update, rulesFor(update, {})));
  session.restart();
  return session.game;
}

it('a saved map keeps its walls after their class is renamed', () => {
  const map = tmx(layer(ROOM));
  const old = startGame(gameOf(map));
  const update = gameOf(
    { 'a.tmx': map, 'art.tsx': TILESET.replace('wall', 'hedge') },
    { legend: { hedge: WALL } },
  );
  expect(drawing(restarted(update, old.save()))).toBe('######/#....#/######');
});

describe('a saved map that sets a field', () => {
  const mapWith = (values) => tmx(objects(`<object id="1" type="lever" x="8">${values}</object>`));
  const asClass = `<properties><property name="Lever" type="class">${properties({ isOn: true })}</property></properties>`;
  const Switch = defineComponent('Switch', { fields: { isUp: field.boolean({ default: false }) } });
  const updated = (migrate) =>
    gameOf(
      mapWith(''),
      {},
      {
        components: [Hero, Switch, CurrentLevel],
        content: [{ path: 'cast.yaml', text: CONTENT.replace('Lever', 'Switch') }],
        version: 2,
        migrate,
      },
    );
  const others = Lever.schema.fields.map(({ label }) => label).filter((label) => label !== 'Lever.isOn');

  it.each([
    ['by its name', properties({ 'Lever.isOn': true, 'Lever.side': 'right' })],
    ['as a class', asClass],
  ])('%s follows migrate, and does so again after another save', (_, values) => {
    const update = updated((save) => {
      for (const name of others) save.remove(name);
      save.rename('Lever.isOn', 'isUp');
      save.rename('Lever', 'Switch');
    });
    const save = startGame(gameOf(mapWith(values))).save();
    for (const text of [save, resumeGame(update, save).save()]) {
      const game = restarted(update, text);
      expect(game.world.get(allOf(game, 'lever')[0], Switch.isUp)).toBe(true);
    }
  });

  it('is refused without a line of the saved copy, if migrate has missed the map', () => {
    const update = updated(({ types, entities }) => {
      for (const parts of [types.lever, ...entities.map(({ components }) => components)]) delete parts.Lever;
    });
    const save = startGame(gameOf(mapWith(properties({ 'Lever.isOn': true })))).save();
    expect(() => resumeGame(update, save)).toThrow(
      /earlier version.*in its level, unknown component "Lever"[^\n]*$/,
    );
  });
});
