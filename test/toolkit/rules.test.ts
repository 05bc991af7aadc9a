import { describe, expect, it } from 'vitest';
import { restingFocus, sceneOf } from '../../src/game/scene/render.js';
import {
  arrows,
  characterMap,
  collision,
  command,
  defineComponent,
  defineGame,
  Inventory,
  intend,
  isExplored,
  movement,
  parameter,
  resumeGame,
  startGame,
  terrainAt,
  turnsAfter,
  useItem,
  WALL,
} from '../../src/index.js';
import { rulesFor } from '../../src/session/library.js';
import { readSave } from '../../src/session/save.js';
import { Journey } from '../../src/ui/play/journey.js';

const Scout = defineComponent('Scout');
const CONTENT = `
messages: { acts: '{name}' }
entities:
  scout:
    components:
      { Glyph: { char: '@' }, Scout: {}, Solid: {}, Motion: { whenBlocked: stay }, Health: { max: 9 }, Vision: { radius: 3 },
        Speed: {}, Side: { name: us },
        Inventory: { startsWith: [{ item: nova }, { item: tar }, { item: frost }, { item: salve }, { item: dart }] } }
  rat: { components: { Glyph: { char: r }, Solid: {}, Health: { max: 9 }, Speed: {}, Side: { name: them } } }
  statue: { extends: rat, components: { Speed: { value: 0 } } }
  mule: { components: { Glyph: { char: m }, Inventory: { startsWith: [{ item: dart, count: 2 }, { item: dart }, { item: tar }] } } }
  nova: { components: { Item: {}, On: { use: { blast: { damage: 2, to: foes, within: 3 } } } } }
  dart: { components: { Item: {}, Stack: {}, On: { use: { prick: { damage: 2, to: target } } } } }
  tar: { components: { Item: {}, On: { use: { cling: { apply: stuck } } } } }
  frost: { components: { Item: {}, On: { use: { chill: { apply: stuck, to: foes } } } } }
  salve: { components: { Item: {}, On: { use: { mend: { heal: 5 } } } } }
  stuck: { components: { Status: { turns: 2, adds: { speed: -500 } } } }
  spikes: { components: { Glyph: { char: ^ }, On: { touch: { stab: { damage: 3, to: other } } } } }
  sign: { components: { Glyph: { char: '?' }, On: { touch: { read: { say: Hello. } } } } }
  rock: { components: { Glyph: { char: R }, Terrain: { blocksSteps: true, blocksSight: true } } }
  fog: { components: { Glyph: { char: '%' }, Terrain: { blocksSight: true } } }
  glass: { components: { Glyph: { char: '=' }, Terrain: { blocksSteps: true } } }
`;

const legend = {
  '#': WALL,
  '.': [],
  '@': 'scout',
  r: 'rat',
  s: 'statue',
  '^': 'spikes',
  '?': 'sign',
  R: 'rock',
  '%': 'fog',
  '=': 'glass',
};

const trial = defineGame({
  name: 'trial',
  components: [Scout],
  effects: {},
  content: [{ path: 'trial.yaml', text: CONTENT }],
  level: characterMap({ legend, files: [] }),
  player: Scout,
  commands: {
    move: command({
      parameters: { way: parameter.direction },
      run: (world, step, { way }) => intend(world, step.actor, way),
    }),
    use: command({
      parameters: { item: parameter.item, aim: parameter.aim },
      run: (world, step, { item, aim }) => useItem(world, step, item, aim),
    }),
    wait: command({ run() {} }),
    clear: command({
      parameters: { width: parameter.number },
      run: (world, { actor }, { width }) =>
        world.replaceGrid({ width, height: 1 }, () => world.place(actor, 0, 0)),
    }),
  },
  keys: arrows('move'),
  phases: { walk: [movement, collision] },
  turn(world, step) {
    step.run('walk');
    for (const other of turnsAfter(world, step)) step.say('acts', { name: world.typeOf(other) });
  },
});

const start = (map) => startGame(trial, { level: [map.replaceAll('/', '\n')] });
const stateOf = (game, type) => game.state().entities.find((entity) => entity.type === type);
const textsOf = ({ events }) => events.map(({ text }) => text);

/** Explores until the game offers no more of it, and gives the reason. */
function explore(game) {
  for (;;) {
    const { intent, warning } = game.scene().actions.find(({ label }) => label === 'explore');
    if (!intent) return warning;
    const journey = new Journey(intent, 'explore', game.scene());
    do game.step(journey.nextCommand());
    while (journey.reasonToStop(game.scene()) === undefined);
  }
}

