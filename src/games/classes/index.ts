// The package entry `undercroft/classes`.

export {
  Boss,
  Caster,
  Enemy,
  Equipment,
  Hero,
  Loot,
  Player,
  Resistance,
  Stats,
  Warded,
} from './components/characters.js';
export { Armor, Consumable, Healing, Spell, Ward, Weapon } from './components/items.js';
export { Container, Door, Progress, Room } from './components/places.js';
export type { ClassesEvent } from './events.js';
export type { Hit } from './hit.js';
export { type Adventure, type GameOptions, type LoadOptions, loadGame, newGame } from './library.js';
export type { ClassesEntity, ClassesState } from './state.js';
export type { Turn } from './turn.js';
