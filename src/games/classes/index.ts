// The package entry `undercroft/classes`.

export type { Hit } from '../../systems/hit.js';
export { classes } from './definition.js';
export type { Dungeon, Placement, RoomPlan } from './level/dungeon.js';
export type { Level } from './level/level.js';
export type { Story } from './level/story.js';
export type { StoryKey } from './level/story-keys.js';
export { type Adventure, type GameOptions, type LoadOptions, loadGame, newGame } from './library.js';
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
} from './rules/components/characters.js';
export { Armor, Consumable, Healing, Spell, Ward, Weapon } from './rules/components/items.js';
export { Container, Door, Progress, Room } from './rules/components/places.js';
export type { ClassesEvent, Display, DisplayEvent, ItemLine, Who } from './rules/events.js';
export type { ClassesGame, ClassesOptions } from './rules/game.js';
export type { PartyMember } from './rules/party.js';
export type { ClassesEntity, ClassesState } from './rules/state.js';
export type { Action, PhaseName, Turn } from './rules/turn.js';
