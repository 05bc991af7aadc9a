import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Mobile, rovers, Weapon } from '../../examples/tactics/components.js';
import template from '../../examples/tactics/game.js';
import { sceneOf } from '../../src/game/scene/render.js';
import { CurrentLevel, hashWorld, resumeGame, startGame } from '../../src/index.js';
import { setupFor } from '../../src/session/headless.js';
import { Session } from '../../src/session/session.js';
import { folder, ROOT, run } from '../support/programs.js';
import { withOwnFiles } from './support.js';

const tactics = withOwnFiles(template, 'tactics');
const missionOf = ({ world }) => world.get(world.root, CurrentLevel.number);

function playUntil(game, isDone) {
  while (game.status === 'playing' && !isDone()) expect(game.step(game.advice()).error).toBeUndefined();
}

describe('the tactics template', () => {
  it('can be won by its bot, whose rovers keep their upgrades, and a save plays on alike', () => {
    const game = startGame(tactics, { seed: 3 });
    playUntil(game, () => missionOf(game) === 2);
    expect(game.actions()).toEqual(['fit piston', 'fit shells', 'fit barbs', 'fit chassis']);
    playUntil(game, () => missionOf(game) === 3);
    expect(game.world.get(game.world.first(rovers), Weapon.damage)).toBeGreaterThan(2);

    const resumed = resumeGame(tactics, game.save());
    for (const each of [game, resumed]) playUntil(each, () => false);
    expect([game.status, resumed.hash()]).toEqual(['won', game.hash()]);
  });

  it('offers the upgrades of the missions that a later start has left out', () => {
    const game = startGame(tactics, { options: { level: 3 } });
    game.step('fit chassis');
    expect(game.step('end').error.message).toBe('Choose an upgrade first.');
    game.step('fit barbs');
    expect(game.actions()).toContain('end');
    expect(game.world.all(rovers).map((rover) => game.world.get(rover, Mobile.steps))).toEqual([5, 4, 4]);
  });

  it('shows each planned attack, and previews a shot without taking it', () => {
    const game = startGame(tactics, { level: ['#.#\nDb#\n#R#'] });
    const before = game.hash();
    const arrow = game.scene().board.marks.find(({ kind }) => kind === 'arrow');
    expect(arrow.path).toEqual([
      { x: 1, y: 1 },
      { x: 0, y: 1 },
    ]);
    const session = Session.start(tactics, setupFor(tactics, { level: ['#.#\nDb#\n#R#'] }));
    const { aim } = sceneOf(tactics, session, {
      actor: session.game.player,
      cursor: { x: 1, y: 1 },
      mode: '',
    });
    expect([aim.preview, hashWorld(session.game.world)]).toEqual([
      'It keeps 1 health, and will hit nothing',
      before,
    ]);
  });

  it('is copied by `new` with its pictures and sounds unharmed', () => {
    const cwd = folder({});
    run('undercroft', ['new', 'mine', '--template', 'tactics'], { cwd });
    for (const file of ['art/sprites.png', 'sounds/music.wav']) {
      const original = readFileSync(join(ROOT, 'examples/tactics', file));
      expect(readFileSync(join(cwd, 'mine', file)).equals(original)).toBe(true);
    }
  });
});
