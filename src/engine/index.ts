// The ECS and the grid, as the built-in games import them.

export * from './ecs/batch.js';
export * from './ecs/component.js';
export * from './ecs/derived.js';
export * from './ecs/entity.js';
export * from './ecs/field.js';
export * from './ecs/prefab.js';
export * from './ecs/query.js';
export type { WorldCheckpoint } from './ecs/rollback/journal.js';
export * from './ecs/schedule.js';
export * from './ecs/snapshot.js';
export * from './ecs/world.js';
export * from './grid/area.js';
export * from './grid/bounds.js';
export * from './grid/distance-field.js';
export * from './grid/generate/maze.js';
export * from './grid/geometry.js';
export * from './grid/grid.js';
export * from './grid/ring.js';
export * from './grid/spatial.js';
export * from './memoised.js';
export * from './random.js';
