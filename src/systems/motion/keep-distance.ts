import { KeepsDistance } from '../../components/behaviours.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { cellsIn, squareAround } from '../../engine/grid/bounds.js';
import { manhattanDistance, type Point, ringDistance } from '../../engine/grid/geometry.js';
import { placed } from '../../engine/grid/spatial.js';
import type { StepContext } from '../context.js';
import { areFoes } from '../effects/firing.js';

/**
 * The cell among `choices` to which an entity with KeepsDistance retreats, or `undefined` if it acts as usual.
 * Of the cells that are equally far from the nearest foe, the entity takes the straightest, and then the first.
 */
export function retreatOf(
  world: World,
  step: StepContext,
  entity: Entity,
  choices: () => readonly Point[],
): Point | undefined {
  if (!world.has(entity, KeepsDistance) || !mayHaveFoeNear(world, step, entity)) return undefined;
  const creatures = step.creatures();
  const foes = creatures.filter((other) => areFoes(step, entity, other)).map((foe) => world.positionOf(foe));
  const gap = (cell: Point, distance = ringDistance) =>
    foes.reduce((least, foe) => Math.min(least, distance(cell, foe)), Infinity);
  const now = gap(world.positionOf(entity));
  if (now >= world.get(entity, KeepsDistance.fields)) return undefined;
  const further = choices().filter((cell) => gap(cell) > now);
  return further.sort((a, b) => gap(b) - gap(a) || gap(a, manhattanDistance) - gap(b, manhattanDistance))[0];
}

/** Looks at the cells nearby if they are fewer than the entities, so that a large map's turn is not quadratic. */
function mayHaveFoeNear(world: World, step: StepContext, entity: Entity): boolean {
  const tooNear = squareAround(world.positionOf(entity), world.get(entity, KeepsDistance.fields) - 1);
  if (tooNear.width * tooNear.height >= world.count(placed)) return true;
  return cellsIn(tooNear).some(({ x, y }) =>
    world.entitiesAt(x, y).some((other) => areFoes(step, entity, other)),
  );
}
