// The package `undercroft`: the engine, for games of your own. The manual names every value exported here.

export { KeepsDistance, Marker, Speed } from './components/behaviours.js';
export { Side } from './components/contest.js';
export { CurrentLevel } from './components/current-level.js';
export * from './components/index.js';
export { Terrain, Vision } from './components/maps.js';
export { Melee } from './components/melee.js';
export { WALL } from './content/legend.js';
export { loadPrefabs } from './content/mods/load-prefabs.js';
export { FileError, InputError, type Problem, Problems } from './content/problems.js';
export type { Content } from './content/schema.js';
export type { SourceFile } from './content/source.js';
export type { Batch } from './engine/ecs/batch.js';
export {
  type AnyComponent,
  type Component,
  defineComponent,
  type Field,
  withValues,
} from './engine/ecs/component.js';
export { type Entity, NO_ENTITY } from './engine/ecs/entity.js';
export { type FieldType, field, type ValuesOf } from './engine/ecs/field.js';
export { hashWorld } from './engine/ecs/hash.js';
export { definePrefab, type Prefab, partOf } from './engine/ecs/prefab.js';
export { defineQuery, type Query } from './engine/ecs/query.js';
export type { WorldCheckpoint } from './engine/ecs/rollback/journal.js';
export { defineSystem, runPhase, type System } from './engine/ecs/schedule.js';
export { restoreSnapshot, type Snapshot, takeSnapshot } from './engine/ecs/snapshot.js';
export type { Run } from './engine/ecs/storage/row-set.js';
export { World, type WorldOptions } from './engine/ecs/world.js';
export { cellsIn } from './engine/grid/bounds.js';
export { generateCaves } from './engine/grid/generate/caves.js';
export type { FloorPlan } from './engine/grid/generate/floor-plan.js';
export { generateMaze } from './engine/grid/generate/maze.js';
export { emptyRoom, generateRooms } from './engine/grid/generate/rooms.js';
export {
  type Bounds,
  EIGHT_WAYS,
  FOUR_WAYS,
  manhattanDistance,
  offset,
  type Point,
  ringDistance,
  samePoint,
} from './engine/grid/geometry.js';
export { Grid } from './engine/grid/grid.js';
export { placed } from './engine/grid/spatial.js';
export {
  chance,
  mersenneTwister,
  pick,
  type Random,
  type RandomMark,
  type RandomSource,
} from './engine/random.js';
export { type Command, command, type Parameter, Refused, type Scope } from './game/commands/command.js';
export { CommandSet } from './game/commands/command-set.js';
export { arrows } from './game/commands/keys.js';
export { headingTo, parameter, positionText } from './game/commands/parameters.js';
export { defineGame } from './game/define-game.js';
export type { GameDefinition } from './game/definition.js';
export type { EntityState, Refusal, Status, StepResult } from './game/game.js';
export type { LevelFormat } from './game/level-format.js';
export { type CharacterMap, characterMap } from './game/levels/character-map.js';
export type { TiledMap } from './game/levels/tiled/tiled-level.js';
export { type TiledMapOptions, type TiledMaps, tiledMap } from './game/levels/tiled/tiled-map.js';
export type { Plugin, PluginApi } from './game/plugins/plugin-api.js';
export { PluginError } from './game/plugins/plugin-error.js';
export type { SavedComponents, SavedEntity, SavedGame, Versioning } from './game/saved-game.js';
export { lookOf, lookOfType } from './game/scene/looks.js';
export { commandAction, menuAction, openAction, pointAction } from './game/scene/parts.js';
export type { Action, Panel, Row, Scene } from './game/scene/scene.js';
export type { Focus, View } from './game/scene/view.js';
export type { SearchHints } from './game/search-hints.js';
export { defineSection, type Section } from './game/section.js';
export type { GameSpec } from './game/spec.js';
export type { StandardGame } from './game/standard/standard-game.js';
export { render, Step } from './game/step.js';
export type { SearchLimits, Solution } from './search/search.js';
export { type HeadlessGame, resumeGame, startGame } from './session/headless.js';
export { combat, strike } from './systems/combat.js';
export { aimOf, effectsOf } from './systems/effects/describe.js';
export type { Verb } from './systems/effects/effect.js';
export { causeOf } from './systems/effects/events.js';
export { bonusOf, canAct, skipsTurn, statusesOf } from './systems/effects/statuses.js';
export type { EffectOptions } from './systems/effects/vocabulary.js';
export type { StandardEvent } from './systems/events.js';
export { entitiesOn, findAt, findCarried, freeCellsBeside } from './systems/finding.js';
export { harm, hazardsReaching, heal, regenerate } from './systems/health.js';
export { Hit } from './systems/hit.js';
export { dropItem, takeItems, useItem } from './systems/items/carrying.js';
export { countOf, findItem, giveItem, itemsOf, spendOne } from './systems/items/inventory.js';
export { keyFor, openClearedLocks, unlockWith } from './systems/items/locks.js';
export { enterMap, mapNumber } from './systems/maps/atlas.js';
export { findPath, type PathOptions } from './systems/maps/paths.js';
export { castRay, cellsInReach } from './systems/maps/reach.js';
export { canSee, isExplored, remember, visibleFrom } from './systems/maps/sight.js';
export { randomEmptyCell, spawnFrom } from './systems/maps/stocking.js';
export { layOut, setTerrain, terrainAt } from './systems/maps/terrain.js';
export type { MomentSystem } from './systems/moments.js';
export { chase } from './systems/motion/chase.js';
export { headFor, intend } from './systems/motion/movement.js';
export { collision, keepDistance, movement } from './systems/motion/stepping.js';
export { nameOf, prefabName } from './systems/names.js';
export { spawnManyOn, spawnNear, spawnOn, spawnOnDeath } from './systems/spawning/spawn.js';
export { runSpawners } from './systems/spawning/spawners.js';
export { turnsAfter } from './systems/turn-order.js';
export { hazards, regeneration, spawners, turnEnd } from './systems/upkeep.js';
export type * from './types.js';
