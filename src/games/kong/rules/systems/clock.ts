import { defineQuery } from '../../../../engine/ecs/query.js';
import type { System } from '../../../../engine/ecs/schedule.js';
import { Fleeting, Progress } from '../components.js';
import type { Tick } from '../tick.js';

const fleeting = defineQuery(Fleeting);

/** Counts the tick, and clears away what was meant to show for one frame. */
export const clock: System<Tick> = {
  name: 'Clock',
  run(world, tick) {
    world.set(world.root, Progress.tick, tick.count + 1);
    for (const entity of world.all(fleeting)) world.despawn(entity);
  },
};
