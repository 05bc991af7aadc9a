import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BorneStatuses, Status } from '../../src/components/statuses.js';
import { orThrow } from '../../src/content/problems.js';
import { sourceFile } from '../../src/content/source.js';
import { defaultsOf } from '../../src/engine/ecs/field.js';
import { hashWorld } from '../../src/engine/ecs/hash.js';
import { defineQuery } from '../../src/engine/ecs/query.js';
import { Position } from '../../src/engine/grid/spatial.js';
import { mersenneTwister, pick } from '../../src/engine/random.js';
import { textsOf } from '../../src/game/define-game.js';
import { sceneOf } from '../../src/game/scene/render.js';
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
import { defineYard, thing } from './yard.js';

const RUNS = soak(6);
const STEPS = 30;
const STATUSES = ['hex', 'daze'];
const CREATURE = ['hit', 'hurt', 'death', 'turn', 'touch', 'incoming', 'bump', 'leave'];
const THING = ['turn', 'touch', 'bump', 'leave'];
const DECLARED = { Cursed: {}, Mana: { fields: { points: { default: 2, min: 0, max: 5 } } } };
const ANY_TYPE_TAKES = ['Cursed', 'Mana', 'Solid', 'KeepsDistance'];
const CONDITIONS = [
  'target has Cursed',
  'not other has hex',
  'self.Mana.points > 0 or 1d2 == 1',
  'count(Solid here) == 0',
  'count(rune) < 3 and not target is rune',
  'count(daze on target) != 1',
];

