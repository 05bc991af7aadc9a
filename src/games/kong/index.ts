// The package entry `undercroft/kong`.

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
} from './components.js';
export { kong } from './definition.js';
export type { KongEvent } from './events.js';
export type { KongState } from './game.js';
export type { Tick } from './tick.js';
