import { defineQuery } from '../../../engine/ecs/query.js';
import type { System } from '../../../engine/ecs/schedule.js';
import { Patrol, Position, Walker } from '../components.js';
import type { Tick } from '../tick.js';

const patrolling = defineQuery(Patrol, Walker, Position);

/** Ghosts go one after another, each seeing where the last has stepped. One that turns does not move. */
export const patrols: System<Tick> = {
  name: 'Patrols',
  run(world, { terrain }) {
    for (const ghost of world.all(patrolling)) {
      const { x, y } = world.positionOf(ghost);
      const before = world.get(ghost, Walker.heading) || 1;
      const isAtEnd = terrain.isSolid(x + before, y) || !terrain.isOnGround({ x: x + before, y });
      // There is no draw at the end of a floor. Recordings depend on that.
      const turns = isAtEnd || world.random.draw(100) <= world.get(ghost, Patrol.turnPercent);
      const heading = turns ? -before : before;
      const meets = world.entitiesAt(x + heading, y).some((other) => world.has(other, Patrol));
      world.set(ghost, Walker.heading, meets ? -heading : heading);
      if (!turns && !meets) world.place(ghost, x + heading, y);
    }
  },
};
