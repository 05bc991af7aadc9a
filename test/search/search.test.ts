import { describe, expect, it } from 'vitest';
import template from '../../examples/sokoban/game.js';
import {
  CurrentLevel,
  command,
  defineComponent,
  defineGame,
  definePrefab,
  defineQuery,
  field,
  intend,
  parameter,
  startGame,
} from '../../src/index.js';
import { withOwnFiles } from '../examples/support.js';
import { hallGame } from '../session/support.js';

const sokoban = withOwnFiles(template, 'sokoban');
const PAIR = '######\n#    #\n# $$ #\n#@ ..#\n######';

const Hero = defineComponent('Hero', {
  fields: {
    count: field.int({ runtime: true }),
    score: field.int({ runtime: true, tally: true }),
    pet: field.entity(),
  },
});
const Rock = defineComponent('Rock');
const rock = definePrefab('rock', [Rock]);
const rocks = defineQuery(Rock);

function start(world) {
  world.replaceGrid({ width: 3, height: 2 });
  world.spawnAt(definePrefab('hero', [Hero]), 0, 0);
  world.spawnManyAt(rock, [1, 2], [0, 0]);
}

function gameWith(commands, more = {}) {
  const spec = {
    name: 'trial',
    components: [Hero, Rock],
    player: Hero,
    phases: {},
    start,
    commands,
    ...more,
  };
  return startGame(defineGame(spec));
}

const add = (counter, most = Infinity) =>
  command({
    run: (world, { actor }) => world.set(actor, counter, Math.min(most, world.get(actor, counter) + 1)),
  });
const winIf = (test, parameters = {}) =>
  command({
    parameters,
    run: (world, step, args) => void (test(world, step.actor, args) && step.end('won')),
  });
const swap = command({
  run(world) {
    for (const each of world.all(rocks)) world.place(each, 3 - world.positionOf(each).x, 0);
  },
});

