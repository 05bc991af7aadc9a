import { KeepsDistance } from '../../components/behaviours.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { manhattanDistance, type Point, ringDistance } from '../../engine/grid/geometry.js';
import type { StepContext } from '../context.js';
import { areFoes } from '../effects/firing.js';

/**
 * Where one that has KeepsDistance retreats to, of the cells that it could step onto; `undefined` if it acts
 * as usual. Of those that are equally far from the nearest foe it takes the straightest, then the first.
 */
export function retreatOf(
  world: World,
  step: StepContext,
  entity: Entity,
  choices: () => readonly Point[],
): Point | undefined {
  if (!world.has(entity, KeepsDistance)) return undefined;
  const creatures = step.creatures();
  const foes = creatures.filter((other) => areFoes(step, entity, other)).map((foe) => world.positionOf(foe));
  const gap = (cell: Point, distance = ringDistance) =>
    foes.reduce((least, foe) => Math.min(least, distance(cell, foe)), Infinity);
  const now = gap(world.positionOf(entity));
  if (now >= world.get(entity, KeepsDistance.fields)) return undefined;
  const further = choices().filter((cell) => gap(cell) > now);
  return further.sort((a, b) => gap(b) - gap(a) || gap(a, manhattanDistance) - gap(b, manhattanDistance))[0];
}
