import { Motion } from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { offset, type Point, ringDistance, samePoint, wayBetween } from '../../engine/grid/geometry.js';
import type { StepContext } from '../context.js';
import { excuseMove } from '../motion/move-watch.js';
import type { Firing } from './effect.js';
import { tell } from './events.js';
import { isStanding } from './standing.js';

interface Course {
  readonly way: Point;
  readonly distance: number;
  readonly isPull: boolean;
}

/** Pushes a target `cells` away from the effect's bearer, or pulls it if the number is negative. */
export function push(world: World, step: StepContext, target: Entity, cells: number, firing: Firing): void {
  const start = world.positionOf(target);
  const pusher = target === firing.self ? firing.other : firing.self;
  const origin = firing.placeOf(pusher);
  const isApart = origin !== undefined && !samePoint(origin, start);
  // A target that has stood still is pushed the way that the pusher has come, as in a battle on one cell.
  const away = isApart
    ? wayBetween(origin, start)
    : (step.headingOf(target) ?? (origin && step.headingOf(pusher)));
  if (!away) return;
  const isPull = cells < 0;
  const way = isPull ? { x: 0 - away.x, y: 0 - away.y } : away;
  const distance = isPull && isApart ? Math.min(-cells, ringDistance(origin, start)) : Math.abs(cells);
  slide(world, step, target, { way, distance, isPull }, firing);
  if (!step.isOver && isStanding(world, target)) firing.hooks.passOver?.(world, step, target);
}

function slide(
  world: World,
  step: StepContext,
  mover: Entity,
  { way, distance, isPull }: Course,
  { hooks }: Firing,
) {
  const start = world.positionOf(mover);
  let from = start;
  let event: object | undefined;
  for (let covered = 0; covered < distance; ) {
    const to = offset(from, way);
    if (!world.grid.isFree(to.x, to.y)) return;
    hooks.passOver?.(world, step, mover);
    hooks.teleport(world, step, mover, to);
    excuseMove(world, mover);
    if (world.has(mover, Motion)) world.set(mover, Motion.proposed, false);
    // One event tells of the whole push, unless something else has happened on the way.
    if (event && event === step.events.at(-1)) Object.assign(event, { to });
    else tell(step, { what: 'pushed', who: step.who(mover), from, to, isPull });
    event = step.events.at(-1) as object;

    step.touch(mover, from);
    if (step.isOver || !isStanding(world, mover)) return;
    from = world.positionOf(mover);
    // Ice may have carried the mover further. Anything else that has moved the mover ends the push.
    const progress = ringDistance(start, from);
    if (progress <= covered || !samePoint(from, offset(start, { x: way.x * progress, y: way.y * progress })))
      return;
    covered = progress;
  }
}
