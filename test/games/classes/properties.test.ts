import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import thorns from '../../../configs/mods/thorns.js';
import { defineQuery } from '../../../src/engine/ecs/query.js';
import { classes } from '../../../src/games/classes/definition.js';
import { loadGame, newGame } from '../../../src/games/classes/index.js';
import { RoomMap } from '../../../src/games/classes/view/text/room-map.js';
import { soak } from '../../support/soak.js';
import { exampleMod, tweak } from './scenario.js';

// Two crowded rooms in which things spawn, split and die all the time, and heroes who outlast it.
const TEEMING = {
  dungeon: `DUNGEON
    1:5,4;D:4,1:0;D:3,1:2;T:4,3:5,IKEY,1,GHEP,9,FIRS,2,QFIR,1;~:2,2
    2:6,5;D:5,1:1;N:1,6:1;N:1,1:2;C:3,3:1;C:4,3:2;M:5,4:1;G:2,4:1;F:2,2;~:4,2`,
  plugins: [thorns],
  mods: [
    ...['beasts.yaml', 'necromancer.yaml', 'fittings.yaml', 'bramble.yaml'].map(exampleMod),
    tweak('hero', { Regeneration: { amount: 3 } }),
    tweak('puddle', { Glyph: { char: '~' } }),
    tweak('skeleton', { Health: { max: 1 }, SpawnOnDeath: { entity: 'rat' } }),
    tweak('bloated_corpse', { Health: { max: 2 } }),
    'entities: { necromancer: { components: { Spawner: { every: 1, limit: 6 } } } }',
  ],
};

const choices = fc.array(fc.noBias(fc.nat(9999)), { minLength: 30, maxLength: 70 });
const games = fc.record({ seed: fc.nat(), choices, setUp: fc.constantFrom({}, TEEMING) });
const forGames = (check, runs) => fc.assert(fc.property(games, check), { numRuns: soak(runs) });

/** A legal action that gets on with the game: often a door or a blow at an enemy, and never the way out. */
function choose(game, choice) {
  const { actions, entities, room } = game.state();
  const at = (entity) => `${entity.position.y + 1},${entity.position.x + 1}`;
  const onto = (verb, targets) => (action) =>
    action.startsWith(verb) && targets.some((target) => action.endsWith(` ${at(target)}`));
  const staying = actions.filter(
    (action) =>
      !onto(
        'move',
        entities.filter((entity) => entity.leadsTo === 0),
      )(action),
  );
  const blows = staying.filter(
    onto(
      'attack',
      entities.filter((entity) => entity.health && !entity.equipment),
    ),
  );
  const doors = staying.filter(
    onto(
      'move',
      entities.filter((entity) => entity.leadsTo > room.id),
    ),
  );
  const keen = [...blows, ...doors];
  const pool = keen.length > 0 && choice % 3 > 0 ? keen : staying;
  return pool[choice % pool.length];
}

function* commandsOf(game, list) {
  for (const choice of list) if (game.status === 'playing') yield choose(game, choice);
}

describe('in any game', () => {
  it('the teeming dungeon does spawn and despawn', () => {
    const game = newGame({ ...TEEMING, seed: 1 });
    const list = Array.from({ length: 70 }, (_, index) => index * 7 + 1);
    const types = [];
    for (const command of commandsOf(game, list)) {
      types.push(...game.step(command).events.map((event) => event.type));
    }
    expect(types.filter((type) => type === 'spawned').length).toBeGreaterThan(10);
    expect(types.filter((type) => type === 'defeated').length).toBeGreaterThan(5);
  });

  it('a refused command changes nothing, and just the listed actions are accepted', () => {
    const field = fc.tuple(fc.integer({ min: 0, max: 7 }), fc.integer({ min: 0, max: 7 })).map(String);
    const line = fc.oneof(
      fc.tuple(fc.constantFrom('move', 'loot', 'attack'), fc.constantFrom(...'WBRZ'), field),
      fc.tuple(
        fc.constant('use'),
        fc.constantFrom(...'WBR'),
        fc.constantFrom('SBOW', 'GAXE', 'ARRW', 'GHEP'),
      ),
      fc.array(fc.string()),
    );
    forGames(({ seed, choices: list, setUp }) => {
      const game = newGame({ ...setUp, seed });
      const lines = fc.sample(line, { seed, numRuns: 150 }).map((words) => words.join(' '));
      for (const command of commandsOf(game, list.slice(0, 15))) {
        game.step(command);
        for (const attempt of lines.splice(0, 10)) {
          const before = { hash: game.hash(), actions: game.state().actions };
          const { acted } = game.step(attempt);
          expect(acted, attempt).toBe(before.actions.includes(attempt));
          if (acted) game.undo();
          expect(game.hash()).toBe(before.hash);
        }
      }
    }, 4);
  });

  it('saving at every step and playing on from the save equals the unbroken game', () => {
    forGames(({ seed, choices: list, setUp }) => {
      const unbroken = newGame({ ...setUp, seed });
      let resumed = newGame({ ...setUp, seed });
      for (const command of commandsOf(unbroken, list.slice(0, 45))) {
        resumed = loadGame(resumed.save(), { plugins: setUp.plugins });
        expect(resumed.step(command)).toEqual(unbroken.step(command));
        expect(resumed.hash()).toBe(unbroken.hash());
      }
    }, 3);
  });

  it('undo restores the exact hash, all the way back, and the same commands then do the same', () => {
    forGames(({ seed, choices: list, setUp }) => {
      const game = newGame({ ...setUp, seed });
      const steps = [];
      for (const command of commandsOf(game, list)) {
        steps.push({ command, before: game.hash() });
        game.step(command);
      }
      const end = game.hash();
      for (const { before } of steps.toReversed()) expect([game.undo(), game.hash()]).toEqual([true, before]);
      expect(game.undo()).toBe(false);
      for (const { command } of steps) game.step(command);
      expect(game.hash()).toBe(end);
    }, 5);
  });

  it('rendering, extra queries and a second game in the process change nothing', () => {
    forGames(({ seed, choices: list, setUp }) => {
      const plain = newGame({ ...setUp, seed });
      const watched = newGame({ ...setUp, seed, print: () => {} });
      const other = newGame({ ...setUp, seed: seed + 1 });
      const queries = classes.schema.components.map((component) => defineQuery(component));
      for (const command of commandsOf(plain, list)) {
        if (queries.length > 0) watched.world.all(queries.pop());
        for (const game of [plain, other, watched]) game.step(command);
        expect(watched.hash()).toBe(plain.hash());
      }
    }, 5);
  });

  it('the map that is kept and patched equals one drawn afresh', () => {
    forGames(({ seed, choices: list, setUp }) => {
      const game = newGame({ ...setUp, seed });
      const kept = new RoomMap();
      for (const command of commandsOf(game, list)) {
        game.step(command);
        if (seed % 5 === 0 && command.startsWith('use')) game.undo();
        expect(kept.draw(game.world)).toBe(new RoomMap().draw(game.world));
      }
    }, 10);
  });
});
