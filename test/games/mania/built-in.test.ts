import { expect, test } from 'vitest';
import { builtInRules } from '../../../src/game/rules.js';
import { mania } from '../../../src/games/mania/definition.js';
import { DungeonManiaController, memoryStorage } from '../../../src/games/mania/index.js';
import { Replay } from '../../../src/session/replay.js';
import { ROOT, read } from '../../support/programs.js';

const NAMES = new DungeonManiaController().dungeons();
const fixture = (...path) => read(ROOT, 'test/fixtures', ...path);

/** The recorded commands on the dungeon and the content as they ship today. */
function winOf(name) {
  const [header, ...steps] = fixture('mania', `${name}.jsonl`).trimEnd().split('\n').map(JSON.parse);
  const controller = new DungeonManiaController({ seed: header.seed });
  return [
    controller.newGame(name, header.options.mode),
    ...steps.map(({ command }) => controller.command(command)),
  ];
}

function replayed(...path) {
  const replay = new Replay(fixture(...path), path.join('/'), mania, builtInRules(mania));
  replay.finish();
  return replay.session.game;
}

test.each(NAMES)('%s is won by its recording', (name) => {
  expect(replayed('mania', `${name}.jsonl`).status).toBe('won');
  expect(winOf(name).at(-1).status).toBe('won');
});

test('between them the wins show every type, goal and kind of event', () => {
  const states = NAMES.flatMap(winOf);
  const types = new Set(
    states.flatMap(({ entities, inventory }) => [...entities, ...inventory].map(({ type }) => type)),
  );
  expect([...builtInRules(mania).prefabs.keys(), 'light_bulb_on'].filter((type) => !types.has(type))).toEqual(
    [],
  );
  expect(new Set(states.flatMap(({ goals }) => goals.match(/\w+/g) ?? []))).toEqual(
    new Set(['AND', 'OR', 'exit', 'enemies', 'boulders', 'treasure']),
  );
  expect([...new Set(states.flatMap(({ events }) => events.map(({ type }) => type)))]).toEqual(
    expect.arrayContaining([
      'allied',
      'built',
      'destroyed',
      'exploded',
      'teleported',
      'travelled',
      'unlocked',
      'vanished',
    ]),
  );
});

test('a recording of format version 1 still replays', () => {
  expect(replayed('v1', 'mania-recording.jsonl').state()).toMatchObject({
    status: 'playing',
    dungeonName: 'hourglass',
    tick: 7,
  });
});

test('a save of format version 1 still opens, with its past', () => {
  const controller = new DungeonManiaController({
    saves: memoryStorage({ old: fixture('v1', 'mania-save.json') }),
  });
  const placeOfOlderSelf = ({ entities }) => entities.find(({ type }) => type === 'older_player').position.x;
  const loaded = controller.loadGame('old');
  expect([loaded.tick, placeOfOlderSelf(loaded)]).toEqual([7, 8]);
  expect(loaded.inventory.map(({ type }) => type)).toEqual(['sword', 'armour', 'time_turner']);
  expect(placeOfOlderSelf(controller.rewind(5))).toBe(3);
});
