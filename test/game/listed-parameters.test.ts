import { describe, expect, it } from 'vitest';
import {
  castRay,
  cellsIn,
  cellsInReach,
  characterMap,
  command,
  defineComponent,
  defineGame,
  defineQuery,
  EIGHT_WAYS,
  FOUR_WAYS,
  findPath,
  Position,
  parameter,
  Solid,
  startGame,
  WALL,
} from '../../src/index.js';
import { setupFor } from '../../src/session/headless.js';
import { Session } from '../../src/session/session.js';
import { Play } from '../../src/ui/play/play.js';

const Unit = defineComponent('Unit', { requires: [Solid] });
const Spare = defineComponent('Spare', {});
const units = defineQuery(Unit, Position);
const spares = defineQuery(Spare);

const YAML = `
entities:
  tank: { components: { Name: { text: Tank }, Glyph: { char: T }, Solid: {}, Unit: {} } }
  scout: { components: { Name: { text: Scout }, Glyph: { char: s }, Solid: {}, Unit: {} } }
  mine: { components: { Name: { text: Mine }, Glyph: { char: m }, Spare: {} } }
  mud: { components: { Glyph: { char: ',' }, Terrain: { cost: 2 } } }
  water: { components: { Glyph: { char: '~' }, Terrain: { blocksSteps: true } } }
`;

const unit = parameter.entity('unit', ({ world }) => world.all(units));
const reach = parameter.cell(({ world }, mover) =>
  cellsInReach(world, world.positionOf(mover), 1, { ways: FOUR_WAYS }),
);

function squadGame(map, spec = {}) {
  return defineGame({
    name: 'squad',
    components: [Unit, Spare],
    content: [{ path: 'squad.yaml', text: YAML }],
    level: characterMap({
      legend: { '#': WALL, '.': [], T: 'tank', s: 'scout', ',': 'mud', '~': 'water' },
      files: [{ path: 'squad.map', text: map.replaceAll('/', '\n') }],
    }),
    player: Unit,
    commands: {
      move: command({
        parameters: { unit, to: reach },
        run(world, step, { unit, to }) {
          world.place(unit, to.x, to.y);
          if (to.x === 5) step.end('won');
        },
      }),
      scrap: command({
        parameters: { spare: parameter.entity('spare', ({ world }) => world.all(spares)) },
        run: (world, _step, { spare }) => world.despawn(spare),
      }),
    },
    keys: { m: 'move', d: 'scrap' },
    phases: {},
    ...spec,
  });
}

function playOf(definition) {
  const panels = [];
  const session = Session.start(definition, setupFor(definition, {}));
  const play = new Play(session, { log() {}, open: (panel) => panels.push(panel) });
  const places = () => session.game.state().entities.map(({ position }) => position.x);
  return { play, panels, places };
}

const HALL = '#######/#T.s..#/#######';
const withSpares = { start: (world) => world.spawnMany(world.prefab('mine'), 2) };

describe('parameters that list entities and cells', () => {
  it('make legal actions, in which each cell depends on the unit', () => {
    expect(startGame(squadGame(HALL)).actions()).toEqual([
      'move tank 2,3',
      'move scout 2,3',
      'move scout 2,5',
    ]);
  });

  it('tell entities of one type apart by their positions, or off the map by numbers', () => {
    const game = startGame(squadGame('#######/#s#s.##/#######', withSpares));
    expect(game.actions()).toEqual(['move 2,4 2,5', 'scrap mine#1', 'scrap mine#2']);
    expect(game.step('move scout 2,5').error.message).toBe(
      '"scout" is more than one unit; choose 2,2 or 2,4',
    );
    expect(game.step('scrap MINE#2').acted).toBe(true);
    expect(game.actions()).toContain('scrap mine');
  });

  it('refuse what is not listed, and take a position for any entity', () => {
    const game = startGame(squadGame(HALL));
    const refusalOf = (line) => game.step(line).error?.message;
    expect(refusalOf('move tank 2,5')).toBe('2,5 is not a cell that can be chosen');
    expect(refusalOf('move jeep 2,3')).toBe('"jeep" is no unit that can be chosen; choose tank or scout');
    expect(refusalOf('move 2,2 2,3')).toBeUndefined();
  });

  it('can be solved', () => {
    expect(startGame(squadGame(HALL)).solve().commands).toEqual(['move scout 2,5', 'move scout 2,6']);
  });

  it('are asked for by pointing, one after the other', () => {
    const { play, places } = playOf(squadGame(HALL));
    play.press('m');
    expect(play.scene.board.marks[0].cells.map(({ x }) => x)).toEqual([1, 3]);
    play.press('n');
    play.press('enter');
    expect(play.scene.board.marks[0].cells.map(({ x }) => x)).toEqual([2, 4]);
    play.activate({ x: 5, y: 1 });
    expect([play.refusal, places()]).toEqual(['Choose one of the marked cells.', [1, 3]]);
    play.activate({ x: 4, y: 1 });
    expect(places()).toEqual([1, 4]);
  });

  it('are asked for by a menu if they are off the map', () => {
    const { play, panels } = playOf(squadGame(HALL, withSpares));
    play.press('d');
    expect(panels[0].rows.map(({ text, action }) => [text, action.intent.command])).toEqual([
      ['Mine', 'scrap mine#1'],
      ['Mine', 'scrap mine#2'],
    ]);
  });

  it('are meant for the chosen actor, whom Tab or a click chooses', () => {
    const { play, places } = playOf(squadGame(HALL, { view: { actors: ({ world }) => world.all(units) } }));
    play.press('tab');
    play.activate({ x: 4, y: 1 });
    play.activate({ x: 1, y: 1 });
    play.press('m');
    play.press('enter');
    expect(places()).toEqual([2, 4]);
  });
});

describe('reach and rays', () => {
  const { world } = startGame(squadGame('########/#T,.~.s#/#.#,,#.#/#...s..#/########'));
  const from = { x: 1, y: 1 };

  it.each([
    { ways: FOUR_WAYS },
    { ways: EIGHT_WAYS },
    { cutsCorners: false },
    { ways: FOUR_WAYS, ignoresSolids: true },
  ])('reaches exactly the cells that findPath reaches within the budget (%#)', (options) => {
    const isMud = ({ x, y }) => ['2,1', '3,2', '4,2'].includes(`${x},${y}`);
    const costTo = (cell) =>
      findPath(world, from, cell, options)?.reduce((sum, at) => sum + (isMud(at) ? 2 : 1), 0);
    const open = cellsIn(world.grid).filter(({ x, y }) =>
      options.ignoresSolids ? !world.grid.isWall(x, y) : world.grid.isFree(x, y),
    );
    for (let budget = 0; budget < 10; budget++) {
      const expected = open.filter((cell) => costTo(cell) > 0 && costTo(cell) <= budget);
      expect(cellsInReach(world, from, budget, options)).toEqual(expected);
    }
  });

  it('casts a ray over water, up to a solid entity, a wall or its range', () => {
    const columns = (options) => castRay(world, { x: 6, y: 3 }, { x: -1, y: 0 }, options).map(({ x }) => x);
    expect(castRay(world, from, { x: 1, y: 0 }).map(({ x }) => x)).toEqual([2, 3, 4, 5, 6]);
    expect([columns(), columns({ range: 1 }), columns({ ignoresSolids: true })]).toEqual([
      [5, 4],
      [5],
      [5, 4, 3, 2, 1],
    ]);
    expect(() => castRay(world, from, { x: 0, y: 0 })).toThrow('a ray needs a step');
  });
});