const YARD = defineYard('#######|#@.$.o#|#.^^$.#|#o..^.#|#######', {
  crate: thing('$', { Solid: {} }),
  rune: thing('^'),
});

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
    addable: ['Boss', 'Caster', 'Motion', 'Chaser', 'Hazard', 'Regeneration', 'Loot', 'Stats'],
    removable: ['Health', 'Glyph', 'Name', 'Lock', 'Consumable'],
    fields: ['Health.max', 'Stats.armor'],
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
    addable: [
      'Motion',
      'Chaser',
      'Wanderer',
      'Circler',
      'Ally',
      'Boulder',
      'Door',
      'Portal',
      'Exit',
      'Hazard',
      'Undead',
    ],
    removable: ['Health', 'Glyph', 'Name', 'Attack', 'Layer'],
    fields: ['Health.max', 'Attack.damage', 'Creature.usesPortals'],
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
  'a game of its own': {
    definition: YARD,
    bearers: { hero: CREATURE, orc: CREATURE, crate: THING, rune: THING },
    types: ['orc', 'crate', 'rune', 'hero'],
    items: ['coin'],
    stat: 'speed',
    addable: ['Motion', 'Speed', 'Melee', 'Hazard', 'Hero', 'Vision'],
    removable: ['Health', 'Glyph', 'Side'],
    fields: ['Health.max', 'Speed.value'],
    marker: '^',
    files: () => textsOf(YARD.level.files),
    options: () => defaultsOf(YARD.options),
    commands: () => ['move up', 'move down', 'move left', 'move right', 'move right', 'wait'],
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
    addable: ['Motion', 'Walker', 'Goal', 'Fleeting', 'Hazard'],
    removable: ['Glyph', 'Name', 'Smashable', 'Patrol', 'Marker', 'Spawner'],
    fields: ['Walker.heading', 'Player.jump'],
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

function modsFor({ bearers, types, items, stat, addable, removable, fields }) {
  const one = (choices) => fc.constantFrom(...choices);
  const components = [...ANY_TYPE_TAKES, ...addable];
  const verbs = [
    fc.record({ damage: one([0, 1, '1d3', 'AMOUNT', 6]) }),
    fc.record({ apply: one(STATUSES) }),
    fc.record({ cure: one(STATUSES) }),
    fc.record({ spawn: one(types) }),
    fc.record({ become: one(types) }),
    fc.record({ teleport: one(types) }),
    one([{ vanish: true }, { say: '{self}, {other}' }]),
    fc.record({ push: one([1, 2, -1, '1d3 - 2', 1000]) }),
    fc.record({ add: one(ANY_TYPE_TAKES) }),
    // `check` refuses some of these on `self`, whose type it knows.
    fc.record({ add: one(addable), to: one(['other', 'all', 'everything']) }),
    fc.record({ remove: one([...components, ...removable]) }),
    fc.record({
      set: one(['Mana.points', ...fields]),
      value: one([0, 3, 'target.Mana.points - 1', 'AMOUNT * 9']),
    }),
    fc.record({ end: one(['won', 'lost']), chance: one([0.05]) }),
    ...(items
      ? ['give', 'take'].map((verb) => fc.record({ [verb]: one(items), count: one([1, '1d3']) }))
      : []),
    items ? one([{ heal: '1d4' }, { drop: 'hoard' }]) : one([{ score: 1 }]),
  ];
  const scope = fc.record(
    {
      to: one(['self', 'other', 'other', 'allies', 'foes', 'all', 'nearest', 'everything']),
      if: one(CONDITIONS),
      cooldown: one([1, 2]),
      within: one([0, 1, 2]),
      chance: one([0.2, 0.6, 1]),
      healthAtMost: one([0.5, 1, 1]),
    },
    { requiredKeys: [] },
  );
  const reduce = fc.record({ reduce: one([1, -1, 'AMOUNT', 'self.Mana.points']) });
  const effect = (trigger) => {
    const verb = trigger === 'incoming' ? fc.oneof(reduce, fc.oneof(...verbs)) : fc.oneof(...verbs);
    return fc.tuple(scope, verb).map((parts) => Object.assign({}, ...parts));
  };
  const listFor = (trigger) =>
    fc.tuple(one([trigger]), fc.array(effect(trigger), { minLength: 1, maxLength: 3 }));
  const effects = (triggers) =>
    fc.array(fc.oneof(...triggers.map(listFor)), { maxLength: 2 }).map((lists) => ({
      On: Object.assign({}, ...lists.map(([trigger, list]) => on(trigger, ...list).On)),
    }));
  const status = fc.record({
    turns: one([1, 3]),
    skipsTurn: one([false, false, true]),
    adds: one([{}, stat ? { [stat]: -2 } : {}]),
    stacks: one([0, 3]),
    grants: fc
      .subarray(components, { maxLength: 2 })
      .map((names) => Object.fromEntries(names.map((name) => [name, {}]))),
  });
  const statusType = fc
    .tuple(status, effects([...Object.values(bearers)[0], 'expire']))
    .map(([Status, On]) => ({ Status, ...On }));
  return fc.record({
    ...Object.fromEntries(Object.entries(bearers).map(([type, triggers]) => [type, effects(triggers)])),
    ...Object.fromEntries(STATUSES.map((type) => [type, statusType])),
  });
}

function start({ definition, items, files, options, marker = 'o' }, types, seed) {
  const base = {
    components: DECLARED,
    rune: { Glyph: { char: 'O' }, Marker: { char: marker }, Mana: {} },
    // With this, `check` accepts `bump` on any type, and any component whose requirements these meet.
    stone: { Status: { turns: 1, grants: { Solid: {}, Motion: {}, ...(items && { Health: { max: 5 } }) } } },
    ...(items && { hoard: { Table: { oneOf: [{}, ...items.map((item) => ({ item, count: '1d2' }))] } } }),
  };
  const rules = rulesFor(definition, { mods: [yamlOf(base), yamlOf(types)] });
  const level = orThrow((problems) => definition.level.read(files(), rules, problems));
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
  'random effects in %s never crash or hang, and survive a save, an undo and a rollback',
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
        const tried = session.game.tryOut((trial) => [trial.step(command).events, hashWorld(trial.world)]);
        expect(hash()).toBe(before);
        const { events, acted } = session.step(command);
        const after = hash();
        expect(tried).toEqual([events, after]);
        if (count % 10 === 7) sceneOf(game.definition, session, undefined, events);
        if (count % 10 === 7 && session.game.status === 'playing') game.definition.bot?.(session.game);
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
