import { defineQuery, type World } from '../../../engine/index.js';
import { type Action, takesTick } from './commands/action.js';
import { Enemy, Position, Progress } from './components/index.js';
import type { Tick } from './tick.js';
import { finishOlderSelves, moveOlderSelves } from './time/older-selves.js';

const creatures = defineQuery(Enemy, Position);

/** Carries out an action of the player's, and all that follows from it but a journey in time. */
export function perform(world: World, tick: Tick, action: Action): void {
  if (takesTick(action)) runTick(world, tick, action);
  else tick.run('free', tick.player, action);
  tick.run('close');
}

function runTick(world: World, tick: Tick, action: Action): void {
  world.set(world.root, Progress.tick, tick.number + 1);
  tick.run('start');
  tick.run('player', tick.player, action);
  moveOlderSelves(world, tick);
  tick.run('devices');

  tick.movers = world.all(creatures).filter((creature) => !tick.newcomers.has(creature));
  tick.run('creatures');
  tick.movers = tick.rushers.size > 0 ? tick.movers.filter((creature) => tick.rushers.has(creature)) : [];
  if (tick.movers.length > 0) tick.run('creatures');

  tick.run('end');
  finishOlderSelves(world, tick);
}
