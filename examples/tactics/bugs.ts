import {
  type Entity,
  FOUR_WAYS,
  manhattanDistance,
  NO_ENTITY,
  type Point,
  pick,
  type Step,
  type System,
  type World,
} from 'undercroft';
import { attack, attackTowards, movesOf, plannedAttack } from './battlefield.js';
import { Aim, Burrow, bugs, burrows, Dome, domes, Mission, Rover } from './components.js';

/** How much a bug wants to hit a dome and a rover. With nothing in reach, it gets as near to a dome as it can. */
const APPEAL = { dome: 3, rover: 2 };

interface Plan {
  readonly cell: Point;
  readonly way: Point | undefined;
  readonly appeal: number;
}

/** Each bug strikes in the direction that it has shown, whoever is there by now. The oldest bug goes first. */
export const bugsAttack: System<Step> = {
  name: 'BugsAttack',
  run(world, step) {
    for (const bug of world.each(bugs)) {
      const { victim } = plannedAttack(world, bug);
      if (victim !== NO_ENTITY) attack(world, step, bug, victim);
    }
  },
};

export const bugsEmerge: System<Step> = {
  name: 'BugsEmerge',
  run(world, step) {
    for (const burrow of burrowsDue(world, world.get(world.root, Mission.round))) {
      const cell = world.positionOf(burrow);
      if (world.grid.isFree(cell.x, cell.y)) step.spawn(world.get(burrow, Burrow.bug), cell);
      else step.say('burrowBlocked');
    }
  },
};

/** Each bug walks to its best cell and takes aim. Chance decides among plans that are equally good. */
export const bugsPlan: System<Step> = {
  name: 'BugsPlan',
  run(world) {
    for (const bug of world.all(bugs)) {
      const cells = [world.positionOf(bug), ...movesOf(world, bug)];
      const plans = cells.flatMap((cell) => plansAt(world, bug, cell));
      const highest = Math.max(...plans.map(({ appeal }) => appeal));
      const best = plans.filter(({ appeal }) => appeal === highest);
      const { cell, way } = pick(world.random, best);
      world.place(bug, cell.x, cell.y);
      if (way) world.add(bug, Aim, way);
      else world.remove(bug, Aim);
    }
  },
};

/** The burrows that let out a bug at the start of a round. */
export function burrowsDue(world: World, round: number): Entity[] {
  return world.all(burrows).filter((burrow) => world.get(burrow, Burrow.rounds).includes(round));
}

/** Puts a bug on a cell, to see what it could do from there. */
function plansAt(world: World, bug: Entity, cell: Point): Plan[] {
  world.place(bug, cell.x, cell.y);
  const distances = world.all(domes).map((dome) => manhattanDistance(cell, world.positionOf(dome)));
  const plans: Plan[] = [{ cell, way: undefined, appeal: -Math.min(...distances) }];
  for (const way of FOUR_WAYS) {
    const { victim } = attackTowards(world, bug, way);
    if (world.has(victim, Dome)) plans.push({ cell, way, appeal: APPEAL.dome });
    if (world.has(victim, Rover)) plans.push({ cell, way, appeal: APPEAL.rover });
  }
  return plans;
}
