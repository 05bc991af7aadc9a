import { describe, expect, it } from 'vitest';
import { customTypesOf } from '../../../src/game/levels/tiled/custom-types.js';
import { builtInRules } from '../../../src/game/rules.js';
import { Glyph, Health, NO_ENTITY, resumeGame, WALL } from '../../../src/index.js';
import { FLIP_X, layer, objects, properties, TILESET, tmx } from '../../support/tiled.js';
import { allOf, CONTENT, drawing, gameOf, Lever, play, problemsOf } from './support.js';

const drawn = (body, options = {}) => drawing(play(tmx(body), options));
const thing = (type, values, id = 1) =>
  `<object id="${id}" name="n${id}" type="${type}">${properties(values)}</object>`;

describe('classes', () => {
  it.each([
    ['a point', '<object type="flag" x="8" y="15.9"><point/></object>', '....../.f..../......'],
    [
      'a box a little off the grid',
      '<object type="flag" x="7" y="6" width="8" height="8"/>',
      '....../.f..../......',
    ],
    ['a flipped tile', `<object gid="${4 + FLIP_X}" x="8" y="16"/>`, '....../.f..../......'],
    ['a turned tile', '<object gid="4" x="8" y="16" rotation="90"/>', '....../....../.f....'],
    ['a tall tile', '<object gid="4" x="8" y="24" width="8" height="24"/>', '....../....../.f....'],
    ['a tile with a class of its own', '<object gid="4" class="lever" y="8"/>', 'l...../....../......'],
    [
      'a wall past the edge',
      '<object type="wall" x="32" y="8" width="99" height="8"/>',
      '....../....##/......',
    ],
    [
      'a turned wall',
      '<object type="wall" x="16" width="24" height="8" rotation="90"/>',
      '.#..../.#..../.#....',
    ],
    ['an ellipse', '<object type="mud" width="48" height="24"><ellipse/></object>', '.~~~~./~~~~~~/.~~~~.'],
    ['a polygon', '<object type="mud"><polygon points="0,0 25,0 0,25"/></object>', '~~~.../~~..../~.....'],
    [
      'a line',
      '<object type="wall" x="4" y="4"><polyline points="0,0 16,0 16,16"/></object>',
      '###.../..#.../..#...',
    ],
  ])('place %s', (_name, object, expected) => {
    expect(drawn(objects(object))).toBe(expected);
  });

  it("follow a tileset's object alignment and the offsets of layers", () => {
    const map = tmx(
      `<group offsetx="8">${objects('<object gid="4" x="0" y="0"/>', 'offsety="8"')}${layer([1, 0, 0, 0, 0, 0], 'offsety="3"')}</group>`,
    );
    const files = { 'a.tmx': map, 'art.tsx': TILESET.replace('name=', 'objectalignment="topleft" name=') };
    expect(drawing(play(files))).toBe('.#..../.f..../......');
  });

  it('come from the layer or its group where a tile has none, even if the layer is hidden', () => {
    const mud = `<group class="mud">${layer([2, 2, 4, 0, 1, 0])}</group>`;
    expect(drawn(layer([0, 2, 0, 2, 0, 0], 'class="wall" visible="0"') + mud)).toBe('~#f##./....../......');
  });

  it('come from names only if the game lists those names', () => {
    const body = layer([2, 0, 0, 0, 0, 0], 'name="wall"') + objects('<object name="hero" x="8" y="0"/>');
    expect(drawn(body)).toBe('....../....../......');
    expect(drawn(body, { names: { wall: WALL, hero: 'hero' } })).toBe('#h..../....../......');
  });

  it('that are unknown get one warning, and a wrong legend is an error', () => {
    expect(problemsOf(tmx(objects('<object type="flga"/>\n<object type="flga"/>')))).toEqual([
      expect.stringMatching(/^a.tmx:4 warning: the class "flga" .*did you mean "flag"/),
    ]);
    expect(() => play(tmx(''), { legend: { door: 'levr' } })).toThrow(
      /"door" in the legend .*did you mean "lever"/,
    );
  });
});

