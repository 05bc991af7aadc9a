import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import type { Point } from '../../engine/grid/geometry.js';
import { placed } from '../../engine/grid/spatial.js';
import { pick } from '../../engine/random.js';
import { quote } from '../../text/words.js';
import type { StepContext } from '../context.js';
import { vocabularyOf } from '../effects/schema.js';
import { MOST_AT_ONCE } from '../effects/verbs.js';
import { spawnNear } from '../spawning/spawn.js';

/** A cell with no wall and no entity, drawn by the world's generator; `undefined` if there is none. */
export function randomEmptyCell(world: World): Point | undefined {
  const { grid } = world;
  const taken = grid.taken.slice();
  for (const { x, y } of world.all(placed).map((entity) => world.positionOf(entity)))
    taken[grid.cellAt(x, y)] = 1;
  const empty = [...taken.keys()].filter((cell) => taken[cell] === 0);
  return empty.length > 0 ? grid.pointOf(pick(world.random, empty)) : undefined;
}

/** Draws a row of a Table that suits the depth, and spawns what it names around a cell. The log says nothing. */
export function spawnFrom(world: World, step: StepContext, table: string, near: Point): Entity[] {
  const vocabulary = vocabularyOf(step.rules.schema);
  if (!vocabulary) throw new Error('tables need effects: give defineGame `effects: {}`');
  if (!partOf(world.prefab(table), vocabulary.Table)) throw new Error(`${quote(table)} has no Table`);
  const row = vocabulary.drawRow(world, table);
  const type = row?.entity || row?.item;
  if (!row || !type) return [];
  const length = Math.min(step.roll(row.count, step.actor, { AMOUNT: 0 }), MOST_AT_ONCE);
  const spawned = Array.from({ length }, () => spawnNear(world, world.prefab(type), near.x, near.y));
  return spawned.filter((entity) => entity !== NO_ENTITY);
}
