import { Motion, Position } from '../../components/index.js';
import type { Batch } from '../../engine/ecs/batch.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { System } from '../../engine/ecs/schedule.js';
import type { Worklist } from '../../engine/ecs/worklist.js';
import type { World } from '../../engine/ecs/world.js';
import type { Point } from '../../engine/grid/geometry.js';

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

/** Turns each intended step into a proposed cell. An entity with no intent costs nothing. */
export const movement: System<unknown> = {
  name: 'Movement',
  run: (world) => world.workOff(intents, propose),
};

function propose(batch: Batch): void {
  const { rows } = batch;
  const x = batch.read(Position.x);
  const y = batch.read(Position.y);
  const dx = batch.write(Motion.dx);
  const dy = batch.write(Motion.dy);
  const toX = batch.write(Motion.toX);
  const toY = batch.write(Motion.toY);
  const proposed = batch.write(Motion.proposed);
  for (let index = 0, count = rows.length | 0; index < count; index++) {
    const row = rows[index]!;
    const stepX = dx[row]!;
    const stepY = dy[row]!;
    if ((stepX | stepY) === 0) continue;
    toX[row] = x[row]! + stepX;
    toY[row] = y[row]! + stepY;
    proposed[row] = 1;
    dx[row] = 0;
    dy[row] = 0;
  }
}
