import { Motion, Position } from '../../components/index.js';
import type { Batch } from '../../engine/ecs/batch.js';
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
export const intents: Worklist = { query: movers, fields: [Motion.dx, Motion.dy] };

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

function propose(batch: Batch): void {
  const columns = [
    batch.write(Motion.dx),
    batch.write(Motion.dy),
    batch.write(Motion.toX),
    batch.write(Motion.toY),
    batch.write(Motion.proposed),
    batch.read(Position.x),
    batch.read(Position.y),
  ] as const;
  // A batch lends its rows, and each int or boolean field, as an Int32Array.
  proposeRows(columns as StepColumns, batch.rows as Int32Array);
}
