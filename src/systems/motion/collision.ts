import { Motion } from '../../components/index.js';
import type { System } from '../../engine/ecs/schedule.js';
import type { Worklist } from '../../engine/ecs/worklist.js';
import type { World } from '../../engine/ecs/world.js';
import { moveRows } from '../../engine/grid/moves.js';
import { movers } from './movement.js';

/** @internal The movers that have proposed a cell. */
export const proposals: Worklist = { query: movers, fields: [Motion.proposed] };

function settle({ columns, placement }: World, rows: Int32Array): void {
  moveRows(placement, rows, {
    pending: columns.of(Motion.proposed).ints,
    toX: columns.of(Motion.toX).ints,
    toY: columns.of(Motion.toY).ints,
    rules: columns.of(Motion.whenBlocked).ints,
  });
}

/** Collision that reports no touches: moves each entity to its proposed cell, oldest first, or by its `whenBlocked`. */
export const plainCollision: System<unknown> = {
  name: 'Collision',
  run: (world) => world.workOff(proposals, settle),
};