describe('a search', () => {
  it('starts from the present position, and leaves the game as it is', () => {
    const game = startGame(sokoban, { level: [PAIR] });
    const [first, ...rest] = game.solve().commands;
    game.step(first);
    const before = game.hash();
    expect(game.solve()).toMatchObject({ result: 'solved', commands: rest, usesChance: false });
    expect([rest.length, game.hash()]).toEqual([11, before]);
  });

  it('proves nothing when it reaches a limit, and names the limit', () => {
    const game = gameWith({ count: add(Hero.count) });
    expect(game.solve({ maxStates: 50 })).toMatchObject({
      result: 'unknown',
      states: 50,
      reason: 'the limit of 50 states was reached',
    });
    expect(game.solve({ seconds: 0.01 }).reason).toBe('the limit of 0.01 seconds was reached');
  });

  it('leaves a tally out of a state', () => {
    expect(gameWith({ count: add(Hero.score) }).solve()).toMatchObject({ result: 'unsolvable', states: 1 });
  });

  it('does not report a win that rests on a wrong tally', () => {
    // The hero's first form on the second cell has the score of the way that came first.
    const go = (x, points) =>
      command({
        run(world, { actor }) {
          world.place(actor, x, 0);
          world.set(actor, Hero.score, points);
        },
      });
    const nudge = command({ run: (world) => world.place(world.first(rocks), 0, 1) });
    const sneak = command({ run: (world, step) => [go(1, 0), nudge].map(({ run }) => run(world, step)) });
    const win = winIf(
      (world, actor) => world.get(actor, Hero.score) > 0 && world.entitiesAt(0, 1).length > 0,
    );
    const solution = gameWith({ leap: go(1, 5), sneak, win }).solve();
    expect(solution).toMatchObject({ result: 'unknown', commands: [] });
    expect(solution.reason).toContain('a tally affects play');
  });

  it('does not say "unsolvable" if random play finds the win that a wrong tally has hidden', () => {
    const win = winIf((world, actor) => world.get(actor, Hero.score) === 3);
    const solution = gameWith({ count: add(Hero.score, 3), win }).solve();
    expect(solution).toMatchObject({ result: 'unknown', commands: [] });
    expect(solution.reason).toMatch(/random play did: a tally affects play/);
  });

  it('does not say "unsolvable" if random play finds a win that rests on state outside the world', () => {
    let pulls = 0;
    expect(gameWith({ pull: winIf(() => ++pulls >= 3) }).solve().result).toBe('unknown');
  });

  it('solves a level of a campaign by entering a later level, whatever comes of that level', () => {
    const descend = command({
      refuse: (world, _, { actor }) => (world.positionOf(actor).x < 3 ? 'There are no stairs.' : undefined),
      run: (_, step) => step.enterLevel(2, [step.actor]),
    });
    const maps = '#####\n#@..#\n#####\n\n####\n#@.#\n####';
    const move = command({
      parameters: { way: parameter.direction },
      run: (world, { actor }, { way }) => intend(world, actor, way),
    });
    const campaign = hallGame({ maps, more: [CurrentLevel], commands: { move, descend } });
    const solve = (level) => startGame(campaign, { options: { level } }).solve();
    expect(solve(1)).toMatchObject({ result: 'solved', commands: ['move right', 'move right', 'descend'] });
    expect(solve(2).result).toBe('unsolvable');
  });

  it('tells twins apart by age unless they are interchangeable', () => {
    expect(gameWith({ swap }).solve().states).toBe(2);
    expect(gameWith({ swap }, { search: { interchangeable: [Rock] } }).solve().states).toBe(1);
  });

  it('tells interchangeable entities apart once a field names one', () => {
    const tame = command({
      run: (world, { actor }) => world.set(actor, Hero.pet, world.entitiesAt(1, 0)[0]),
    });
    const win = winIf((world, actor) => world.entitiesAt(2, 0).includes(world.get(actor, Hero.pet)));
    const game = gameWith({ swap, tame, win }, { search: { interchangeable: [Rock] } });
    expect(game.solve().commands).toEqual(['tame', 'swap', 'win']);
  });

  it('ends in a game that spawns and despawns without end', () => {
    const renew = command({
      run(world) {
        world.despawn(world.first(rocks));
        world.spawnAt(rock, 1, 1);
      },
    });
    expect(gameWith({ renew }).solve()).toMatchObject({ result: 'unsolvable', states: 3 });
  });

  it('says when a result holds for one seed only', () => {
    const roll = winIf((world) => world.random.draw(20) === 20);
    expect(gameWith({ roll }).solve()).toMatchObject({ result: 'solved', usesChance: true });
    const shuffle = (world) => world.random.draw(6) && start(world);
    expect(gameWith({ swap }, { start: shuffle }).solve()).toMatchObject({
      result: 'unsolvable',
      usesChance: true,
    });
  });

  it('tries every cell for a position, and every word of a parameter that may be left out', () => {
    const parameters = { at: parameter.position, way: { ...parameter.direction, fallback: 'up' } };
    const dig = winIf((_, __, { at, way }) => at.x === 2 && at.y === 1 && way.x === 1, parameters);
    expect(gameWith({ dig }).solve()).toMatchObject({ result: 'solved', commands: ['dig 2,3 right'] });
  });

  it('claims neither "unsolvable" nor "shortest" if a command cannot be listed', () => {
    const guess = winIf((_, __, { number }) => number === 7, { number: parameter.number });
    expect(gameWith({ guess }).solve()).toMatchObject({
      result: 'unknown',
      reason: 'no win was found, but not every form of guess can be listed',
    });
    const win = winIf((world, actor) => world.get(actor, Hero.count) === 1);
    expect(gameWith({ guess, count: add(Hero.count, 1), win }).solve()).toMatchObject({
      result: 'unknown',
      commands: ['count', 'win'],
    });
  });
});
