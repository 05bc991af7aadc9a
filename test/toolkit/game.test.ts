import { describe, expect, it } from 'vitest';
import { tileOn } from '../../src/game/scene/board.js';
import { sceneOf } from '../../src/game/scene/render.js';
import {
  arrows,
  characterMap,
  chase,
  collision,
  command,
  defineComponent,
  defineGame,
  enterMap,
  FOUR_WAYS,
  findPath,
  generateCaves,
  intend,
  layOut,
  mapNumber,
  movement,
  parameter,
  resumeGame,
  setTerrain,
  spawnFrom,
  startGame,
  turnsAfter,
  useItem,
  WALL,
} from '../../src/index.js';
import { rulesFor } from '../../src/session/library.js';
import { readSave } from '../../src/session/save.js';
import { drawing, drawnWorld } from '../support/drawn-world.js';

const Scout = defineComponent('Scout');
const CONTENT = `
messages: { acts: '{name}' }
entities:
  scout:
    components:
      { Glyph: { char: '@' }, Scout: {}, Solid: {}, Motion: { whenBlocked: stay }, Health: { max: 9 }, Vision: { radius: 4 },
        Speed: {}, Side: { name: us }, Inventory: { startsWith: [{ item: bomb }, { item: tonic }] } }
  hare: { components: { Glyph: { char: h }, Solid: {}, Health: { max: 9 }, Speed: { value: 150 }, Side: { name: them } } }
  snail: { extends: hare, components: { Speed: { value: 50 }, On: { turn: { dries: { damage: 1 } } } } }
  coin: { components: { Glyph: { char: o }, Item: {} } }
  bomb: { components: { Item: {}, On: { use: { blast: { damage: 2, to: all, around: target } } } } }
  tonic: { components: { Item: {}, On: { use: { rush: { apply: haste } } } } }
  haste: { components: { Status: { turns: 99, adds: { speed: 50 } } } }
  mud: { components: { Glyph: { char: '~' }, Terrain: { cost: 4 } } }
  fog: { components: { Glyph: { char: '%' }, Terrain: { blocksSight: true } } }
  pit: { components: { Glyph: { char: _ }, Terrain: { blocksSteps: true } } }
  finds: { components: { Table: { oneOf: [{ item: coin, maxDepth: 2 }, { entity: hare, count: 2, minDepth: 3 }] } } }
`;

const scouting = defineGame({
  name: 'scouting',
  components: [Scout],
  effects: {},
  content: [{ path: 'scouting.yaml', text: CONTENT }],
  level: characterMap({
    legend: { '#': WALL, '@': 'scout', h: 'hare', s: 'snail', o: 'coin', '~': 'mud', '%': 'fog', _: 'pit' },
    files: [],
  }),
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
    lay: command({
      parameters: { type: parameter.word, cell: parameter.position },
      free: true,
      run: (world, _step, { type, cell }) => setTerrain(world, cell, type),
    }),
    go: command({
      parameters: { depth: parameter.number },
      free: true,
      run: (world, step, { depth }) =>
        enterMap(world, depth, [step.actor], () => {
          const plan = generateCaves(world.random, { width: 20, height: 12 });
          layOut(world, plan);
          spawnFrom(world, step, 'finds', plan.openCells()[0]);
          return plan.openCells()[0];
        }),
    }),
  },
  keys: { ...arrows('move'), i: 'use' },
  phases: { scout: [movement, collision] },
  turn(world, step) {
    step.run('scout');
    for (const other of turnsAfter(world, step)) step.say('acts', { name: world.typeOf(other) });
  },
});

const start = (...rows) => startGame(scouting, { level: [rows.join('\n')] });
const play = (game, ...lines) => lines.flatMap((line) => game.step(line).events);
const typesIn = (game) => game.state().entities.map(({ type }) => type);

function sceneIn(game, cursor, mode = '', events = []) {
  const loaded = readSave(game.save(), 'save', scouting, rulesFor(scouting, {}));
  return sceneOf(scouting, loaded, { actor: loaded.game.player, cursor, mode }, events);
}

/** The first row of the board, and under it a `-` for each cell that is only remembered. */
function firstRow(game) {
  const { board } = game.scene();
  const looks = Array.from(
    { length: board.bounds.width },
    (_, x) => board.figures.findLast(({ at }) => at.x === x) ?? tileOn(board, { x, y: 0 }),
  );
  return [
    looks.map((look) => look?.char ?? ' ').join(''),
    looks
      .map((look) => (look?.isRemembered ? '-' : ' '))
      .join('')
      .trimEnd(),
  ];
}

