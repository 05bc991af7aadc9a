// The package entry `undercroft/kong`.

export { kong } from './definition.js';
export type { InvalidLevel, Level, Levels, Placement, Standing } from './level/level.js';
export {
  Blast,
  Climber,
  Fleeting,
  Goal,
  Hammer,
  Legend,
  Marker,
  Patrol,
  Player,
  Progress,
  Rolling,
  Smashable,
  Thrower,
  Walker,
} from './rules/components.js';
export type { KongEvent } from './rules/events.js';
export type { KongGame, KongState, StartOptions } from './rules/game.js';
export type { Tile } from './rules/sections.js';
export type { Terrain } from './rules/terrain.js';
export type { Interruption, PhaseName, Tick } from './rules/tick.js';
