import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { Glyph } from '../../../src/components/index.js';
import { partOf } from '../../../src/engine/ecs/prefab.js';
import { builtInRules } from '../../../src/game/rules.js';
import { classes } from '../../../src/games/classes/definition.js';
import { BUILT_IN_DUNGEON } from '../../../src/games/classes/level/built-in.js';
import { scenario } from './scenario.js';

it('gives every built-in type an icon that exists', () => {
  const path = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const { icons } = JSON.parse(readFileSync(path, 'utf8'));
  const types = [...builtInRules(classes).prefabs.values()];
  expect(types.length).toBeGreaterThan(30);
  expect(types.filter((type) => !icons[partOf(type, Glyph)?.icon]).map(({ name }) => name)).toEqual([]);
});

describe("a campaign folder's level", () => {
  const file = (path, text) => ({ path, text });
  const [draft, dungeon] = ['a/cave.txt', 'a/dungeon.txt'].map((path) =>
    file(path, 'DUNGEON\n1:2,2;D:1,1:0'),
  );
  const [notes, story] = [file('a/notes.txt', 'To do'), file('a/tale.txt', 'STORY\nN_INTRO:Hello')];

  it('is dungeon.txt and story.txt, or else the first files that begin like them', () => {
    expect(classes.level.select([draft, dungeon, notes, story], 'folder')).toEqual([dungeon, story]);
    expect(classes.level.select([draft, notes], 'folder')[0]).toBe(draft);
  });

  it('is the built-in dungeon if the folder has only a story', () => {
    expect(classes.level.select([notes, story], 'folder')).toEqual([BUILT_IN_DUNGEON, story]);
  });
});

describe("a plugin's command", () => {
  const withCommand = (parameters) => {
    const plugin = (api) => api.addCommand({ name: 'try', parameters, run() {} });
    return scenario('W B .', { plugins: [plugin] });
  };

  it('takes an item of the hero named before it, whatever number stands between', () => {
    const game = withCommand(['hero', 'number', 'item']);
    expect(game.step(`try W ${game.entity('B')} DAGG`).error).toBeUndefined();
    expect(game.step(`try W ${game.entity('B')} HAXE`).error.kind).toBe('E_ENTITY_OR_ITEM_UNAVAILABLE');
  });

  it('is refused for an absent hero before a field off the map', () => {
    const game = withCommand(['position', 'hero']);
    expect(game.step('try 9,9 R').error.kind).toBe('E_ENTITY_OR_ITEM_UNAVAILABLE');
    expect(game.step('try 9,9 B').error.kind).toBe('E_INVALID_POSITION');
  });
});
