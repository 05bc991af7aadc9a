import type { AnyComponent } from '../engine/ecs/component.js';
import { type Entity, NO_ENTITY } from '../engine/ecs/entity.js';
import type { World } from '../engine/ecs/world.js';
import { manhattanDistance, offset, type Point } from '../engine/grid/geometry.js';
import { itemsOf } from './items/inventory.js';

/** The oldest entity on a cell that has a component, or `NO_ENTITY`. */
export function findAt(world: World, { x, y }: Point, component: AnyComponent): Entity {
  return world.entitiesAt(x, y).find((entity) => world.has(entity, component)) ?? NO_ENTITY;
}

/** The earliest carried item that has a component, or `NO_ENTITY`. */
export function findCarried(world: World, holder: Entity, component: AnyComponent): Entity {
  return itemsOf(world, holder).find((item) => world.has(item, component)) ?? NO_ENTITY;
}

/** Everything on these cells, cell by cell. */
export function entitiesOn(world: World, cells: readonly Point[]): Entity[] {
  const found: Entity[] = [];
  for (const { x, y } of cells) for (const entity of world.entitiesAt(x, y)) found.push(entity);
  return found;
}

/** The free cells that these ways lead to, in their order. */
export function freeCellsBeside(world: World, entity: Entity, ways: readonly Point[]): Point[] {
  const from = world.positionOf(entity);
  return ways.map((way) => offset(from, way)).filter(({ x, y }) => world.grid.isFree(x, y));
}

/** The entities of a list that are at most so many straight steps from a cell. */
export function withinSteps(world: World, entities: readonly Entity[], of: Point, steps: number): Entity[] {
  return entities.filter((entity) => manhattanDistance(world.positionOf(entity), of) <= steps);
}

/**
 * Sorts entities by their distance from a cell in straight steps. Entities that are equally near keep their
 * order.
 */
export function nearestFirst(world: World, entities: readonly Entity[], to: Point): Entity[] {
  const distance = (entity: Entity) => manhattanDistance(world.positionOf(entity), to);
  return entities.toSorted((a, b) => distance(a) - distance(b));
}