describe('sight', () => {
  it('passes over a pit, ends at fog, and remembers things but not creatures', () => {
    const game = start('#ho_@% o#');
    expect(firstRow(game)).toEqual(['#ho_@%   ', '']);
    play(game, 'move left', 'move right', 'move right');
    expect(firstRow(game)).toEqual(['#·o_·%@o#', '-----']);
  });

  it('does not learn of a change out of sight', () => {
    const game = start('#o @% #');
    play(game, 'move right', 'move right', 'lay mud 1,3');
    game.world.despawn(game.world.entitiesAt(1, 0)[0]);
    expect(firstRow(game)[0]).toBe('#o··%@#');
    play(game, 'move left');
    expect(firstRow(game)[0]).toBe('#·~·@·#');
  });

  it('keeps the unseen out of targets, cards, cues, the log and travel', () => {
    const game = start('#@% s#');
    const events = play(game, 'move left').filter(({ type }) => type !== 'message');
    expect(events.map(({ type }) => type)).toContain('hurt');
    const { targets, examined, cues, log, aim } = sceneIn(game, { x: 4, y: 0 }, '', events);
    expect([targets, examined, cues, log, aim.intent]).toEqual([[], [], [], [], undefined]);
    expect(sceneIn(game, { x: 2, y: 0 }).examined).toMatchObject([
      { rows: [{ text: 'Cannot be seen through' }] },
    ]);
  });

  it('offers to explore, unless a foe is in sight or all is known', () => {
    const exploring = (row) =>
      start(row)
        .scene()
        .actions.find(({ label }) => label === 'explore');
    expect(exploring('#@      #').intent.legs.at(-1).to).toEqual({ x: 5, y: 0 });
    expect([exploring('#@ h    #').warning, exploring('#@ #').warning]).toEqual([
      'hare is in sight.',
      'There is nothing left to explore.',
    ]);
  });
});

describe('terrain', () => {
  it('steers paths and chasers by its cost, and opens a wall in play', () => {
    const game = start('#####', '#@~ #', '#   #', '#####');
    const steps = () => findPath(game.world, { x: 1, y: 1 }, { x: 3, y: 1 }, { ways: FOUR_WAYS })?.length;
    expect(steps()).toBe(4);
    const [scout] = game.world.entitiesAt(1, 1);
    chase(game.world, [scout], { x: 3, y: 1 }, FOUR_WAYS);
    movement.run(game.world);
    collision.run(game.world);
    expect(game.world.positionOf(scout)).toEqual({ x: 1, y: 2 });
    play(game, 'lay pit 3,3');
    expect(steps()).toBe(2);
    play(game, 'lay pit 2,3');
    expect(steps()).toBeUndefined();
    play(game, 'lay fog 1,2', 'lay fog 1,3', 'lay fog 1,4');
    expect(steps()).toBe(4);
    expect(resumeGame(scouting, game.save()).hash()).toBe(game.hash());
    expect(() => game.step('lay mdu 1,1')).toThrow('did you mean "mud"');
  });
});

describe('several maps', () => {
  it('keep their state, through a save too, and are stocked by depth', () => {
    let game = start('#o_ @% h#');
    play(game, 'move right', 'move right');
    const before = [game.state(), game.scene().board];
    play(game, 'go 2');
    expect([mapNumber(game.world), typesIn(game)]).toEqual([2, ['scout', 'coin']]);
    play(game, 'go 3');
    expect(typesIn(game)).toEqual(['scout', 'hare', 'hare']);
    game = resumeGame(scouting, game.save());
    play(game, 'go 1');
    expect([game.state(), game.scene().board]).toEqual(before);
    expect(game.world.grid.isWall(2, 0)).toBe(true);
  });
});

describe('turn order', () => {
  const turnsIn = (game, count) => {
    const names = play(game, ...Array(count).fill('move up')).flatMap(({ key, text }) =>
      key === 'acts' ? text : [],
    );
    return ['hare', 'snail'].map((name) => names.filter((other) => other === name).length);
  };

  it('goes by speed, by what statuses add to it, and by the ground', () => {
    expect(turnsIn(start('#@hs#'), 12)).toEqual([18, 6]);
    const hasty = start('#@hs#');
    play(hasty, 'use tonic');
    expect(turnsIn(hasty, 12)).toEqual([12, 4]);
    const muddy = start('#@hs#');
    play(muddy, 'lay mud 1,2');
    expect(turnsIn(muddy, 3)).toEqual([18, 6]);
  });
});

describe('a key whose command is not whole', () => {
  it('opens a menu, and then has the player aim', () => {
    const game = start('#@  h% #');
    const { rows } = game.scene().actions.find(({ keys }) => keys?.includes('i')).intent.panel;
    expect(rows.map(({ action }) => action.intent)).toEqual([
      { kind: 'aim', mode: 'use bomb' },
      { kind: 'command', command: 'use tonic' },
    ]);
    const aimAt = (x) => sceneIn(game, { x, y: 0 }, 'use bomb').aim;
    expect([aimAt(4).intent.command, aimAt(4).hits.length, aimAt(4).warning]).toEqual([
      'use bomb 1,5',
      9,
      undefined,
    ]);
    expect([aimAt(2).warning, aimAt(6).warning]).toEqual(['It would hit scout!', 'That is out of sight.']);
    expect(play(game, 'use bomb')).toContainEqual(expect.objectContaining({ type: 'hurt', health: 7 }));
  });
});

describe('chasers that queue', () => {
  it.each([
    ['line up in a corridor', ['b..a.c'], ['.b..ac']],
    ['keep their place in the line', ['.....', '###.#', '.bac#'], ['.....', '###.#', '.bac#']],
    ['take a short way round', ['....', '.bac'], ['.b..', '..ac']],
  ])('%s', (_, rows, after) => {
    const { world, a, b, c } = drawnWorld(rows, 'sidestep');
    const waiting = world.positionOf(a).x + 1 === world.positionOf(c).x ? [b] : [a, b];
    chase(world, waiting, world.positionOf(c), FOUR_WAYS, { queues: true });
    movement.run(world);
    collision.run(world);
    expect(drawing(world)).toEqual(after);
  });
});
