import { describe, expect, it } from 'vitest';
import { classes } from '../../src/games/classes/definition.js';
import { mania } from '../../src/games/mania/definition.js';
import {
  characterMap,
  collision,
  combat,
  command,
  defineComponent,
  defineGame,
  FileError,
  Health,
  intend,
  Melee,
  movement,
  parameter,
  startGame,
} from '../../src/index.js';
import { testGame } from '../../src/project/testing/index.js';

const Hero = defineComponent('Hero');
const CAST = `
entities:
  fighter: { abstract: true, components: { Solid: {}, Motion: { whenBlocked: stay }, Health: { max: 20 } } }
  hero: { extends: fighter, components: { Hero: {}, Glyph: { char: '@' }, Side: { name: good }, Melee: { damage: 1d6 + POWER - ARMOR } } }
  orc: { extends: fighter, components: { Glyph: { char: o }, Side: { name: bad }, Melee: { armor: POWER - 1 } } }
  friend: { extends: fighter, components: { Glyph: { char: f }, Side: { name: good } } }`;

const duel = (more = {}) =>
  defineGame({
    name: 'duel',
    components: [Hero, Melee],
    content: [{ path: 'cast.yaml', text: CAST }],
    effects: { variables: { POWER: () => 3 } },
    level: characterMap({
      legend: { '.': [], '@': 'hero', o: 'orc', f: 'friend' },
      files: [{ path: 'map.txt', text: 'f@o\n...' }],
    }),
    player: Hero,
    commands: {
      move: command({
        parameters: { way: parameter.direction },
        run: (world, step, { way }) => intend(world, step.actor, way),
      }),
    },
    phases: { turn: [combat, movement, collision] },
    ...more,
  });
const onIncoming = (run) => (api) => api.addSystem({ name: 'Change', on: 'incoming', run });

describe('Combat', () => {
  it('turns a step into a foe into a blow, by the formulas of both', async () => {
    const game = await testGame(duel());
    game.rigDice(5);
    expect(game.play('move right')).toMatchObject([
      { type: 'hurt', who: { type: 'orc' }, by: { type: 'hero' }, amount: 6 },
    ]);
    expect(game.board()).toBe('f@o\n...');
  });

  it('strikes no ally, and leaves other steps to Movement', async () => {
    const game = await testGame(duel());
    expect(game.play('move left', 'move down').filter(({ type }) => type === 'hurt')).toEqual([]);
    expect(game.board()).toBe('f.o\n.@.');
  });

  it('reports a name that the game lacks at its line', () => {
    const start = () =>
      startGame(duel(), { mods: ['entities:\n  orc:\n    components:\n      Melee: { damage: POWR }'] });
    expect(start).toThrow(FileError);
    expect(start).toThrow(/mod 1:4:\d+.*POWR.*did you mean "POWER"/);
  });
});

describe('the moment incoming', () => {
  it('sees the harm after armour, and what it leaves is what is lost', async () => {
    const seen = [];
    const halve = onIncoming((_world, _step, harm) => {
      seen.push({ ...harm });
      harm.amount /= 2;
    });
    const game = await testGame(duel(), { plugins: [halve] });
    game.rigDice(5);
    expect(game.play('move right')).toMatchObject([{ amount: 3, health: 17 }]);
    expect(seen).toMatchObject([{ amount: 6, isAttack: true, weapon: 0 }]);
  });

  it('lands nothing on a target that a system has despawned', async () => {
    const game = await testGame(duel(), {
      plugins: [onIncoming((world, _step, { entity }) => world.despawn(entity))],
    });
    expect(game.play('move right')).toEqual([]);
  });

  it('names the plugin that sets no number', () => {
    const clumsy = onIncoming((_world, _step, harm) => {
      harm.amount = undefined;
    });
    expect(() => startGame(duel(), { plugins: [clumsy] }).step('move right')).toThrow(
      /in its system Change: damage must be a number/,
    );
  });

  it('leaves whole numbers in Dungeons & Classes', async () => {
    const plugins = [onIncoming((_world, _step, harm) => Object.assign(harm, { amount: 2.9 }))];
    const options = { party: [{ hero: 'B', name: 'Bo' }] };
    const game = await testGame(classes, { level: ['DUNGEON\n1:3,3;D:3,1:0;Z:1,1:1;\n'], options, plugins });
    expect(game.play('attack B 1,1').find(({ type }) => type === 'damaged').lost).toBe(2);
  });

  it('changes the blows of a battle in Dungeonmania', async () => {
    const entities = [
      { type: 'player', x: 0, y: 0 },
      { type: 'zombie_toast', x: 1, y: 0 },
    ];
    const shield = onIncoming((world, _step, harm) => {
      if (world.typeOf(harm.entity) === 'player') harm.amount = 0;
    });
    const game = await testGame(mania, { level: [JSON.stringify({ entities })], plugins: [shield] });
    const hits = game.play('move right').filter(({ type, who }) => type === 'hurt' && who.type === 'player');
    expect(new Set(hits.map(({ amount }) => amount))).toEqual(new Set([0]));
  });
});

it("harm.resolve chooses when a game's hits land", async () => {
  const order = [];
  const resolve = (_world, step, hit) => step.defer(() => step.land(hit, 1));
  const note = { name: 'Note', run: (world) => order.push(world.get(world.solidAt(2, 0), Health.current)) };
  const strikeAndNote = {
    name: 'Both',
    run: (world, step) => [combat, note].map((system) => system.run(world, step)),
  };
  const game = await testGame(duel({ harm: { resolve }, phases: { turn: [strikeAndNote, note] } }));
  game.play('move right');
  expect(order).toEqual([20, 19]);
});

describe('a test', () => {
  it('fails on a refused command, and on a die that cannot show the rigged number', async () => {
    const game = await testGame(duel());
    expect(() => game.play('move sideways')).toThrow(/"move sideways" was refused: unknown direction/);
    game.rigDice(7);
    expect(() => game.play('move right')).toThrow(/6 sides, so it cannot be rigged to show 7/);
  });
});
