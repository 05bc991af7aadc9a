// The package entry `undercroft/classes`.

export type { ClassesEvent } from './events.js';
export type { Hit } from './hit.js';
export { type Adventure, type GameOptions, type LoadOptions, loadGame, newGame } from './library.js';
export type { ClassesEntity, ClassesState } from './state.js';
export type { Turn } from './turn.js';
