import { describe, expect, it } from 'vitest';
import { loadGame, newGame } from '../../src/games/classes/index.js';
import { IDLE_ZOMBIES, scenario, tweak } from '../games/classes/scenario.js';

const system = (options) => (api) => api.addSystem({ name: 'Mine', phase: 'player', run() {}, ...options });

describe('a plugin', () => {
  it('runs its systems before or after the named one', () => {
    const seen = [];
    const spy = (name, place) =>
      system({ name, ...place, run: (world, turn) => seen.push([name, world.positionOf(turn.actor).x]) });
    scenario('B . .', {
      plugins: [spy('Late', { after: 'Collision' }), spy('Early', { before: 'Collision' })],
    }).play('move B 1,2');
    expect(seen).toEqual([
      ['Early', 0],
      ['Late', 1],
    ]);
  });

  it('has its component checked in YAML and saved by name', () => {
    const luck = ({ addComponent, field }) =>
      addComponent('Luck', { fields: { points: field.int({ max: 7 }) } });
    const start = (points) => newGame({ plugins: [luck], mods: [tweak('rogue', { Luck: { points } })] });
    expect(() => start(8)).toThrow(/mod 1:1:\d+: error: Luck.points must be at most 7/);
    const game = start(7);
    expect(game.save()).toContain('"Luck":{"points":7}');
    expect(loadGame(game.save(), { plugins: [luck] }).hash()).toBe(game.hash());
    expect(() => loadGame(game.save())).toThrow('needs the plugin luck (for its component Luck)');
  });

  it('changes nothing in a step in which it throws, so that undo stays exact', () => {
    const trap = system({
      after: 'Collision',
      run(world, turn) {
        if (world.positionOf(turn.actor).y === 1) throw new Error('snap');
      },
    });
    const game = newGame({ dungeon: 'DUNGEON\n1:4,2;D:1,1:0', party: ['B'], plugins: [trap] });
    const start = game.hash();
    game.step('move B 1,3');
    const before = game.hash();
    expect(() => game.step('move B 2,3')).toThrow('snap');
    expect(game.hash()).toBe(before);
    game.undo();
    expect(game.hash()).toBe(start);
  });

  it('must be given again in the same order as the others that add systems', () => {
    const first = (api) => system({ name: 'First', after: 'Intent' })(api);
    const second = (api) => system({ name: 'Second', after: 'Intent' })(api);
    const game = newGame({ plugins: [first, second] });
    expect(loadGame(game.save(), { plugins: [first, second] }).hash()).toBe(game.hash());
    expect(() => loadGame(game.save(), { plugins: [second, first] })).toThrow(
      'needs its plugins in the order in which it was played: first, second',
    );
  });

  it('has its messages reworded by a mod', () => {
    const greeter = (api) => {
      api.addMessage('hello', 'Hello, {who}.');
      api.addCommand({
        name: 'greet',
        free: true,
        parameters: ['word'],
        run: (_, turn, [who]) => turn.say('hello', { who }),
      });
    };
    const game = scenario('B . Z1', { plugins: [greeter], mods: ['messages: { hello: "Hail, {who}!" }'] });
    expect(game.play('greet Ada')).toMatch(/^Hail, Ada!\n/);
    expect(game.state().actionsTaken).toBe(0);
    expect(() => newGame({ mods: ['messages: { hello: Hi }'] })).toThrow(
      'expected a message that a plugin adds',
    );
  });

  it('can make an enemy lose its turn', () => {
    const stun = system({
      phase: 'enemy',
      before: 'Intent',
      run: (_, turn) => Object.assign(turn, { action: { kind: 'wait' } }),
    });
    expect(scenario('B Z1 .', { plugins: [stun] }).play('use B HAXE')).toContain('Zombie 1 [Z1] waits.');
  });

  it('can despawn an enemy in the middle of its turn, or of a hit', () => {
    const inTurn = system({
      phase: 'enemy',
      after: 'Intent',
      run: (world, turn) => world.despawn(turn.actor),
    });
    const inHit = system({
      phase: 'hit',
      before: 'Damage',
      run: (world, turn) => world.despawn(turn.hit.target),
    });
    for (const plugin of [inTurn, inHit]) {
      const game = scenario('B Z1 .', { plugins: [plugin] });
      game.rig(1);
      game.play('attack B 1,2');
      game.expectRoom('B . .');
    }
  });

  it('cannot hang the game with hits that answer hits', () => {
    const echo = system({ phase: 'hit', after: 'Damage', run: (_, turn) => turn.hurt(turn.hit.target, 0) });
    const game = scenario('B Z1 .', { plugins: [echo], mods: [IDLE_ZOMBIES] });
    game.rig(1);
    expect(() => game.step('attack B 1,2')).toThrow('without end');
  });

  it.each([
    [system({ after: 'Colision' }), 'the player phase has no system "Colision"; did you mean "Collision"?'],
    [system({ phase: 'enemys', after: 'Intent' }), 'did you mean "enemy"?'],
    [system({}), 'needs either "before" or "after"'],
    [(api) => api.components.Helth, 'did you mean "Health"?'],
    [(api) => api.addComponent('Health'), 'there is already a component named Health'],
    [
      (api) => api.addComponent('Luck', { points: api.field.int() }),
      'expected doc, fields, requires, or runtime',
    ],
    [
      (api) => api.addComponent('Luck', { fields: { points: api.field.int({ default: 'x' }) } }),
      'must be a whole number',
    ],
    [(api) => api.addComponent('Luck', { requires: ['Health'] }), 'write components.Health'],
    [(api) => api.addCommand({ name: 'zap', params: [], run() {} }), 'unknown option "params"'],
    [(api) => api.addComponent('Luck', { fields: { points: 3 } }), 'Luck.points needs a type'],
    [(api) => api.addCommand({ name: 'save', run() {} }), 'there is already a command named save'],
    [(api) => api.addCommand({ name: 'zap', parameters: ['heroe'], run() {} }), 'did you mean "hero"?'],
    [async () => {}, 'leave out "async"'],
  ])('is told what is wrong with its set-up (%#)', (plugin, message) => {
    expect(() => newGame({ plugins: [plugin] })).toThrow(message);
  });

  it.each([
    [
      ({ Health }) =>
        (world) =>
          world.get(world.root, Health.max),
      'world 1 has no Health',
    ],
    [
      ({ Health }) =>
        (world, turn) =>
          world.get(turn.actor, Health.mx),
      'expected a field of a component',
    ],
    [
      ({ Health }) =>
        (world, turn) =>
          world.set(turn.actor, Health.current, 'full'),
      'Health.current must be a number, not full',
    ],
    [
      ({ Position }) =>
        (world, turn) =>
          world.set(turn.actor, Position.x, 1),
      'use world.place',
    ],
    [() => (_, turn) => turn.end('win'), 'the game ends as won, lost, or fled'],
    [() => (_, turn) => turn.hurt(turn.actor, '1d6'), 'damage must be a number'],
    [() => (_, turn) => turn.hurt(turn.who(turn.actor), 1), 'must be entities'],
    [() => (_, turn) => turn.roll('1d6 + DEX'), 'unknown name "DEX"'],
    [() => (_, turn) => turn.hit, 'only there in the hit phase'],
    [() => (_, turn) => turn.say('missing'), 'there is no message "missing"'],
  ])('is named when its system goes wrong (%#)', (makeRun, message) => {
    const clumsy = (api) =>
      api.addSystem({ name: 'Oops', phase: 'player', after: 'Intent', run: makeRun(api.components) });
    const step = () => newGame({ plugins: [clumsy] }).step('use B HAXE');
    expect(step).toThrow('clumsy: error: the plugin failed in its system Oops: ');
    expect(step).toThrow(message);
  });
});
