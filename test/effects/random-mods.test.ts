import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BorneStatuses, Status } from '../../src/components/statuses.js';
import { orThrow } from '../../src/content/problems.js';
import { sourceFile } from '../../src/content/source.js';
import { hashWorld } from '../../src/engine/ecs/hash.js';
import { defineQuery } from '../../src/engine/ecs/query.js';
import { Position } from '../../src/engine/grid/spatial.js';
import { mersenneTwister, pick } from '../../src/engine/random.js';
import { classes } from '../../src/games/classes/definition.js';
import { levelFiles } from '../../src/games/classes/level/built-in.js';
import { partyOf } from '../../src/games/classes/rules/party.js';
import { kong } from '../../src/games/kong/definition.js';
import { mania } from '../../src/games/mania/definition.js';
import { rulesFor } from '../../src/session/library.js';
import { readSave, writeSave } from '../../src/session/save.js';
import { Session } from '../../src/session/session.js';
import { describeEffects } from '../../src/systems/effects/describe.js';
import { statusEntitiesOf } from '../../src/systems/effects/statuses.js';
import { screenOf } from '../games/kong/support.js';
import { dungeonOf } from '../games/mania/support.js';
import { soak } from '../support/soak.js';
import { on, yamlOf } from './support.js';

const RUNS = soak(6);
const STEPS = 30;
const STATUSES = ['hex', 'daze'];
const CREATURE = ['hit', 'hurt', 'death', 'turn', 'touch'];
const THING = ['turn', 'touch'];

/** For each game: the types that get random effects, with the triggers that each can have. */
const GAMES = {
  classes: {
    definition: classes,
    bearers: {
      barbarian: CREATURE,
      rogue: CREATURE,
      zombie: CREATURE,
      goblin: CREATURE,
      rune: THING,
      treasure_chest: THING,
      door: THING,
      leather_armor: CREATURE,
      rapier: ['hit'],
      normal_health_potion: ['use'],
    },
    types: ['zombie', 'goblin', 'lich', 'rune', 'treasure_chest', 'door', 'death_location', 'wizard'],
    items: ['arrow', 'normal_health_potion'],
    stat: 'armor',
    files: () =>
      levelFiles(
        sourceFile(
          'd.txt',
          'DUNGEON\n1:5,4;D:4,1:0;D:2,1:2;Z:2,3:1;G:1,5:1;O:3,3;O:2,2;T:4,3:1,NHEP,3;\n2:4,4;D:1,1:1;O:2,2;Z:4,4:1;\n',
        ),
      ),
    options: (rules) => ({ party: partyOf(rules, ['B', 'R']) }),
    // Leaving by the entrance would end most games at once.
    commands: (game) => game.state().actions.filter((action) => !/^move . 4,1/.test(action)),
  },
  mania: {
    definition: mania,
    bearers: {
      player: CREATURE,
      zombie_toast: CREATURE,
      mercenary: CREATURE,
      spider: CREATURE,
      rune: [...THING, 'death'],
      portal: THING,
      boulder: THING,
      armour: CREATURE,
      sword: ['hit', 'touch'],
      health_potion: ['use'],
    },
    types: [
      'zombie_toast',
      'mercenary',
      'spider',
      'rune',
      'wall',
      'treasure',
      'portal',
      'player',
      'zombie_toast_spawner',
      'door',
      'bomb',
    ],
    items: ['health_potion', 'armour', 'time_turner', 'key'],
    stat: 'attack',
    files: () => [
      sourceFile(
        'd.json',
        dungeonOf('#######|#oh[.M#|#t@/oP#|#oZOS.#|#PF...#|#######', {
          legend: { o: 'rune', h: 'health_potion', t: 'time_turner' },
        }),
      ),
    ],
    options: () => ({ mode: 'standard' }),
    commands: () => [
      'move up',
      'move down',
      'move left',
      'move right',
      'move left',
      'move up',
      'use health_potion',
      'rewind 2',
    ],
  },
  kong: {
    definition: kong,
    bearers: {
      mario: [...THING, 'death'],
      ghost: [...THING, 'death'],
      barrel: [...THING, 'death'],
      climber: THING,
      kong: THING,
      rune: THING,
      hammer: THING,
    },
    types: ['ghost', 'barrel', 'climber', 'rune', 'mario', 'kong', 'explosion', 'hammer', 'swing', 'pauline'],
    files: () => [
      sourceFile(
        'dkong_a.screen',
        screenOf(['', '  &  o   X', '=====H=======', '     H', 'o@pooH  o x', '=============']),
      ),
    ],
    options: () => ({}),
    commands: () => ['d', 'd', 'a', 'w', 'p', ''],
  },
};

