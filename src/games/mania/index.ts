// The package entry `undercroft/mania`.

export { memoryStorage, type Storage } from '../../session/storage.js';
export {
  type ControllerOptions,
  type Direction,
  DungeonManiaController,
  type GameResponse,
  IllegalArgumentError,
  InvalidActionError,
} from './controller.js';
export { mania } from './definition.js';
export type { ManiaEvent } from './rules/events.js';
export type { EntityResponse, ItemResponse } from './rules/state.js';
export type { Blow, Death, Tick } from './rules/tick.js';
