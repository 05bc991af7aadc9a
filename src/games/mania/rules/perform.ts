import { defineQuery, type World } from 'undercroft';
import { type Action, takesTick } from './commands/action.js';
import { Enemy, Position, Progress } from './components/index.js';
import type { Tick } from './tick.js';
import { finishOlderSelves, moveOlderSelves } from './time/older-selves.js';

const creatures = defineQuery(Enemy, Position);

/** Carries out an action of the player's, and all that follows from it but a journey in time. */
export function perform(world: World, tick: Tick, action: Action): void {
  if (takesTick(action)) runTick(world, tick, action);
  else tick.act('free', tick.player, action);
  close(world, tick);
}

/** Ends a step, even a step that was cut short. */
export function close(world: World, tick: Tick): void {
  tick.act('close');
  // An effect or a plugin can win the game with goals left unmet.
  if (world.get(world.root, Progress.status) === 'won') world.set(world.root, Progress.goals, '');
}

function runTick(world: World, tick: Tick, action: Action): void {
  world.increase(world.root, Progress.tick);
  tick.act('start');
  tick.act('player', tick.player, action);
  moveOlderSelves(world, tick);
  tick.act('devices');

  tick.movers = world.all(creatures).filter((creature) => !tick.newcomers.has(creature));
  tick.act('creatures');
  tick.movers = tick.rushers.size > 0 ? tick.movers.filter((creature) => tick.rushers.has(creature)) : [];
  if (tick.movers.length > 0) tick.act('creatures');

  tick.act('end');
  finishOlderSelves(world, tick);
}
