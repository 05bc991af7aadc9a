import { KeepsDistance, Speed } from '../../components/behaviours.js';
import { Motion, Position } from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { System } from '../../engine/ecs/schedule.js';
import { type Point, samePoint } from '../../engine/grid/geometry.js';
import type { StepContext } from '../context.js';
import { canAct } from '../effects/statuses.js';
import { freeCellsBeside } from '../finding.js';
import { collision } from './collision.js';
import { retreatOf } from './keep-distance.js';
import { headFor, intend, movement, movers } from './movement.js';

const STAND_STILL: Point = { x: 0, y: 0 };
const wary = defineQuery(KeepsDistance, Motion, Position);

/** Where each mover of a step stood before Movement. */
const origins = new WeakMap<StepContext, Map<Entity, Point>>();

const restraints: System<StepContext> = {
  name: 'Restraints',
  run(world, step) {
    const standing = new Map<Entity, Point>();
    for (const mover of world.all(movers)) {
      if (!canAct(world, mover)) intend(world, mover, STAND_STILL);
      else if (step.hears('touched')) standing.set(mover, world.positionOf(mover));
    }
    origins.set(step, standing);
  },
};

const touches: System<StepContext> = {
  name: 'Touches',
  run(world, step) {
    // All are picked out first, since one that is teleported meanwhile has taken no step.
    const isAt = (mover: Entity, cell: Point) =>
      world.has(mover, Position) && samePoint(world.positionOf(mover), cell);
    const moved = [...(origins.get(step) ?? [])].filter(
      ([mover, from]) => world.has(mover, Position) && !isAt(mover, from),
    );
    const arrivals = moved.map(([mover]) => ({ mover, cell: world.positionOf(mover) }));
    for (const { mover, cell } of arrivals) if (isAt(mover, cell)) step.touch(mover);
  },
};

/** Movement and Collision for a game with effects: who cannot act stays put, and who moves touches what is there. */
export const stepping: readonly System<StepContext>[] = [restraints, movement, collision, touches];

/** The same phase, with its plain Movement and Collision made `stepping`'s. */
export function withStepping<Context extends StepContext>(
  systems: readonly System<Context>[],
): readonly System<Context>[] {
  if (systems.includes(restraints)) return systems;
  return systems.flatMap((system) => {
    if (system === movement) return [restraints, movement];
    return system === collision ? [collision, touches] : system;
  });
}

/** Overrules the intent of each that has KeepsDistance and a foe too near; of one with Speed, in its own turn. */
export function keepDistance(ways: readonly Point[]): System<StepContext> {
  return {
    name: 'KeepsDistance',
    run(world, step) {
      for (const entity of world.all(wary)) {
        if (world.has(entity, Speed) && entity !== step.actor) continue;
        const to = retreatOf(world, step, entity, () => freeCellsBeside(world, entity, ways));
        if (to) headFor(world, entity, to);
      }
    },
  };
}
