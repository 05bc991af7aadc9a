import { describe, expect, test } from 'vitest';
import { scenario, tweak } from './classes/scenario.js';
import { playScreens, screenOf } from './kong/support.js';
import { play, retune } from './mania/support.js';

const BREEDER = { Glyph: { char: 'y' }, Spawner: { entity: 'breeder' } };

describe('a runaway ends in a message that names its limit', () => {
  test('spawn that spawns, in Dungeons & Classes', () => {
    const game = scenario('B . Y', { mods: [tweak('breeder', BREEDER)] });
    const pace = () => {
      for (let round = 0; round < 20; round++) game.play(`move B 1,${2 - (round % 2)}`);
    };
    expect(pace).toThrow('one more "breeder" takes the map past the limit of 10,000 spawned entities');
  });

  test('spawn that spawns, in Dungeonmania, which stays as it was before the tick', () => {
    const game = play('@..y', { legend: { y: 'breeder' }, mods: [retune('breeder', BREEDER)] }).do('wait*13');
    expect(() => game.do('wait')).toThrow('the limit of 10,000 spawned entities');
    expect(() => game.do('wait')).toThrow('the limit of 10,000 spawned entities');
    expect(game.all('breeder')).toHaveLength(2 ** 13);
  });

  test('a crowd in which each hurts all the others', () => {
    const slime = { SpawnOnDeath: { entity: 'zombie_toast', count: 2 }, Hazard: { damage: 100, reach: 3 } };
    const game = play(`@${'.'.repeat(40)}ZZ`, { mods: [retune('zombie_toast', slime)] });
    expect(() => game.do('wait*25')).toThrow(/tick \d+ has set off more than the limit of 100,000 events/);
  });

  test('spawn that spawns, in Donkey Kong, which goes on', () => {
    const mods = [tweak('breeder', { ...BREEDER, Marker: { char: 'y', count: 'many' } })];
    const { session } = playScreens({ 'dkong_a.screen': screenOf(['y']) }, { mods });
    const events = Array.from({ length: 13 }, () => session.step('').events).flat();
    expect(events).toContainEqual(
      expect.objectContaining({ text: expect.stringContaining('limit of 2,000') }),
    );
    expect(session.game.status).toBe('playing');
  });
});

describe('healing does not raise the fallen', () => {
  test('in a battle of Dungeonmania', () => {
    const run = (_world, tick) => tick.blow.attacker !== tick.player && tick.heal(tick.blow.attacker, 1);
    const drain = (api) => api.addSystem({ name: 'Drain', phase: 'blow', after: 'Damage', run });
    const game = play('@Z', { plugins: [drain], mods: [retune('zombie_toast', { Health: { max: 1 } })] });
    expect(game.do('right').blows.map(([by]) => by)).toEqual(['player', 'zombie_toast']);
    expect([game.happened('healed'), game.all('zombie_toast')]).toEqual([[], []]);
  });

  test('unless a system of the death phase has averted the death', () => {
    const run = (_world, tick) => {
      tick.heal(tick.death.fallen, 5);
      tick.death.averted = true;
    };
    const mercy = (api) => api.addSystem({ name: 'Mercy', phase: 'death', before: 'Revival', run });
    const mods = [retune('swamp_tile', { Hazard: { damage: 99, reach: 0 } })];
    expect(
      play('@~', { plugins: [mercy], mods })
        .do('right')
        .health(),
    ).toBe(5);
  });

  test('in Dungeons & Classes', () => {
    const run = (_world, turn) => turn.heal(turn.hit.target, 5);
    const nurse = (api) => api.addSystem({ name: 'Nurse', phase: 'hit', after: 'Death', run });
    const game = scenario('B Z1 .', { plugins: [nurse], mods: [tweak('zombie', { Health: { max: 1 } })] });
    const types = game.step('attack B 1,2').events.map(({ type }) => type);
    expect(types).toContain('defeated');
    expect(types).not.toContain('healed');
  });
});
