import { type Phases, render, turnEnd } from 'undercroft';
import { plainCollision, plainMovement } from 'undercroft/kit';
import { barrels, blasts } from './systems/barrels.js';
import { climbers } from './systems/climbers.js';
import { falls, hazards } from './systems/dangers.js';
import { pickUp, swing } from './systems/hammer.js';
import { controls, playerMove } from './systems/mario.js';
import { patrols } from './systems/patrols.js';
import { clock, goal, levelWon, lifeLost, nextLevel, restart } from './systems/progress.js';
import { spawners } from './systems/spawners.js';
import type { Tick } from './tick.js';

export const phases: Phases<Tick> = {
  /** Hazards are checked on both sides of the enemies' move, so that no one slips past by swapping cells. */
  tick: [
    controls,
    clock,
    swing,
    playerMove,
    pickUp,
    hazards,
    falls,
    patrols,
    climbers,
    plainMovement,
    plainCollision,
    blasts,
    spawners,
    barrels,
    { ...hazards, name: 'HazardsAgain' },
    turnEnd,
    goal,
    render,
  ],
  /** A death or a victory stops the tick on the spot, and one of these runs instead. */
  death: [lifeLost, render, restart],
  victory: [levelWon, render, nextLevel],
};