describe('properties', () => {
  it('set fields of every kind', () => {
    const values = {
      'Lever.isOn': true,
      'Lever.side': 'right',
      'Lever.code': '[4, 2]',
      'Lever.reward.item': 'flag',
      'Glyph.char': 7,
    };
    const game = play(tmx(objects(thing('pair', values))));
    const [lever] = allOf(game, 'lever');
    expect(game.world.values(lever, Lever)).toMatchObject({
      isOn: true,
      side: 'right',
      code: [4, 2],
      reward: { gold: 1, item: 'flag' },
    });
    expect(game.world.get(allOf(game, 'flag')[0], Glyph.char)).toBe('7');
  });

  it('of an object override those of its template, its tile and its layer, in that order', () => {
    const max = (value) => properties({ 'Health.max': value });
    const heroes = `<object type="hero"/><object type="flag"/><object gid="3" y="8"/><object template="it.tx" y="8"/>
      <object template="it.tx" y="8">${max(4)}</object>`;
    const game = play({
      'a.tmx': tmx(objects(max(1) + heroes)),
      'art.tsx': TILESET.replace('type="hero"/>', `type="hero">${max(2)}</tile>`),
      'it.tx': `<template><tileset firstgid="1" source="art.tsx"/><object gid="3">${max(3)}</object></template>`,
    });
    const health = allOf(game, 'hero').map((hero) => game.world.values(hero, Health));
    expect(health).toMatchObject([1, 2, 3, 4].map((value) => ({ max: value, current: value })));
  });

  it('may be classes, lists and colours, in JSON of any age', () => {
    const mapWith = (...things) => ({
      'a.tmj': JSON.stringify({
        width: 1,
        height: 1,
        tilewidth: 8,
        tileheight: 8,
        layers: [{ type: 'objectgroup', objects: things }],
      }),
    });
    const modern = [
      { name: 'Lever', type: 'class', value: { reward: { gold: 5 } } },
      { name: 'Lever.code', type: 'list', value: [{ type: 'int', value: 3 }] },
      { name: 'Glyph.color', type: 'color', value: '#ff102030' },
      { name: 'stats', type: 'class', value: { speed: 2 } },
    ];
    const game = play(
      mapWith({ type: 'lever', properties: modern }, { type: 'lever', properties: { 'Lever.isOn': true } }),
    );
    const [first, second] = allOf(game, 'lever');
    expect(game.world.values(first, Lever)).toMatchObject({ code: [3], reward: { gold: 5 } });
    expect([game.world.get(first, Glyph.color), game.world.get(second, Lever.isOn)]).toEqual([
      '#102030',
      true,
    ]);
  });

  it('point entity fields at objects, by id or by name', () => {
    const body =
      thing('lever', { 'Lever.opens': 3, 'Lever.alerts': 'n3, 2' }) +
      thing('lever', { 'Lever.opens': 0 }, 2) +
      thing('flag', {}, 3);
    const game = play(tmx(objects(body)));
    const [[first, second], [flag]] = [allOf(game, 'lever'), allOf(game, 'flag')];
    expect(game.world.values(first, Lever)).toMatchObject({ opens: flag, alerts: [flag, second] });
    expect(game.world.get(second, Lever.opens)).toBe(NO_ENTITY);
  });

  it.each([
    ['hero', { 'Helth.max': 1 }, /error: unknown component "Helth"; did you mean "Health"/],
    ['hero', { 'Health.mxa': 1 }, /error: Health has no field "mxa"; did you mean "max"/],
    ['hero', { 'Health.max': 'lots' }, /error: Health.max must be a number, not "lots"/],
    ['hero', { 'Lever.isOn': true }, /error: the type "hero" has no Lever/],
    ['lever', { 'Lever.reward.item': 'flga' }, /error: .*unknown entity "flga"/],
    ['lever', { 'Lever.opens': 9 }, /error: Lever.opens names the object 9, which is not in this map/],
    ['hero', { max: 1 }, /warning: "max" has no effect; did you mean "Health.max"/],
    ['', { 'Health.max': 1, 'body.mass': 1 }, /warning: "Health.max" has no effect/],
  ])('of a %s are checked: %o', (type, values, pattern) => {
    const problems = problemsOf(tmx(objects(thing(type, values))));
    expect(problems).toEqual([expect.stringMatching(pattern)]);
    expect(problems[0]).toMatch(/^a.tmx:4 /);
  });

  it('that explain offers to Tiled are all accepted', () => {
    const game = gameOf(tmx(''));
    const types = customTypesOf(game.level, builtInRules(game).prefabs);
    const classes = types.filter(({ type }) => type === 'class');
    const layers = [
      {
        type: 'objectgroup',
        objects: classes.map(({ name, members }) => ({ type: name, properties: members })),
      },
    ];
    expect(
      problemsOf({ 'a.tmj': JSON.stringify({ width: 1, height: 1, tilewidth: 8, tileheight: 8, layers }) }),
    ).toEqual([]);
    expect(classes.find(({ name }) => name === 'hero').members).toContainEqual({
      name: 'Health.max',
      type: 'float',
      value: 10,
    });
    expect(types).toContainEqual(expect.objectContaining({ name: 'Lever.side', values: ['left', 'right'] }));
    expect(classes.map(({ name }) => name)).toContain('wall');
  });
});

it('keeps the picture of each placed tile through a change of level and a save', () => {
  const flags = tmx(objects('<object gid="4" y="8"/><object gid="2" type="flag" x="8" y="8"/>'));
  const definition = gameOf({ 'a.tmx': tmx(layer([4, 4, 3, 0, 0, 0])), 'b.tmx': flags });
  const game = play({ 'a.tmx': tmx(layer([4, 4, 3, 0, 0, 0])), 'b.tmx': flags });
  game.step('descend');
  for (const each of [game, resumeGame(definition, game.save())]) {
    const { figures } = each.scene().board.scenery;
    expect(allOf(each, 'flag').map((flag) => figures.get(flag).sprite.frames)).toEqual([[3], [1]]);
  }
});

describe('properties as people write them', () => {
  const flagWith = (property) =>
    tmx(objects(`<object id="1" type="flag"><properties>${property}</properties></object>`));

  it.each([
    ['#803366cc', '#3366cc'],
    ['', 'default'],
  ])('the colour "%s" is %s', (written, color) => {
    const game = play(flagWith(`<property name="Glyph.color" type="color" value="${written}"/>`));
    expect(game.world.get(allOf(game, 'flag')[0], Glyph.color)).toBe(color);
  });

  it('a title may have a capital', () => {
    const { board } = play(tmx(properties({ Title: 'The yard' }))).scene();
    expect(board.title).toBe('The yard');
  });

  it('a place and an unknown sheet are refused at their line', () => {
    const content = [{ path: 'cast.yaml', text: `${CONTENT}sheets: { art: { file: art.png, size: 8 } }` }];
    const problemIn = (name, value) =>
      problemsOf(flagWith(`<property name="${name}" value="${value}"/>`), { content });
    expect(problemIn('Position.x', 3)).toEqual([expect.stringMatching(/^a.tmx:4 error: .*move the object/)]);
    expect(problemIn('Glyph.sprite', 'atr/1')).toEqual([
      expect.stringMatching(/^a.tmx:4 error: .*mean "art"/),
    ]);
    expect(problemIn('Glyph.sprite', 'art/1')).toEqual([]);
  });
});
