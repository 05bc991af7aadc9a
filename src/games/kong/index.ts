// The package entry `undercroft/kong`.

export { kong } from './definition.js';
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
export type { KongState } from './rules/game.js';
export type { Tick } from './rules/tick.js';
