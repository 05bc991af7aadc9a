import { expect, test } from 'vitest';
import { Outcome, Side } from '../../src/components/contest.js';
import * as shared from '../../src/components/index.js';
import { compileContent } from '../../src/content/mods/compile.js';
import { orThrow } from '../../src/content/problems.js';
import { sourceFile } from '../../src/content/source.js';
import { World } from '../../src/engine/ecs/world.js';
import { FOUR_WAYS } from '../../src/engine/grid/geometry.js';
import { statusOf } from '../../src/game/game.js';
import { rulesOf } from '../../src/game/rules.js';
import { Step } from '../../src/game/step.js';
import { aimOf } from '../../src/systems/effects/describe.js';
import { withEffects } from '../../src/systems/effects/schema.js';
import { bonusOf } from '../../src/systems/effects/statuses.js';
import { byMoment } from '../../src/systems/moments.js';
import { intend } from '../../src/systems/motion/movement.js';
import { collision, keepDistance, movement } from '../../src/systems/motion/stepping.js';
import { hazards, regeneration, spawners, turnEnd } from '../../src/systems/upkeep.js';
import { on, STATUSES, yamlOf } from './support.js';

const creature = (char, side) => ({
  Glyph: { char },
  Health: { max: 10 },
  Side: { name: side },
  Motion: {},
  Solid: {},
});
const CAST = { '@': 'hero', o: 'orc', '^': 'trap' };
const TYPES = {
  ...STATUSES,
  hero: creature('@', 'good'),
  orc: creature('o', 'evil'),
  trap: { Glyph: { char: '^' } },
  scroll: { Item: {} },
};

/** One row of a game that has nothing but the standard step. */
function corridor(row, types = {}, systems = []) {
  const schema = withEffects(
    { game: 'own', components: [...Object.values(shared), Side, Outcome], sections: {} },
    {
      aims: true,
      stats: ['power'],
      variables: { POWER: (world, entity) => 3 + bonusOf(world, entity, 'power') },
    },
  );
  const base = [TYPES, types].map((layer) => sourceFile('own.yaml', yamlOf(layer)));
  const { content } = orThrow((problems) => compileContent(schema, { base, mods: [] }, problems));
  const turn = [regeneration, keepDistance(FOUR_WAYS), movement, collision, hazards, spawners, turnEnd];
  const rules = rulesOf(
    {
      schema,
      phases: { turn },
      moments: byMoment(systems),
      conventions: {},
      commands: new Map(),
      defaultMessages: new Map(),
      plugins: [],
    },
    content,
  );
  const world = new World({ prefabs: rules.prefabs, bounds: { width: row.length, height: 1 } });
  const entities = [...row].flatMap((char, x) =>
    CAST[char] ? world.spawnAt(world.prefab(CAST[char]), x, 0) : [],
  );
  const step = new Step(world, { rules, files: [], level: null, seed: 0, options: {} });
  const [hero] = entities;
  return {
    world,
    rules,
    step,
    entities,
    healths: () => entities.map((entity) => world.values(entity, shared.Health)?.current),
    read: (x) =>
      step.report('used', { entity: world.spawn(world.prefab('scroll')), by: hero, aim: { x, y: 0 } }),
    walk() {
      intend(world, hero, { x: 1, y: 0 });
      step.run('turn');
      return world.positionOf(hero).x;
    },
  };
}

test('at 0 health an entity falls, leaves its spawn and is despawned', () => {
  const { step, entities, world } = corridor('@o.', { orc: { SpawnOnDeath: { entity: 'trap' } } });
  step.hurt(entities[1], 25, entities[0]);
  expect(step.takeNewEvents()).toMatchObject([
    { type: 'hurt', who: { type: 'orc' }, by: { type: 'hero' }, amount: 10, health: 0 },
    { type: 'defeated', at: { x: 1, y: 0 } },
    { type: 'spawned', who: { type: 'trap' } },
  ]);
  expect([world.exists(entities[1]), step.takeNewEvents()]).toEqual([false, []]);
});

test('an ending is kept in the world, and stops the phase', () => {
  const ends = { name: 'Ends', on: 'touched', run: (_world, step) => step.end('won') };
  const game = corridor('@^', { trap: { Hazard: { damage: 1 } } }, [ends]);
  game.walk();
  expect([statusOf(game.world, game.rules), game.healths()[0]]).toEqual(['won', 10]);
});

test('systems that answer each other without end get a message', () => {
  const echo = { name: 'Echo', on: 'hurt', run: (_world, step, { entity }) => step.hurt(entity, 0) };
  const { step, entities } = corridor('@', {}, [echo]);
  expect(() => step.hurt(entities[0], 0)).toThrow(/without end/);
});

test.each([
  [{ damage: 'POWER', to: 'nearest', within: 5 }, 5, [10, 7, 10, 10], undefined],
  [{ damage: 2, to: 'target' }, 5, [10, 10, 10, 8], { range: 1024, radius: 0 }],
  [{ damage: 2, to: 'target', within: 4 }, 5, [10, 10, 10, 10], { range: 4, radius: 0 }],
  [{ damage: 2, to: 'all', around: 'target' }, 1, [8, 8, 10, 10], { range: Infinity, radius: 1 }],
])('a scroll of %j, aimed at %i', (effect, x, healths, aim) => {
  const game = corridor('@.oo.o', { scroll: on('use', effect) });
  game.read(x);
  expect([game.healths(), aimOf(game.rules, 'scroll')]).toEqual([healths, aim]);
});

test('a trap is touched by a step, and a stunned mover stays put', () => {
  const game = corridor('@^..', { trap: on('touch', { apply: 'stunned', to: 'other' }) });
  expect([game.walk(), game.walk(), game.walk()]).toEqual([1, 1, 2]);
});

test('one that keeps its distance backs off', () => {
  const game = corridor('@o..', { orc: { KeepsDistance: { fields: 2 } } });
  game.step.run('turn');
  game.step.run('turn');
  expect(game.world.positionOf(game.entities[1]).x).toBe(2);
});
