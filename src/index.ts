// The package `undercroft`: the engine, for games of your own. All of it is taught in docs/library.md.

export * from './components/index.js';
export { loadPrefabs } from './content/load-prefabs.js';
export { FileError, InputError, type Problem } from './content/problems.js';
export type { SourceFile } from './content/source.js';
export {
  type AnyComponent,
  type Component,
  defineComponent,
  type Field,
  withValues,
} from './engine/component.js';
export { type Entity, NO_ENTITY } from './engine/entity.js';
export { field } from './engine/field.js';
export { type Bounds, EIGHT_WAYS, FOUR_WAYS, type Point } from './engine/geometry.js';
export type { Grid } from './engine/grid.js';
export { hashWorld } from './engine/hash.js';
export { definePrefab, type Prefab } from './engine/prefab.js';
export { defineQuery, type Query } from './engine/query.js';
export { mersenneTwister, type Random, type RandomSource } from './engine/random.js';
export { runPhase, type System } from './engine/schedule.js';
export { restoreSnapshot, type Snapshot, takeSnapshot } from './engine/snapshot.js';
export { World, type WorldOptions } from './engine/world.js';
export type { EntityState, Refusal, Status, StepResult } from './session/game.js';
export type { Plugin, PluginApi } from './session/plugin-api.js';
export { PluginError } from './session/plugin-error.js';
export { chase } from './systems/chase.js';
export { collision } from './systems/collision.js';
export { harm, hazardsReaching, heal, regenerate } from './systems/health.js';
export { giveItem, itemsOf } from './systems/inventory.js';
export { keyFor, openClearedLocks, unlockWith } from './systems/locks.js';
export { intend, movement } from './systems/movement.js';
export { spawnNear, spawnOn, spawnOnDeath } from './systems/spawn.js';
export { runSpawners } from './systems/spawners.js';
