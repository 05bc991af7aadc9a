import { Motion, Position } from '../../components/index.js';
import type { World } from '../../engine/ecs/world.js';
import { samePoint } from '../../engine/grid/geometry.js';
import type { StepContext } from '../context.js';
import { plainCollision, proposals } from './collision.js';
import { type Arrival, takeArrivals } from './move-watch.js';

/** Collision for one mover at a time, so that each bumps what is in its way just then. Gives the arrivals. */
export function bumpAndSettle(world: World, step: StepContext): Arrival[] {
  const arrivals = takeArrivals(world);
  const moves = world.waitingOn(proposals).map((mover) => {
    const to = { x: world.get(mover, Motion.toX), y: world.get(mover, Motion.toY) };
    return { mover, from: world.positionOf(mover), to };
  });
  for (const { mover } of moves) world.set(mover, Motion.proposed, false);
  for (const { mover, from, to } of moves) {
    // An earlier mover's bump may have pushed this mover, or taken it away.
    const isReady = !step.isOver && world.has(mover, Position) && samePoint(world.positionOf(mover), from);
    if (!isReady || !step.bump(mover, to) || !world.has(mover, Motion)) continue;
    world.setPoint(mover, Motion.toX, Motion.toY, to);
    world.set(mover, Motion.proposed, true);
    plainCollision.run(world, step);
    const cell = world.positionOf(mover);
    if (!samePoint(cell, from)) arrivals.push({ mover, from, cell });
  }
  return arrivals;
}
