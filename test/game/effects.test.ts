import { describe, expect, it } from 'vitest';
import { usualLog } from '../../src/game/scene/narration.js';
import {
  bonusOf,
  characterMap,
  collision,
  command,
  defineComponent,
  defineGame,
  intend,
  movement,
  parameter,
  resumeGame,
  startGame,
  useItem,
  WALL,
} from '../../src/index.js';

const Walker = defineComponent('Walker');
const CONTENT = `
entities:
  walker:
    components:
      { Name: { text: Ann }, Glyph: { char: '@' }, Walker: {}, Solid: {}, Motion: { whenBlocked: stay },
        Health: { max: 9, current: 5 }, Inventory: { startsWith: [{ item: tonic }] } }
  tonic: { components: { Name: { text: Tonic }, Item: {}, On: { use: { mend: { heal: LUCK } } } } }
  poison:
    components:
      { Name: { text: Poison }, Status: { turns: 2, skipsTurn: true, adds: { luck: -1 } }, On: { turn: { burn: { damage: 1 } } } }
  nettle:
    components:
      { Name: { text: Nettle }, Glyph: { char: '"' }, Marker: { char: n }, On: { touch: { sting: { apply: poison, to: other } } } }
`;
const spec = {
  name: 'nettles',
  components: [Walker],
  effects: { stats: ['luck'], variables: { LUCK: (world, entity) => 3 + bonusOf(world, entity, 'luck') } },
  content: [{ path: 'nettles.yaml', text: CONTENT }],
  level: characterMap({ legend: { '#': WALL, '@': 'walker' }, files: [{ path: 'a.map', text: '#@n  #' }] }),
  player: Walker,
  commands: {
    move: command({
      parameters: { way: parameter.direction },
      run: (world, step, { way }) => intend(world, step.actor, way),
    }),
    use: command({
      parameters: { item: parameter.item },
      run: (world, step, { item }) => useItem(world, step, item),
    }),
  },
  phases: { turn: [movement, collision] },
};
const nettles = defineGame(spec);
const logOf = (game, line) => usualLog(game.step(line).events).map(({ text }) => text);

describe("effects in an author's game", () => {
  it('fire on a touch, hold the player up, run out, and are saved', () => {
    let game = startGame(nettles);
    expect(logOf(game, 'move right')).toEqual([`Ann gets "Poison" for 2 turns (Nettle's sting).`]);
    game = resumeGame(nettles, game.save());
    expect(game.state().entities[0].statuses).toEqual([{ type: 'poison', turnsLeft: 2 }]);
    expect(game.scene().board.figures.at(-1).statuses).toEqual([{ name: 'Poison', turnsLeft: 2 }]);
    expect(logOf(game, 'move right')).toEqual(['Ann cannot act (Poison).', 'Ann loses 1 health (Poison).']);
    expect(logOf(game, 'move right').at(-1)).toBe(`Ann's "Poison" wears off.`);
    game.step('move right');
    expect(game.state().entities[0]).toMatchObject({ position: { x: 3 }, health: { current: 3 } });
  });

  it("are described in the inventory, and know the game's variables", () => {
    const game = startGame(nettles);
    expect(game.scene().panels[1].rows).toMatchObject([{ note: 'heals the user by LUCK' }]);
    expect(logOf(game, 'use tonic')).toEqual(['Ann regains 3 health (Tonic).']);
    expect(game.state().entities[0].inventory).toEqual([]);
  });

  it('take no name and no letter in silence', () => {
    expect(() => defineGame({ ...spec, components: [Walker, defineComponent('Status')] })).toThrow(
      /named Status/,
    );
    const mods = ['entities: { nettle: { components: { Marker: { char: "#" } } } }'];
    expect(() => startGame(nettles, { mods })).toThrow(/Marker "#" of "nettle"/);
  });
});
