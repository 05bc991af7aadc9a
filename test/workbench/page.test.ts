import { describe, expect, test } from 'vitest';
import { positionOf } from '../../src/content/source.js';
import { takeSnapshot } from '../../src/engine/ecs/snapshot.js';
import * as builtIn from '../../src/project/workbench/games.js';
import { changeOfRate } from '../../src/web/workbench/balance/balance.js';
import { Builder } from '../../src/web/workbench/build/builder.js';
import { fileForHeirOf, newTypeEdit, typeNameOf } from '../../src/web/workbench/editor/new-type.js';
import { suggestionsAt } from '../../src/web/workbench/editor/suggestions.js';
import { contextAt } from '../../src/web/workbench/editor/yaml-context.js';
import { changesBetween } from '../../src/web/workbench/inspect/changes.js';
import { Tracer } from '../../src/web/workbench/inspect/trace.js';
import { Playtest } from '../../src/web/workbench/play/playtest.js';
import { folder, run } from '../support/programs.js';
import { build, DUNGEON, edited, templateFiles } from './support.js';

const CAMPAIGN = templateFiles('campaign');
const playable = ({ compiled, outline, proposal }) => ({ ...compiled, outline, proposal });

describe('checking', () => {
  test.each([
    { 'a.yaml': 'entities:\n  zombie:\n    components:\n      Helth: {}\n      Glyph: { icon: gobin }\n' },
    { 'dungeon.txt': 'DUNGEON\n1:3,3;D:1,1:0;Q:2,2:1;D:3,3:7;\n' },
    { 'a.json': '{"entities": [{"type": "plaer", "x": 1}]}' },
    { 'dkong_1.screen': '@ $\n===' },
  ])('finds what `check` finds (%#)', (files) => {
    const reports = JSON.parse(run('undercroft', ['check', '.', '--json'], { cwd: folder(files) }).stdout);
    const expected = reports.flatMap(({ problems }) => problems);
    expect(expected.length).toBeGreaterThan(0);
    expect(build(files).findings).toMatchObject(expected);
  });

  test('a level that is broken past recognition is a mistake, and no other game', () => {
    const builder = new Builder(builtIn);
    build({ 'a.json': '{"entities": [{"type": "player", "x": 1, "y": 1}]}' }, {}, builder);
    const { outline, proposal, findings } = build({ 'a.json': '{"entit' }, {}, builder);
    expect([outline.definition.name, proposal, findings[0].path]).toEqual(['mania', undefined, 'a.json']);
  });
});

describe('completion', () => {
  const setUp = ({ addComponent, field }) =>
    void addComponent('Spikes', { fields: { sharp: field.boolean() } });
  const completionData = build(CAMPAIGN, { plugins: [{ path: 'spikes.js', setUp }] });
  const within = 'entities:\n  other:\n    extends: [a, b] # { \n  mine:\n    components:\n      ';
  const labelsAfter = (text) =>
    suggestionsAt(contextAt(text, text.length), completionData).map(({ label }) => label);

  test.each([
    ['ent', 'entities', 'Health'],
    ['entities:\n  mine:\n    extends: ', 'enemy', 'Health'],
    ['entities:\n  mine:\n    extends: [hero, z', 'zombie', 'extends'],
    [within, 'Spikes', 'Progress'],
    [`${within}Name: { text: "a, {b" }\n      H`, 'Health', 'text'],
    [`${within}Spikes: { sharp: `, 'true', 'sharp'],
    [`${within}Glyph: { char: "#", color: red, `, 'icon', 'red'],
    [`${within}Glyph: { icon: gob`, 'goblin-head', 'char'],
    [`${within}Inventory: { startsWith: [{ item: `, 'dagger', 'zombie'],
    [`${within}Inventory:\n        startsWith:\n        - item: dagger\n          c`, 'count', 'startsWith'],
    [`${within}On:\n        hit:\n          venom: { apply: `, 'poisoned', 'dagger'],
    [`${within}On:\n        hit:\n          smite: { if: target has `, 'Spikes', 'damage'],
    [`${within}On:\n        hit:\n          smite: { if: 1 + self.`, 'Health', 'Name'],
    [`${within}On:\n        hit:\n          smite: { if: self.Health.cu`, 'current', 'Health'],
    [`${within}On:\n        hit:\n          drain: { set: Stats.`, 'armor', 'Stats'],
    [`${within}Status: { grants: { KeepsDistance: { `, 'fields', 'turns'],
    ['components:\n  Mana:\n    fields:\n      points: { ', 'min', 'fields'],
  ])('after %j it offers %s and not %s', (text, offered, absent) => {
    expect(labelsAfter(text)).toContain(offered);
    expect(labelsAfter(text)).not.toContain(absent);
  });

  test('a comment gets none', () => expect(contextAt('entities: # a', 13)).toBeUndefined());
});

