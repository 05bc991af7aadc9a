import { KeepsDistance, Speed } from '../../components/behaviours.js';
import { Motion, Position } from '../../components/index.js';
import { BorneStatuses } from '../../components/statuses.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { System } from '../../engine/ecs/schedule.js';
import type { World } from '../../engine/ecs/world.js';
import { type Point, samePoint } from '../../engine/grid/geometry.js';
import type { StepContext } from '../context.js';
import { canAct } from '../effects/statuses.js';
import { freeCellsBeside } from '../finding.js';
import { bumpAndSettle } from './bumping.js';
import { plainCollision } from './collision.js';
import { retreatOf } from './keep-distance.js';
import { type Arrival, takeArrivals, watchMoves } from './move-watch.js';
import { headFor, intend, intents, plainMovement } from './movement.js';

const STAND_STILL: Point = { x: 0, y: 0 };
/** An entity with Speed keeps its distance only in its own turn, and these do so whoever is acting. */
const alwaysWary = defineQuery(KeepsDistance, Motion, Position).without(Speed);
const underStatuses = defineQuery(BorneStatuses, Motion, Position);

/** The system that turns each step set by `intend` into a proposed cell. An entity that is stunned stays put. */
export const movement: System<unknown> = {
  name: 'Movement',
  run(world, context) {
    if (world.count(underStatuses) > 0) {
      for (const mover of world.waitingOn(intents))
        if (!canAct(world, mover)) intend(world, mover, STAND_STILL);
    }
    if (reportsTouches(context)) watchMoves(world);
    plainMovement.run(world, context);
  },
};

/**
 * The system that moves each entity to its proposed cell, oldest first. `Motion.whenBlocked` says what an entity
 * does if the cell is taken. In a game, an entity first bumps what is Solid on that cell, and each entity that has
 * moved then leaves what is on its old cell and touches what is on its new cell.
 */
export const collision: System<unknown> = {
  name: 'Collision',
  run(world, context) {
    if (!reportsTouches(context)) return plainCollision.run(world, context);
    // The arrivals are listed first, since an entity that a touch teleports meanwhile has taken no step.
    const arrivals = context.hasSystemsOn('bumped') ? bumpAndSettle(world, context) : settle(world, context);
    for (const { mover, from, cell } of arrivals) {
      if (world.has(mover, Position) && samePoint(world.positionOf(mover), cell)) context.touch(mover, from);
    }
  },
};

function settle(world: World, step: StepContext): Arrival[] {
  plainCollision.run(world, step);
  return takeArrivals(world);
}

/** Outside a game, a phase may be run with any context or with none. */
function reportsTouches(context: unknown): context is StepContext {
  return (context as Partial<StepContext> | undefined)?.rules?.reportsTouches === true;
}

/** Makes the system in which an entity with KeepsDistance steps away from a foe that is too near. List it before `movement`. */
export function keepDistance(ways: readonly Point[]): System<StepContext> {
  return {
    name: 'KeepsDistance',
    run(world, step) {
      const retreat = (entity: Entity) => {
        const to = retreatOf(world, step, entity, () => freeCellsBeside(world, entity, ways));
        if (to) headFor(world, entity, to);
      };
      for (const entity of world.all(alwaysWary)) retreat(entity);
      const { actor } = step;
      if (world.has(actor, Speed) && world.has(actor, Motion) && world.has(actor, Position)) retreat(actor);
    },
  };
}
