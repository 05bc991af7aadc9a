import { canAct, defineQuery, defineSystem, type Point } from 'undercroft';
import { retreatOf } from 'undercroft/kit';
import { Patrol, Position, Walker } from '../components.js';
import type { Tick } from '../tick.js';

const patrolling = defineQuery(Patrol, Walker, Position);

/** Ghosts move in turn, and each sees where the last has stepped. A ghost that turns round does not move. */
export const patrols = defineSystem<Tick>('Patrols', (world, tick) => {
  const { terrain } = tick;
  for (const ghost of world.all(patrolling)) {
    if (!canAct(world, ghost)) continue;
    const { x, y } = world.positionOf(ghost);
    const isFloor = (cell: Point) => !terrain.isSolid(cell.x, y) && terrain.isOnGround(cell);
    const sides = [x - 1, x + 1].map((column) => ({ x: column, y }));
    const retreat = retreatOf(world, tick, ghost, () => sides.filter(isFloor));
    if (retreat) {
      world.place(ghost, retreat.x, y);
      continue;
    }
    const before = world.get(ghost, Walker.heading) || 1;
    const isAtEnd = !isFloor({ x: x + before, y });
    // There is no draw at the end of a floor. Recordings depend on that.
    const turns = isAtEnd || world.random.draw(100) <= world.get(ghost, Patrol.turnPercent);
    const heading = turns ? -before : before;
    const meets = world.entitiesAt(x + heading, y).some((other) => world.has(other, Patrol));
    world.set(ghost, Walker.heading, meets ? -heading : heading);
    if (!turns && !meets) world.place(ghost, x + heading, y);
  }
});
