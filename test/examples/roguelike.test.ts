import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import template from '../../examples/roguelike/game.js';
import { mapNumber, resumeGame, startGame } from '../../src/index.js';
import { ROOT, read } from '../support/programs.js';
import { withOwnFiles } from './support.js';

const roguelike = withOwnFiles(template, 'roguelike');
const FOLDER = 'examples/roguelike';
const textsOf = (ending) =>
  readdirSync(join(ROOT, FOLDER))
    .filter((name) => name.endsWith(ending))
    .map((name) => read(ROOT, `${FOLDER}/${name}`));
const entityOf = (game, wanted) => game.state().entities.find(({ type }) => type === wanted);

/** The hero alone on a floor, with one item, and an orc next to it. */
function duel(item) {
  const mod = `
settings: { floors: [{ name: Pit, layout: caves }, { name: End, layout: maze }] }
entities: { hero: { components: { Inventory: { startsWith: [{ item: ${item} }] } } }, orc: { components: { Health: { max: 30 } } } }`;
  const game = startGame(roguelike, { seed: 1, mods: [mod] });
  const { position } = entityOf(game, 'hero');
  const { x, y } = game.world.grid.firstFree(position.x, position.y);
  game.world.spawnAt(game.world.prefab('orc'), x, y);
  return game;
}

describe('the roguelike template', () => {
  it('can be won by its bot, and a save made on the way plays on alike', () => {
    const game = startGame(roguelike, { seed: 18 });
    let copy: typeof game;
    for (let count = 0; count < 5000 && game.status === 'playing'; count++) {
      const advice = game.advice();
      expect(game.step(advice).error).toBeUndefined();
      copy?.step(advice);
      if (mapNumber(game.world) === 6) copy ??= resumeGame(roguelike, game.save());
    }
    expect([game.status, copy.hash()]).toEqual(['won', game.hash()]);
  });

  it.each([
    ['lightning', { health: { current: 10 } }],
    ['fireball', { health: { current: 16 } }],
    ['confusion', { statuses: [{ type: 'confused' }] }],
  ])('has a scroll of %s', (scroll, orc) => {
    const game = duel(scroll);
    game.step(`use ${scroll}`);
    expect([entityOf(game, 'orc'), entityOf(game, 'hero').inventory]).toMatchObject([orc, []]);
  });

  it('wastes no scroll when no foe is in range', () => {
    const game = duel('lightning');
    game.world.despawn(Number(entityOf(game, 'orc').id));
    expect(game.step('use lightning').error.message).toBe('there is no foe in range');
  });

  it('counts the gear that is put on', () => {
    const game = duel('sword');
    game.step('use sword');
    expect(game.scene().panels[0].rows.map(({ text }) => text)).toContain('Power 7, defense 0');
  });

  it('names only icons that exist', () => {
    const { icons } = JSON.parse(read(ROOT, 'node_modules/@iconify-json/game-icons/icons.json'));
    const named = [
      ...textsOf('.yaml')
        .join('')
        .matchAll(/icon: ([\w-]+)/g),
    ].map(([, name]) => name);
    expect(named.length).toBeGreaterThan(20);
    expect(named.filter((name) => !icons[name])).toEqual([]);
  });
});
