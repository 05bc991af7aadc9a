import type { System } from '../../../../engine/ecs/schedule.js';
import { Progress } from '../components/index.js';
import { unmetGoals } from '../goals.js';
import type { Tick } from '../tick.js';

/** A player who has fallen meets no goal, even if the last enemy fell in the same round. */
export const goals: System<Tick> = {
  name: 'Goals',
  run(world, tick) {
    const { goal } = tick.conditions.dungeon;
    if (!goal || tick.isCutShort) return;
    const unmet = unmetGoals(world, goal);
    world.set(world.root, Progress.goals, unmet);
    if (unmet === '') tick.end('won');
  },
};