describe('statuses that take speed', () => {
  it('leave a quarter of it', () => {
    expect(textsOf(start('@.r').step('use tar')).filter((text) => text === 'rat')).toHaveLength(4);
  });

  it.each([
    ['r', 'rat'],
    ['s', 'statue'],
  ])('wear off %s', (char, type) => {
    const game = start(`@${char}`);
    game.step('use frost');
    expect(stateOf(game, type).statuses).toHaveLength(1);
    for (let turn = 0; turn < 12; turn++) game.step('wait');
    expect(stateOf(game, type).statuses).toBeUndefined();
  });
});

describe('an area', () => {
  it.each([
    ['@#r', 9],
    ['@Rr', 9],
    ['@=r', 7],
    ['@%r', 7],
    ['@.../..../#.../...r', 7],
    ['@.../.#../..../...r', 9],
  ])('in %s leaves the rat %i health', (map, health) => {
    const game = start(map);
    game.step('use nova');
    expect(stateOf(game, 'rat').health.current).toBe(health);
  });
});

describe('a new grid', () => {
  it('has no terrain and nothing explored, though it has the size of the old', () => {
    const game = start('.%....@');
    expect(isExplored(game.world, { x: 6, y: 0 })).toBe(true);
    game.step('clear 7');
    expect([terrainAt(game.world, { x: 1, y: 0 }), isExplored(game.world, { x: 6, y: 0 })]).toEqual([
      undefined,
      false,
    ]);
  });

  it('can be saved at the largest size, and is refused beyond it', () => {
    const game = start('@.');
    game.step('clear 4096');
    expect(resumeGame(trial, game.save()).world.grid.width).toBe(4096);
    expect(() => game.step('clear 4097')).toThrow('over the limit of 4096 x 4096');
  });
});

describe('exploring', () => {
  it.each([
    ['############/#..........#/#@..^......#/############', 'There is nothing left to explore.'],
    ['############/#@..^......#/############', 'Spikes is in the way.'],
    ['############/#@..?......#/############', 'There is nothing left to explore.'],
    ['############/#####r######/#####=######/#@.........#/############', 'There is nothing left to explore.'],
    ['############/#@......r..#/############', 'Rat is in sight.'],
  ])('%s ends unhurt: %s', (map, reason) => {
    const game = start(map);
    expect([explore(game).toLowerCase(), stateOf(game, 'scout').health.current]).toEqual([
      reason.toLowerCase(),
      9,
    ]);
  });
});

describe('a walk', () => {
  function walkTo(game, cursor) {
    const loaded = readSave(game.save(), 'save', trial, rulesFor(trial, {}));
    return sceneOf(trial, loaded, { ...restingFocus(trial, loaded.game), cursor }).aim;
  }

  it('goes round a trap', () => {
    const { legs } = walkTo(start('@^./...'), { x: 2, y: 0 }).intent;
    expect(legs.map(({ to }) => [to.x, to.y])).toEqual([
      [0, 1],
      [1, 1],
      [2, 1],
      [2, 0],
    ]);
  });

  it('stops before a trap that has no way round, and from there warns of it', () => {
    const game = start('@.^.');
    expect(walkTo(game, { x: 3, y: 0 }).intent.legs).toHaveLength(1);
    game.step('move right');
    expect(walkTo(game, { x: 3, y: 0 })).toMatchObject({
      warning: expect.stringMatching(/leads into spikes/i),
      preview: '2 steps',
    });
  });
});

it('every kind of spawn gives the starting items', () => {
  const { world } = start('@..');
  const mule = world.prefab('mule');
  const mules = [
    world.spawn(mule),
    world.spawnAt(mule, 1, 0),
    ...world.spawnMany(mule, 2),
    ...world.spawnManyAt(mule, [1, 2], [0, 0]),
  ];
  const carried = mules.map((entity) => world.get(entity, Inventory.items).map((item) => world.typeOf(item)));
  expect(carried).toEqual(Array(6).fill(['dart', 'tar']));
});

it('the log tells of an item that was used to no effect', () => {
  expect(textsOf(start('@.').step('use salve'))).toEqual([
    expect.stringMatching(/uses salve\. Nothing seems to happen/i),
  ]);
});
