import type { System } from '../../../engine/ecs/schedule.js';
import { spawnOnDeath } from '../../../systems/spawn.js';
import { runSpawners } from '../../../systems/spawners.js';
import type { Turn } from '../turn.js';

export const offspring: System<Turn> = {
  name: 'SpawnOnDeath',
  run(world, turn) {
    const { target, fellAt } = turn.hit;
    if (!fellAt) return;
    for (const newcomer of spawnOnDeath(world, target, fellAt)) turn.announce(newcomer);
  },
};

export const spawners: System<Turn> = {
  name: 'Spawners',
  run(world, turn) {
    for (const { newcomer } of runSpawners(world)) turn.announce(newcomer);
  },
};
