import { Motion } from '../components/index.js';
import { NO_CELL } from '../engine/area.js';
import type { Slot } from '../engine/entity.js';
import type { System } from '../engine/schedule.js';
import type { World } from '../engine/world.js';
import { movers } from './movement.js';

/** Moves each entity to its proposed field, oldest first, and settles those that find it taken. */
export const collision: System<unknown> = {
  name: 'Collision',
  run(world) {
    const { placement, grid } = world;
    const slots = world.registry.view(movers).slots;
    const toX = world.stores.ints(Motion.toX);
    const toY = world.stores.ints(Motion.toY);
    const proposed = world.stores.ints(Motion.proposed);
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index]!;
      if (proposed[slot] === 0) continue;
      proposed[slot] = 0;
      const x = toX[slot]!;
      const y = toY[slot]!;
      if (grid.isFree(x, y)) placement.move(slot, x, y);
      else settleBlocked(world, slot, x, y);
    }
  },
};

function settleBlocked(world: World, slot: Slot, x: number, y: number): void {
  const { placement, grid } = world;
  const rule = world.stores.column(Motion.whenBlocked).read(slot);
  if (rule === 'sidestep') {
    const cell = grid.settle(x, y, placement.cellOf(slot));
    if (cell !== NO_CELL) placement.move(slot, grid.xOf(cell), grid.yOf(cell));
  } else if (rule === 'enter' && grid.contains(x, y)) {
    placement.move(slot, x, y);
  }
}
