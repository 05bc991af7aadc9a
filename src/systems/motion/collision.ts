import { Motion } from '../../components/index.js';
import type { System } from '../../engine/ecs/schedule.js';
import { movers } from './movement.js';

const PROPOSALS = { when: Motion.proposed, x: Motion.toX, y: Motion.toY, whenBlocked: Motion.whenBlocked };

/** Moves each entity to its proposed cell, oldest first, and settles those that find it taken. */
export const collision: System<unknown> = {
  name: 'Collision',
  run: (world) => world.batch(movers, (batch) => batch.move(PROPOSALS)),
};
