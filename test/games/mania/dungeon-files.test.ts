import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DungeonManiaController, memoryStorage } from '../../../src/games/mania/index.js';
import { FileError } from '../../../src/index.js';
import { mutationsOf } from '../../support/mutations.js';
import { folder, run } from '../../support/programs.js';
import { dungeonOf } from './support.js';

const PLAYER = '{"type": "player", "x": 0, "y": 0}';

function open(text) {
  const controller = new DungeonManiaController({ dungeons: memoryStorage({ map: text }) });
  return { controller, state: controller.newGame('map', 'peaceful') };
}

const beside = (...entities) =>
  `{"entities": [${PLAYER}, ${entities.map((entity) => JSON.stringify(entity))}]}`;
const withGoal = (goal) =>
  `{"entities": [${PLAYER}, {"type": "switch", "x": 1, "y": 1}],\n"goal-condition": ${goal}}`;

/** Each error as `the text that it points at: message`. */
function errorsIn(text) {
  try {
    open(text);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const pointedAt = ({ line, column }) =>
      text
        .split('\n')
        [line - 1].slice(column - 1)
        .match(/^("[^"]*"|[\w.]+|.?)/)[0];
    return error.problems.map((problem) => `${pointedAt(problem)}: ${problem.message}`);
  }
  return [];
}

describe('files as people write them', () => {
  test.each(
    Object.entries({
      mercenary_1: 'mercenary',
      health_potion_1: 'health_potion',
      key_silver: 'key',
      door_locked_silver: 'door',
      Arrow: 'arrow',
      the_one_ring: 'one_ring',
      spawner: 'zombie_toast_spawner',
      zombie_toast_spawner_2: 'zombie_toast_spawner',
      zombie: 'zombie_toast',
      hyra: 'hydra',
      light_bulb: 'light_bulb_off',
      invisibilityPotion: 'invisibility_potion',
      invsibility_potion: 'invisibility_potion',
      switch_door_open: 'switch_door',
    }),
  )('%s is read as %s', (type, meant) => {
    expect(open(beside({ type, x: 1, y: 0 })).state.entities[1].type).toBe(meant);
  });

  test('open doors and allies', () => {
    const types = ['door_unlocked', 'mercenary_friendly', 'assassin_friendly'];
    expect(
      open(beside(...types.map((type) => ({ type, x: 1, y: 0 })))).state.entities.slice(1),
    ).toMatchObject([
      { type: 'door', isOpen: true },
      { type: 'mercenary', isAlly: true },
      { type: 'assassin', isAlly: true },
    ]);
  });

  test('a BOM, CRLF, comments, trailing commas, unknown fields, a wrong size and numbers as text', () => {
    const text =
      '\ufeff{"width": 1, "mode": "x", // note\r\n"entities": [{"type": "player", "x": "-3", "y": 2.0, "hp": [],},],}';
    expect(open(text).controller.tick(null, 'left').entities[0].position).toMatchObject({ x: -4, y: 2 });
  });

  test('keys, doors and portals without their field match each other, and colours match in any case', () => {
    const row = (...entities) =>
      open(beside(...entities.map((entity, index) => ({ ...entity, x: index + 1, y: 0 }))));
    const walk = ({ controller }) =>
      [1, 2].map(() => controller.tick(null, 'right'))[1].entities[0].position.x;
    expect(walk(row({ type: 'key' }, { type: 'door' }))).toBe(2);
    expect(walk(row({ type: 'key' }, { type: 'door', key: 0 }))).toBe(1);
    expect(walk(row({ type: 'portal' }, { type: 'portal' }))).toBe(4);
    expect(walk(row({ type: 'portal', colour: 'RED' }, { type: 'portal', color: 'red' }))).toBe(4);
    expect(walk(row({ type: 'portal', colour: 'RED' }, { type: 'portal' }))).toBe(2);
  });

  test('movementFactor', () => {
    const { controller } = open(
      beside({ type: 'mercenary', x: 3, y: 0 }, { type: 'swamp_tile', x: 3, y: 0, movementFactor: 3 }),
    );
    expect([1, 2, 3].map(() => controller.tick(null, 'none').entities[1].position.x)).toEqual([3, 3, 2]);
  });

  test('of two players the first is taken', () => {
    expect(open(beside({ type: 'player', x: 5, y: 5 })).state.entities).toMatchObject([
      { position: { x: 0 } },
    ]);
  });

  test.each([
    ['{"goal": "switch"}', ':boulders'],
    ['{"goal": "AND", "subgoals": [{"goal": "exit"}]}', ':exit'],
    ['{"goal": "or", "subgoals": ["exit", "boulders", {"goal": "Exit"}]}', '( :exit OR :boulders OR :exit )'],
    ['{}', ''],
  ])('the goal %s', (goal, expected) => {
    expect(open(withGoal(goal)).state.goals).toBe(expected);
  });
});

describe('mistakes', () => {
  test.each([
    [
      beside({ type: 'mercenery_2', x: 1, y: 1 }),
      '"mercenery_2": unknown type "mercenery_2"; did you mean "mercenary"?',
    ],
    [
      '{"entities": [{"type": "plaeyr", "x": 0, "y": 0}]}',
      '"plaeyr": unknown type "plaeyr"; did you mean "player"?',
    ],
    ['{"entities": []}', '[: the dungeon has no player; add one, such as {"type": "player", "x": 1, "y": 1}'],
    ['{"entites": []}', '"entites": unknown field "entites"; did you mean "entities"?'],
    [withGoal('{"goal": "enemys"}'), '"enemys": unknown goal "enemys"; did you mean "enemies"?'],
    [withGoal('{"goal": "AND", "subgoals": []}'), '[: AND needs at least one subgoal'],
    [beside({ type: 'wall', x: 1.5, y: 1 }), '1.5: "x" must be a whole number, not 1.5'],
    [beside({ type: 'wall', x: 1 }), '{: an entity needs "y"'],
    [
      beside({ type: 'bomb', x: 1, y: 1, logic: 'xorr' }),
      '"xorr": unknown logic "xorr"; did you mean "xor"?',
    ],
    [
      beside({ type: 'wall', x: 1024, y: 0 }),
      '{: this makes the map 1025 x 1, over the limit of 1024 x 1024',
    ],
    [`{"entities": [${PLAYER}\n${PLAYER}]}`, '{: not valid JSON: expected ","'],
    ['['.repeat(100_000), '[: this nests deeper than the limit of 64'],
    ['', ': not valid JSON: expected a value'],
  ])('mistake %#', (text, expected) => {
    expect(errorsIn(text)).toEqual([expected]);
  });

  test('check and play report the same problems, all at once and in order', () => {
    const text = `{"goal-condition": {"goal": "exits"},\n"entities": [${PLAYER},\n{"type": "wal", "x": 1, "y": 0}]}`;
    const cwd = folder({ 'bad.json': text });
    const [checked, played] = [['check'], ['play', 'mania']].map((args) =>
      run('undercroft', [...args, 'bad.json'], { cwd }),
    );
    expect([checked.status, played.status]).toEqual([1, 1]);
    expect(checked.stderr.match(/^bad.json:\d+:\d+/gm)).toEqual(['bad.json:1:29', 'bad.json:3:10']);
    expect(played.stderr).toBe(checked.stderr);
  });

  test('what is read other than it may be meant gets a warning', () => {
    const entities = [
      { type: 'switch_dor', x: 1, y: 0 },
      { type: 'bomb', x: 2, y: 0, logic: 'not' },
      { type: 'portal', x: 3, y: 0, colur: 'red' },
      { type: 'wooden_door', x: 4, y: 0 },
      { type: 'doorLocked2', x: 5, y: 0, key: 7 },
      { type: 'door', x: 6, y: 0, key: 1 },
      { type: 'key', x: 7, y: 0, key: 1 },
      { type: 'swamp_tile', x: 8, y: 0, factor: 5 },
    ];
    const cwd = folder({ 'odd.json': beside(...entities).replace('{', '{"goal-conditon": "exit", ') });
    const [{ valid, problems }] = JSON.parse(
      run('undercroft', ['check', 'odd.json', '--json'], { cwd }).stdout,
    );
    expect(valid).toBe(true);
    expect(problems.map(({ message }) => message)).toEqual([
      '"goal-conditon" is ignored, so there is no goal; did you mean "goal-condition"?',
      '"switch_dor" is read as switch; did you mean "switch_door"?',
      'a bomb with "not" is never armed',
      'no other portal has this "colour", so this one leads nowhere',
      '"colur" is ignored; did you mean "colour"?',
      '"wooden_door" is read as wood',
      'no key on the map has the "key" of this door',
      '"factor" is ignored; did you mean "movement_factor"?',
    ]);
  });

  test('a damaged file is played or refused, and nothing else', () => {
    const text = dungeonOf('@kK~M|PXb-P', { goal: { goal: 'AND', subgoals: ['exit', { goal: 'enemies' }] } });
    fc.assert(
      fc.property(mutationsOf(text), (damaged) => {
        if (errorsIn(damaged.replace(/\r/g, '')).length === 0) expect(open(damaged).state.tick).toBe(0);
      }),
      { numRuns: 300 },
    );
  });
});