function modsFor({ bearers, types, items, stat }) {
  const one = (choices) => fc.constantFrom(...choices);
  const verbs = [
    fc.record({ damage: one([0, 1, '1d3', 'AMOUNT', 6]) }),
    fc.record({ apply: one(STATUSES) }),
    fc.record({ cure: one(STATUSES) }),
    fc.record({ spawn: one(types) }),
    fc.record({ become: one(types) }),
    fc.record({ teleport: one(types) }),
    one([{ vanish: true }, { say: '{self}, {other}' }]),
    items ? one([{ heal: '1d4' }, { drop: 'hoard' }]) : one([{ score: 1 }]),
  ];
  const scope = fc.record(
    {
      to: one(['self', 'other', 'other', 'allies', 'foes', 'all', 'nearest']),
      within: one([0, 1, 2]),
      chance: one([0.2, 0.6, 1]),
      healthAtMost: one([0.5, 1, 1]),
    },
    { requiredKeys: [] },
  );
  const effect = fc.tuple(fc.oneof(...verbs), scope).map((parts) => Object.assign({}, ...parts));
  const effects = (triggers) =>
    fc
      .array(fc.tuple(one(triggers), fc.array(effect, { minLength: 1, maxLength: 3 })), { maxLength: 2 })
      .map((lists) => ({
        On: Object.assign({}, ...lists.map(([trigger, list]) => on(trigger, ...list).On)),
      }));
  const status = fc.record({
    turns: one([1, 3]),
    skipsTurn: one([false, false, true]),
    adds: one([{}, stat ? { [stat]: -2 } : {}]),
  });
  const statusType = fc
    .tuple(status, effects(Object.values(bearers)[0]))
    .map(([Status, On]) => ({ Status, ...On }));
  return fc.record({
    ...Object.fromEntries(Object.entries(bearers).map(([type, triggers]) => [type, effects(triggers)])),
    ...Object.fromEntries(STATUSES.map((type) => [type, statusType])),
  });
}

function start({ definition, items, files, options }, types, seed) {
  const base = {
    rune: { Glyph: { char: 'O' }, Marker: { char: 'o' } },
    ...(items && { hoard: { Table: { oneOf: [{}, ...items.map((item) => ({ item, count: '1d2' }))] } } }),
  };
  const rules = rulesFor(definition, { mods: [yamlOf(base), yamlOf(types)] });
  const level = orThrow((problems) => definition.readLevel(files(), rules, problems));
  for (const type of rules.prefabs.keys()) describeEffects(rules, type);
  return Session.start(definition, { rules, files: files(), level, seed, options: options(rules) });
}

function expectEachStatusBorne(world) {
  const borne = world.all(defineQuery(BorneStatuses)).flatMap((bearer) => statusEntitiesOf(world, bearer));
  expect(borne.toSorted((a, b) => a - b)).toEqual([...world.all(defineQuery(Status))]);
  expect(
    borne.filter((status) => world.get(status, Status.turnsLeft) < 1 || world.has(status, Position)),
  ).toEqual([]);
}

test.each(Object.keys(GAMES))(
  'random effects in %s never crash or hang, and survive a save and an undo',
  (name) => {
    const game = GAMES[name];
    const property = fc.property(modsFor(game), fc.nat(1000), (types, seed) => {
      const session = start(game, types, seed);
      const random = mersenneTwister.seeded(seed);
      const hash = () => hashWorld(session.game.world);
      let twin: Session | undefined;
      for (let count = 0; count < STEPS && session.game.status === 'playing'; count++) {
        // Spawn that spawns doubles in every turn; what stops that is tested with the limits.
        if (session.game.state().entities.length > 300) break;
        if (count % 10 === 2)
          twin = new Session(
            game.definition,
            readSave(writeSave(session), 'save', game.definition, session.setup.rules),
          );
        const before = hash();
        const command = pick(random, game.commands(session.game));
        const { events, acted } = session.step(command);
        const after = hash();
        expectEachStatusBorne(session.game.world);
        if (twin) expect([twin.step(command).events, hashWorld(twin.game.world)]).toEqual([events, after]);
        if (!acted || count % 10 !== 5) continue;
        session.undo();
        expect(hash()).toBe(before);
        session.step(command);
        expect(hash()).toBe(after);
      }
      session.game.state();
    });
    fc.assert(property, { numRuns: RUNS, endOnFailure: true });
  },
);
