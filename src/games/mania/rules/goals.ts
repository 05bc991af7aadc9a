import { defineQuery, defineSystem, findAt, NO_ENTITY, type World } from 'undercroft';
import type { Goal, GoalName } from '../level/dungeon.js';
import { Ally, Boulder, Exit, Position, Progress, Spawner, Switch, Treasure } from './components/index.js';
import { hostiles, playerOf } from './entities.js';
import type { Tick } from './tick.js';

const spawners = defineQuery(Spawner, Position).without(Ally);
const switches = defineQuery(Switch, Position);
const treasures = defineQuery(Treasure, Position);

/** How many things are left to do for a goal. */
export function remaining(world: World, goal: GoalName): number {
  if (goal === 'treasure') return world.count(treasures);
  if (goal === 'enemies') return new Set([...world.all(hostiles), ...world.all(spawners)]).size;
  if (goal === 'boulders') {
    return world
      .all(switches)
      .filter((plate) => findAt(world, world.positionOf(plate), Boulder) === NO_ENTITY).length;
  }
  const player = playerOf(world);
  return world.has(player, Position) && findAt(world, world.positionOf(player), Exit) !== NO_ENTITY ? 0 : 1;
}

/** The goals that are unmet, such as `( :exit AND :treasure )`, or `''` if all are met. */
function unmetGoals(world: World, goal: Goal): string {
  const isMet = (name: GoalName) => remaining(world, name) === 0;
  if (wording(goal, isMet) === '') return '';
  // Something else is unmet, or standing on an exit would have won. So the exit does not count yet.
  return wording(goal, (name) => name !== 'exit' && isMet(name));
}

function wording(goal: Goal, isMet: (name: GoalName) => boolean): string {
  if (typeof goal === 'string') return isMet(goal) ? '' : `:${goal}`;
  const parts = goal.subgoals.map((subgoal) => wording(subgoal, isMet));
  const unmet = parts.filter((part) => part !== '');
  if (goal.operator === 'OR' && unmet.length < parts.length) return '';
  return unmet.length > 1 ? `( ${unmet.join(` ${goal.operator} `)} )` : (unmet[0] ?? '');
}

/** A player who has fallen meets no goal, even if the last enemy fell in the same round. */
export const goals = defineSystem<Tick>('Goals', (world, tick) => {
  const { goal } = tick.conditions.dungeon;
  if (!goal || tick.isCutShort) return;
  const unmet = unmetGoals(world, goal);
  world.set(world.root, Progress.goals, unmet);
  if (unmet === '') tick.end('won');
});
