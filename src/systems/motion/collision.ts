import { Motion } from '../../components/index.js';
import type { Batch } from '../../engine/ecs/batch.js';
import type { System } from '../../engine/ecs/schedule.js';
import type { Worklist } from '../../engine/ecs/worklist.js';
import { movers } from './movement.js';

/** @internal The movers that have proposed a cell. */
export const proposals: Worklist = { query: movers, fields: [Motion.proposed] };

const MOVE_FIELDS = { when: Motion.proposed, x: Motion.toX, y: Motion.toY, whenBlocked: Motion.whenBlocked };

const settle = (batch: Batch) => batch.move(MOVE_FIELDS);

/** Collision that reports no touches: moves each entity to its proposed cell, oldest first, or by its `whenBlocked`. */
export const plainCollision: System<unknown> = {
  name: 'Collision',
  run: (world) => world.workOff(proposals, settle),
};
