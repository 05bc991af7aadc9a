import { defineQuery } from '../../../../engine/ecs/query.js';
import type { System } from '../../../../engine/ecs/schedule.js';
import { openClearedLocks } from '../../../../systems/locks.js';
import { Door, Lock, Logic, Position, Solid } from '../components/index.js';
import { hostiles } from '../entities.js';
import type { Tick } from '../tick.js';

const allDoors = defineQuery(Door, Position);

/** A door is shut while it is locked and has no power. */
export const doors: System<Tick> = {
  name: 'Doors',
  run(world) {
    if (world.count(hostiles) === 0) openClearedLocks(world);
    for (const door of world.all(allDoors)) {
      const isShut = world.has(door, Lock) && !world.values(door, Logic)?.on;
      if (isShut) world.add(door, Solid);
      else world.remove(door, Solid);
    }
  },
};
