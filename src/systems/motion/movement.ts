import { Motion, Position } from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { System } from '../../engine/ecs/schedule.js';
import type { Worklist } from '../../engine/ecs/worklist.js';
import type { World } from '../../engine/ecs/world.js';
import type { Point } from '../../engine/grid/geometry.js';
import { proposeRows, type StepColumns } from '../../engine/grid/proposals.js';

/** @internal */
export const movers = defineQuery(Position, Motion);

/** @internal The movers that have an intent. */
export const intents: Worklist = {
  query: movers,
  fields: [Motion.dx, Motion.dy],
  outputs: [Motion.toX, Motion.toY, Motion.proposed],
};

/** Sets the step that an entity takes when Movement next runs. */
export function intend(world: World, entity: Entity, step: Point): void {
  world.setPoint(entity, Motion.dx, Motion.dy, step);
}

/** As `intend`, for the step that leads to a cell. */
export function headFor(world: World, entity: Entity, cell: Point): void {
  const from = world.positionOf(entity);
  intend(world, entity, { x: cell.x - from.x, y: cell.y - from.y });
}

/** Movement that does not mind statuses: turns each intended step into a proposed cell. */
export const plainMovement: System<unknown> = {
  name: 'Movement',
  run: (world) => world.workOff(intents, propose),
};

function propose({ columns, placement }: World, rows: Int32Array): void {
  const arrays: StepColumns = [
    columns.of(Motion.dx).ints,
    columns.of(Motion.dy).ints,
    columns.of(Motion.toX).ints,
    columns.of(Motion.toY).ints,
    columns.of(Motion.proposed).ints,
    placement.xs.ints,
    placement.ys.ints,
  ];
  proposeRows(arrays, rows);
}