describe('a new type', () => {
  const { compiled, outline } = build(CAMPAIGN);
  const add = (text, parent, title = 'Zed: Élan') => {
    const entity = compiled.compilation.entities.find(({ name }) => name === parent);
    return edited(text, [
      newTypeEdit({ path: 'new.yaml', text }, title, entity, compiled, outline.definition.level),
    ]);
  };

  test.each([
    ['zombie', ''],
    ['sea_snake', 'game: classes\nentities:'],
    ['wizard', 'entities:\n    goblin: {}\n\n# Figures\nsettings: { maxPlayers: 2 }\n'],
    ['grog', 'game: classes'],
    ['mimic', 'entities:\n  goblin: {} # as it is\n'],
    ['poisoned', ''],
    ...compiled.compilation.entities.filter(({ isAbstract }) => isAbstract).map(({ name }) => [name, '']),
  ])('from %s is sound at once', (parent, text) => {
    const { findings, compiled } = build({ ...CAMPAIGN, 'new.yaml': add(text, parent) });
    expect(findings).toEqual([]);
    expect(compiled.rules.content.entities.zed_elan.Name.text).toBe('Zed: Élan');
    const { at, ancestors } = compiled.compilation.entities.find(({ name }) => name === 'zed_elan');
    expect([ancestors[0], positionOf(at).lineText.trim()]).toEqual([parent, 'zed_elan:']);
  });

  test.each(['Null', 'True', 'No', 'a, b', 'Imp #2'])('may be called %s', (title) => {
    const { findings, compiled } = build({ ...CAMPAIGN, 'new.yaml': add('', 'zombie', title) });
    expect(findings).toEqual([]);
    expect(compiled.rules.content.entities[typeNameOf(title)].Name.text).toBe(title);
  });

  test.each([
    ['zombie', 'monsters.yaml'],
    ['potion', 'items.yaml'],
    ['enemy', 'monsters.yaml'],
    ['door', undefined],
  ])('from %s goes beside its like, in %s', (name, path) => {
    const parent = compiled.compilation.entities.find((entity) => entity.name === name);
    expect(fileForHeirOf(parent, Object.keys(CAMPAIGN), compiled)).toBe(path);
  });
});

test('commands that a change cuts off come back with the next, unless play has gone on', () => {
  const playtest = new Playtest(() => {});
  const restart = (text) => playtest.load(playable(build({ 'dungeon.txt': text })));
  const given = () => playtest.running.controller.commands;
  const blocked = DUNGEON.replace('Z:2,4:1', 'Z:2,4:1;T:2,2:5');
  restart(DUNGEON);
  playtest.running.controller.replay(['move W 2,1', 'move B 2,2']);
  restart(blocked);
  expect(given()).toEqual(['move W 2,1']);
  restart(DUNGEON);
  expect(given()).toEqual(['move W 2,1', 'move B 2,2']);
  restart(blocked);
  playtest.running.controller.replay(['move W 1,1']);
  restart(DUNGEON);
  expect(given()).toEqual(['move W 2,1', 'move W 1,1']);
});

test.each([
  ['classes', CAMPAIGN, 12, 'Health.current'],
  ['mania', { 'a.yaml': 'game: mania' }, ['move right', 'move down', 'move left'], 'Position.x'],
  ['kong', { 'a.yaml': 'game: kong' }, ['d', '', '', 'w', ''], 'Position.x'],
])('in %s, a step that is taken apart ends as the real one does', (_, files, script, field) => {
  const { outline, proposal } = build(files);
  const { definition } = outline;
  const game = definition.start(proposal);
  const commands = Array.isArray(script) ? script : [];
  const worlds = [takeSnapshot(game.world)];
  const events = [];
  for (let index = 0; index < (script.length ?? script); index++) {
    commands[index] ??= definition.bot(game).command;
    events.push(game.step(commands[index]).events);
    worlds.push(takeSnapshot(game.world));
  }
  const tracer = new Tracer(definition, proposal, commands);
  const changed = [];
  for (let step = commands.length; step > 0; step--) {
    const { frames, before, after, warning } = tracer.trace(step);
    expect(warning).toBeUndefined();
    expect(changesBetween(before.world, worlds[step - 1])).toEqual([]);
    expect(after.world).toEqual(worlds[step]);
    expect(frames.flatMap((frame) => frame.events)).toEqual(events[step - 1]);
    changed.push(
      ...frames.filter(({ phase }) => phase !== '').flatMap(({ changes }) => changes.map(({ what }) => what)),
    );
  }
  expect(changed).toContain(field);
});

test('the timeline says why an effect did not fire', () => {
  const turn = {
    picky: { say: 'a', if: 'self has Enemy' },
    tired: { say: 'b', cooldown: 5 },
    unlucky: { say: 'c', chance: 0 },
    quiet: { add: 'Undead' },
  };
  const mod = { game: 'mania', entities: { player: { components: { On: { turn } } } } };
  const { outline, proposal } = build({ 'a.yaml': JSON.stringify(mod) });
  const tracer = new Tracer(outline.definition, proposal, ['wait', 'wait']);
  const notesOf = (step) =>
    Object.fromEntries(
      tracer
        .trace(step)
        .frames.flatMap(({ notes }) =>
          notes.map(({ cause, hindrance }) => [cause.effect, hindrance ?? 'fired']),
        ),
    );
  expect(notesOf(1)).toEqual({
    picky: 'its condition "self has Enemy" is not met',
    unlucky: 'its chance of 0% has failed',
    quiet: 'fired',
  });
  expect(notesOf(2).tired).toBe('its cooldown has 5 turns left');
});

test("the timeline leaves out the systems that a view runs for an attack's preview", () => {
  const shielded = 'entities: { zombie: { components: { On: { incoming: { block: { reduce: 1 } } } } } }';
  const systemsUnder = (mod) => {
    const { outline, proposal } = build({
      'dungeon.txt': 'DUNGEON\n1:3,3;D:2,1:0;Z:2,2:1;\n',
      'a.yaml': mod,
    });
    const { frames, warning } = new Tracer(outline.definition, proposal, ['use B HAXE']).trace(1);
    return [warning, ...frames.map(({ phase, system }) => `${phase} ${system}`)];
  };
  expect(systemsUnder(shielded)).toEqual(systemsUnder('game: classes'));
  expect(systemsUnder(shielded)).toContain('player Items');
});

test("the change of a win rate has Newcombe's interval", () => {
  const { value, low, high } = changeOfRate({ won: 48, games: 80 }, { won: 56, games: 70 });
  expect([value, low, high].map((share) => share.toFixed(4))).toEqual(['0.2000', '0.0524', '0.3339']);
});
