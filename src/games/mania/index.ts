// The package entry `undercroft/mania`.

export { memoryStorage, type SaveStorage, type Storage } from '../../session/storage.js';
export {
  type ControllerOptions,
  type Direction,
  DungeonManiaController,
  type GameResponse,
  IllegalArgumentError,
  InvalidActionError,
} from './controller.js';
export { mania } from './definition.js';
export type { Dungeon, Goal, GoalName, Placement } from './level/dungeon.js';
export type { Action } from './rules/commands/action.js';
export type { Conditions } from './rules/conditions.js';
export type { Mode, Spelling } from './rules/content/sections.js';
export type { ManiaEvent } from './rules/events.js';
export type { ManiaGame } from './rules/game.js';
export type { DungeonResponse, EntityResponse, ItemResponse } from './rules/state.js';
export type { Blow, Death, PhaseName, Tick } from './rules/tick.js';
