import { describe, expect, it } from 'vitest';
import rest from '../../../configs/mods/rest.js';
import thorns from '../../../configs/mods/thorns.js';
import { Health } from '../../../src/components/index.js';
import { exampleMod, IDLE_ZOMBIES, scenario, tweak } from './scenario.js';

const beasts = exampleMod('beasts.yaml');
const fittings = exampleMod('fittings.yaml');
const PASS = 'use B HAXE';

describe('behaviours from YAML', () => {
  it('Regeneration heals at the start of its turn, up to full health', () => {
    const game = scenario('Z1 . . B', {
      mods: [IDLE_ZOMBIES, tweak('zombie', { Regeneration: { amount: 2 } })],
    });
    game.world.set(game.entity('Z1'), Health.current, 12);
    expect(game.play(PASS, PASS, PASS).match(/regenerates \d/g)).toEqual(['regenerates 2', 'regenerates 1']);
  });

  it('Regeneration heals what never has a turn once a round', () => {
    const hedge = tweak('hedge', {
      Glyph: { char: 'H' },
      Health: { max: 30, current: 5 },
      Regeneration: { amount: 3 },
    });
    const game = scenario('H . B R', { mods: [hedge] });
    game.play(PASS, PASS, PASS, PASS, PASS);
    expect(game.find('H').health.current).toBe(11);
  });

  it('Regeneration does not heal for a free command', () => {
    const look = (api) => api.addCommand({ name: 'look', free: true, parameters: ['hero'], run() {} });
    const game = scenario('B .', {
      plugins: [look],
      mods: [tweak('barbarian', { Regeneration: { amount: 2 } })],
    });
    game.world.set(game.entity('B'), Health.current, 1);
    game.play('look B', 'look B', PASS);
    expect(game.find('B').health.current).toBe(3);
  });

  it('a Chaser walks the shortest way round what is Solid', () => {
    const game = scenario(
      `
      H1 I . B
      .  I . .
      .  . . .`,
      { mods: [beasts, fittings] },
    );
    const walk = game.play(PASS, PASS, PASS, PASS).match(/moved to \S+|used "Fangs"/g);
    expect(walk).toEqual(['moved to (2,1).', 'moved to (3,2).', 'moved to (2,3).', 'used "Fangs"']);
    expect(game.step('move B 1,3').error).toBeUndefined();
    expect(game.step('move B 1,2').error.kind).toBe('E_INVALID_POSITION');
  });

  it('a Chaser with no way stays where it is', () => {
    const game = scenario('. H1 I . B', { mods: [beasts, fittings] });
    game.play(PASS);
    game.expectRoom('. H1 I . B');
  });

  it('SpawnOnDeath fills the ring around the death location, with the lowest free ids', () => {
    const game = scenario(
      `
      . .  . A2
      W C1 . .
      B .  . .`,
      { mods: [beasts] },
    );
    game.world.set(game.entity('C1'), Health.current, 1);
    game.rig(10);
    game.play('attack W 2,2');
    game.expectRoom(`
      . A1 A3 A2
      W X  A4 .
      B .  .  .`);
    expect(game.state().rooms.completed).toBe(0);
  });

  it('a Spawner keeps to its period and limit, and its newcomer waits a round', () => {
    const idle = tweak('skeleton', { Motion: null });
    const game = scenario('. N1 . . . B', { mods: [exampleMod('necromancer.yaml'), idle] });
    const rounds = Array.from({ length: 6 }, () => game.play(PASS).match(/K\d\] \w+/g) ?? []);
    expect(rounds).toEqual([
      [],
      ['K1] appeared'],
      ['K1] waits'],
      ['K1] waits', 'K2] appeared'],
      ['K1] waits', 'K2] waits'],
      ['K1] waits', 'K2] waits'],
    ]);
  });

  it('a spawn with no free field is skipped', () => {
    const game = scenario('N1 B D0', { mods: [exampleMod('necromancer.yaml')] });
    expect(game.play(PASS, PASS)).not.toContain('appeared');
  });

  it('a Hazard hurts whoever ends the round beside it, through armour', () => {
    const game = scenario('Z1 F B . R', { mods: [fittings, IDLE_ZOMBIES] });
    game.rig(3, 2);
    expect(game.play(PASS, PASS).match(/.* loses \d/g)).toEqual(['Barbarian loses 3', 'Zombie 1 loses 2']);
  });

  it('a Hazard that is not Solid lies underfoot', () => {
    const spikes = tweak('spikes', { Glyph: { char: '^' }, Hazard: { damage: 20, reach: 0 } });
    const game = scenario('B ^ .', { mods: [spikes] });
    game.play('move B 1,2');
    expect(game.status).toBe('lost');
  });

  it('a Lock with a key opens for its carrier, and takes the key', () => {
    const game = scenario('E2 B T .', { mods: [fittings], chest: '1,IKEY,1', rooms: '2:2,1;D:1,1:1' });
    expect(game.step('move B 1,1').error.kind).toBe('E_MOVE_LOCKED_DOOR');
    expect(game.play('loot B 1,3', 'move B 1,1')).toContain('unlocked it with "Iron Key".');
    expect(game.find('B').inventory.map((item) => item.code)).toEqual(['HAXE']);
    game.play('move B 1,1', 'move B 1,1');
    expect(game.state().room.id).toBe(2);
  });

  it('a chest that needs a key says so', () => {
    const mods = [fittings, tweak('treasure_chest', { Lock: { opensBy: 'key', key: 'iron_key' } })];
    expect(scenario('B T .', { mods, chest: 'NHEP,1' }).play('loot B 1,2')).toContain('needs "Iron Key"');
  });

  it('a new hero fights with a new pattern', () => {
    const game = scenario('. . .\n. P .\n. . .', { mods: [exampleMod('paladin.yaml')] });
    expect(game.play('attack P 1,2')).toContain('affecting (1,1), (1,2), (1,3), (2,1), (2,3).');
  });
});

describe('the example plugins', () => {
  it('Thorns hurts the attacker, and can defeat it', () => {
    const game = scenario('B M1 .', { plugins: [thorns], mods: [exampleMod('bramble.yaml')] });
    game.rig(1, 1);
    expect(game.play('attack B 1,2')).toContain('Barbarian is pricked by thorns.\nBarbarian loses 2 health');
    game.world.set(game.entity('B'), Health.current, 2);
    game.play('attack B 1,2');
    expect(game.status).toBe('lost');
  });

  it('rest is an action, is listed, and can refuse', () => {
    const game = scenario('B . .', { plugins: [rest] });
    expect(game.state().actions).toContain('rest B');
    expect(game.play('help')).toContain('* rest <HERO>\n');
    expect(game.play('rest B')).toContain('Barbarian sits down for a moment.');
    expect(game.state().actionsTaken).toBe(1);
    expect(game.step('rest W').error.kind).toBe('E_ENTITY_OR_ITEM_UNAVAILABLE');
    expect(scenario('B . Z1', { plugins: [rest] }).step('rest B').error).toEqual({
      kind: 'Declined',
      message: 'Nobody can rest with enemies near.',
    });
  });
});
