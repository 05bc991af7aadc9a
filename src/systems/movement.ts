import { Motion, Position } from '../components/index.js';
import type { Entity } from '../engine/ecs/entity.js';
import { defineQuery } from '../engine/ecs/query.js';
import type { System } from '../engine/ecs/schedule.js';
import type { World } from '../engine/ecs/world.js';
import type { Point } from '../engine/grid/geometry.js';

/** @internal */
export const movers = defineQuery(Position, Motion);

/** Sets the step that an entity takes when Movement next runs. */
export function intend(world: World, entity: Entity, step: Point): void {
  const slot = world.registry.serials.slotOf(entity);
  const dx = world.stores.column(Motion.dx);
  if (dx.holds(slot) && (step.x | 0) === step.x && (step.y | 0) === step.y) {
    dx.data[slot] = step.x;
    world.stores.ints(Motion.dy)[slot] = step.y;
  } else {
    // The slow way says what is wrong.
    world.set(entity, Motion.dx, step.x);
    world.set(entity, Motion.dy, step.y);
  }
}

/** Turns each intended step into a proposed field. */
export const movement: System<unknown> = {
  name: 'Movement',
  run(world) {
    const slots = world.registry.view(movers).slots;
    const x = world.stores.ints(Position.x);
    const y = world.stores.ints(Position.y);
    const dx = world.stores.ints(Motion.dx);
    const dy = world.stores.ints(Motion.dy);
    const toX = world.stores.ints(Motion.toX);
    const toY = world.stores.ints(Motion.toY);
    const proposed = world.stores.ints(Motion.proposed);
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index]!;
      if ((dx[slot]! | dy[slot]!) === 0) continue;
      toX[slot] = x[slot]! + dx[slot]!;
      toY[slot] = y[slot]! + dy[slot]!;
      proposed[slot] = 1;
      dx[slot] = 0;
      dy[slot] = 0;
    }
  },
};
