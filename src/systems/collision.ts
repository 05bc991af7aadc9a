import { Motion } from '../components/index.js';
import type { System } from '../engine/ecs/schedule.js';
import { type Cell, NO_CELL } from '../engine/grid/area.js';
import type { Grid } from '../engine/grid/grid.js';
import { movers } from './movement.js';

/** Moves each entity to its proposed field, oldest first, and settles those that find it taken. */
export const collision: System<unknown> = {
  name: 'Collision',
  run(world) {
    const { placement, grid, stores } = world;
    const { taken } = grid;
    const slots = world.registry.view(movers).slots;
    const toX = stores.ints(Motion.toX);
    const toY = stores.ints(Motion.toY);
    const proposed = stores.ints(Motion.proposed);
    const rules = stores.column(Motion.whenBlocked).data;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index]!;
      if (proposed[slot] === 0) continue;
      proposed[slot] = 0;
      const x = toX[slot]!;
      const y = toY[slot]!;
      let cell = grid.cellAt(x, y);
      if (cell === NO_CELL || taken[cell] !== 0) {
        cell = whenBlocked(rules[slot], grid, x, y, placement.cellOf(slot));
      }
      if (cell !== NO_CELL) placement.move(slot, cell);
    }
  },
};

/** Where a mover on the cell `own` goes when its proposed field is not free; `NO_CELL` if nowhere. */
function whenBlocked(rule: unknown, grid: Grid, x: number, y: number, own: Cell): Cell {
  if (rule === 'sidestep') return grid.settle(x, y, own);
  return rule === 'enter' ? grid.cellAt(x, y) : NO_CELL;
}
