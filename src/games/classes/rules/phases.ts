import { render, type System, spawners } from 'undercroft';
import { offspring, plainCollision } from 'undercroft/kit';
import { combat, damage, death, ending, hazards } from './systems/combat.js';
import { enemyIntent } from './systems/enemy-intent.js';
import { items } from './systems/items.js';
import { doors, locks, loot } from './systems/locks.js';
import { arrival, movement, playerIntent, touches } from './systems/moves.js';
import { bystanderRegeneration, bystanderTurnEnd, regeneration } from './systems/upkeep.js';
import type { PhaseName, Turn } from './turn.js';

export const phases: Readonly<Record<PhaseName, readonly System<Turn>[]>> = {
  /** Once for each action. */
  player: [
    regeneration,
    playerIntent,
    movement,
    plainCollision,
    arrival,
    touches,
    doors,
    items,
    combat,
    loot,
    locks,
    render,
  ],
  /** Once for each enemy in turn, when the party has used up its actions. */
  enemy: [regeneration, enemyIntent, movement, plainCollision, arrival, touches, combat],
  /** Once after that, with or without enemies. */
  round: [bystanderRegeneration, hazards, spawners, bystanderTurnEnd, locks, render],
  /** Once for each hit, as soon as the system that queued it is done. */
  hit: [damage, death, offspring, ending],
  /** An ending stops any other phase on the spot, and this one runs instead. */
  ending: [locks, render],
};
