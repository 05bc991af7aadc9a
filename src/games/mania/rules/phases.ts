import { hazards, regeneration, render, type System, turnEnd } from 'undercroft';
import { offspring, plainCollision, plainMovement } from 'undercroft/kit';
import { goals } from './goals.js';
import { arrival } from './systems/arrival.js';
import { armour, battles, damage, regrowth } from './systems/battles.js';
import { arming, explosions } from './systems/bombs.js';
import { circuits, doors } from './systems/circuits.js';
import { creatureIntent } from './systems/creature-intent.js';
import { loot, removal, revival } from './systems/deaths.js';
import { crafting, freeCommand, interaction, rewind } from './systems/free-actions.js';
import { items } from './systems/items.js';
import { playerIntent } from './systems/player-intent.js';
import { spawners, spiders, waves } from './systems/spawning.js';
import { timers } from './systems/timers.js';
import type { PhaseName, Tick } from './tick.js';

export const phases: Readonly<Record<PhaseName, readonly System<Tick>[]>> = {
  /** A tick is the five phases from here to `end`. */
  start: [regeneration],
  /** For the player, and then for each older self. */
  player: [playerIntent, plainMovement, plainCollision, arrival, battles, items],
  devices: [explosions, circuits, arming, doors],
  /** For all enemies and allies together, and once more for those that a battle has roused. */
  creatures: [creatureIntent, plainMovement, plainCollision, arrival, battles],
  end: [hazards, spawners, waves, spiders, turnEnd, timers],
  /** In place of a tick, for an action that takes none. */
  free: [crafting, interaction, rewind, freeCommand],
  /** Last in every step, even one that is cut short. */
  close: [goals, render],
  /** For each blow of a battle. */
  blow: [armour, regrowth, damage],
  /** For whatever falls, is blown up or is broken. */
  death: [revival, removal, loot, offspring],
};
