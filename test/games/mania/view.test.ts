import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { Glyph } from '../../../src/components/index.js';
import { partOf } from '../../../src/engine/ecs/prefab.js';
import { takeSnapshot } from '../../../src/engine/ecs/snapshot.js';
import { builtInRules } from '../../../src/game/rules.js';
import { mania } from '../../../src/games/mania/definition.js';
import { forecastOf } from '../../../src/games/mania/view/forecast.js';
import { Session } from '../../../src/session/session.js';
import { carrying, retune } from './support.js';
import { sceneAt, setupOf } from './view-support.js';

const RIGHT = { x: 1, y: 0 };

const start = (drawing, options) => Session.start(mania, setupOf(drawing, options));
const figureAt = (session, cell) =>
  sceneAt(session).board.figures.find(({ at }) => at.x === cell.x && at.y === cell.y);
const forecast = (session) => forecastOf(session.game, figureAt(session, RIGHT).entity);
const healthOf = ({ game }) => game.state().entities.find(({ type }) => type === 'player')?.health.current;

describe('the forecast of a battle', () => {
  test('tries a battle of a thousand rounds only a few times', () => {
    let blows = 0;
    const counter = ({ addSystem }) =>
      addSystem({ name: 'Count', phase: 'blow', before: 'Damage', run: () => void blows++ });
    const immune = { On: { incoming: { block: { reduce: 'AMOUNT + 1d2' } } } };
    const mods = [retune('player', immune), retune('zombie_toast', immune)];
    expect(forecast(start('@Z', { mods, plugins: [counter] })).deathChance).toBe(0);
    expect(blows).toBeGreaterThan(2000);
    expect(blows).toBeLessThan(30_000);
  });

  test.each([
    ['bare hands', '@Z', {}],
    [
      'an armoured foe, and gear that wears out',
      '@M',
      {
        has: ['bow', 'shield'],
        mods: [carrying('mercenary', 'armour'), retune('shield', { Durability: { max: 1 } })],
      },
    ],
    [
      'an ally',
      '@Z|F.',
      {
        has: ['anduril', 'midnight_armour'],
        mods: [retune('zombie_toast', { Health: { max: 120 }, Attack: { damage: 0.5 } })],
      },
    ],
    [
      'regeneration',
      '@Z',
      { mods: [retune('zombie_toast', { Health: { current: 5 }, Regeneration: { amount: 4 } })] },
    ],
    [
      'the one ring',
      '@A',
      { has: ['one_ring'], mode: 'hard', mods: [retune('assassin', { Health: { max: 12 } })] },
    ],
    ['death', '@A', { mode: 'hard' }],
  ])('is what the battle comes to, with %s', (_, drawing, options) => {
    const session = start(drawing, options);
    const before = takeSnapshot(session.game.world);
    const { healthLeft, deathChance, revivalChance } = forecast(session);
    expect(takeSnapshot(session.game.world)).toEqual(before);
    const { events } = session.step('move right');
    const health = healthOf(session);
    expect(healthLeft).toEqual(health && [health, health]);
    expect(deathChance).toBe(health ? 0 : 1);
    expect(revivalChance).toBe(events.some(({ type }) => type === 'revived') ? 1 : 0);
  });

  test("gives a hydra's odds, and the same under every seed", () => {
    const setup = setupOf('@H', { has: ['sword', 'bow', 'armour', 'shield'] });
    const sessions = Array.from({ length: 200 }, (_, seed) => Session.start(mania, { ...setup, seed }));
    const expected = forecast(sessions[0]);
    expect(forecast(sessions[1])).toEqual(expected);
    for (const session of sessions) session.step('move right');
    const deaths = sessions.filter(({ game }) => game.status === 'lost').length;
    expect(deaths).toBeGreaterThan(0);
    expect(Math.abs(deaths / sessions.length - expected.deathChance)).toBeLessThan(0.15);
  });

  test('is left out where there would be no battle', () => {
    const session = start('@Z', { mode: 'peaceful' });
    expect(sceneAt(session, RIGHT).aim.label).toBe('Walk to the zombie toast');
    expect(JSON.stringify(sceneAt(session, RIGHT).examined)).not.toContain('Battle');
  });
});

test('every sum in the log adds up, and each goes on from the one before', () => {
  const mods = [
    retune('hydra', { Health: { max: 47.77 }, Attack: { damage: 0.37 } }),
    retune('player', { Attack: { damage: 2.63 } }),
  ];
  const session = start('@H', { has: ['shield'], mods });
  const { log, cues } = sceneAt(session, undefined, session.step('move right').events);
  const sums = log.flatMap(({ text }) => {
    const [, amount, before, after] = text.match(/([\d.]+) \(([\d.]+) → ([\d.]+)\)/)?.map(Number) ?? [];
    return amount ? { amount, before, after, isOwn: text.includes('hits you') } : [];
  });
  expect(sums.length).toBeGreaterThan(6);
  for (const { amount, before, after } of sums) expect(Math.abs(before - after)).toBeCloseTo(amount, 9);
  const own = sums.filter(({ isOwn }) => isOwn);
  expect(own.map(({ before }) => before)).toEqual([20, ...own.slice(0, -1).map(({ after }) => after)]);
  expect(new Set(cues.map(({ kind }) => kind))).toEqual(new Set(['strike', 'health', 'fall']));
});

test('walls are tiles, and the details of marks are badges', () => {
  const { board } = sceneAt(start('#@kK~X'));
  expect(board.tiles.filter((tile) => tile?.kind === 'wall')).toHaveLength(1);
  const marks = board.figures.map(({ char, badge = '' }) => char + badge);
  expect(marks.sort()).toEqual(['+1', '@', 'O_', '_', 'k1', '~2']);
});

test('rows of the panels use and build', () => {
  const { panels } = sceneAt(start('@', { has: ['bomb', 'wood', 'wood', 'key'] }));
  const commands = panels.flatMap(({ rows }) => rows.flatMap(({ action }) => action?.intent.command ?? []));
  expect(commands).toEqual(['use bomb1', 'build shield']);
});

test('the legal actions are those that would be accepted', () => {
  const { game, setup } = start('@.M..M', { has: ['bomb', 'wood', 'wood', 'treasure', 'time_turner'] });
  const scope = { world: game.world, rules: setup.rules, actor: mania.view.actors(game)[0] };
  expect(mania.commands.legalActions(scope)).toEqual([
    ...['move up', 'move right', 'move down', 'move left', 'wait', 'use bomb', 'build shield'],
    ...['interact mercenary6', 'rewind 1', 'rewind 5'],
  ]);
});

test('the targets are the foes that are near, and then whatever is nearest', () => {
  expect(sceneAt(start('@$#..Z.k....M')).targets.map(({ x }) => x)).toEqual([5, 1, 7, 12]);
});

test('every type has an icon that exists', () => {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const glyphs = [...builtInRules(mania).prefabs.values()].flatMap((prefab) => partOf(prefab, Glyph) ?? []);
  expect(glyphs.length).toBeGreaterThan(30);
  expect(glyphs.filter(({ icon }) => !icons[icon])).toEqual([]);
});

test('a locked door says whether the player has a key that fits', () => {
  const aimWith = (...has) => sceneAt(start('@D', { has, legend: { D: 'door' } }), RIGHT).aim;
  expect(aimWith()).toMatchObject({ label: 'Try the door', warning: 'You have no key that fits.' });
  expect(aimWith('key')).toMatchObject({ label: 'Unlock the door', warning: undefined });
});
