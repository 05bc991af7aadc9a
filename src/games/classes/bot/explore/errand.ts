import { type Entity, type Point, ringDistance, samePoint } from 'undercroft';
import { commandAt } from '../../rules/commands/orders.js';
import { type Advice, canAdvance, type Purpose, toStep } from '../advice.js';
import type { Fighter } from '../figures/fighter.js';
import type { Situation } from '../situation.js';
import type { Floor, Way } from './floor.js';

/** A hero walks up to a container or a door, and loots it or goes through. */
export interface Errand {
  readonly hero: Fighter;
  readonly way: Way;
  readonly goal: Point;
  readonly subject: Entity;
  readonly verb: 'loot' | 'move';
  readonly purpose: Purpose;
}

/** The errand's next action, or nothing if an enemy stands in the way. */
export function runErrand(situation: Situation, errand: Errand): Advice | undefined {
  const { hero, way, goal, subject, verb, purpose } = errand;
  const [step] = way.cells;
  if (!step) return { command: commandAt(situation.world, verb, hero.entity, goal), purpose, subject };
  return canAdvance(situation, step) ? { ...toStep(situation, hero, step, purpose), subject } : undefined;
}

/** A hazard that reaches farther is outrun by leaving the room, not by walking away from it. */
const LONGEST_ESCAPE = 3;

/** Takes a hero who is not on the errand a step toward the edge of a hazard's reach. */
export function stepToSafety(situation: Situation, errand: Errand): Advice | undefined {
  const { floor, actors } = situation;
  if (floor.hazards.length === 0) return undefined;
  const isOutOfTheWay = (cell: Point) => !errand.way.cells.some((step) => samePoint(step, cell));
  for (const hero of actors) {
    const depth = depthInHazards(floor, hero.at);
    if (depth === 0 || depth > LONGEST_ESCAPE || hero === errand.hero) continue;
    const refuge = floor
      .freeAround(hero.at)
      .find((cell) => depthInHazards(floor, cell) < depth && isOutOfTheWay(cell));
    if (refuge) return toStep(situation, hero, refuge, 'dodge');
  }
  return undefined;
}

function depthInHazards({ hazards }: Floor, cell: Point): number {
  const depths = hazards.map(({ centre, reach }) => Math.max(0, reach + 1 - ringDistance(centre, cell)));
  return depths.reduce((sum, depth) => sum + depth, 0);
}
