import { type Entity, NO_ENTITY } from '../../../../engine/ecs/entity.js';
import { type Point, ringDistance, samePoint } from '../../../../engine/grid/geometry.js';
import { type Advice, canAdvance, commandAt, commandToAdvance, type Purpose } from '../advice.js';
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
export function runErrand(
  situation: Situation,
  { hero, way, goal, subject, verb, purpose }: Errand,
): Advice | undefined {
  const [step] = way.fields;
  if (step && !canAdvance(situation, step)) return undefined;
  const command = step ? commandToAdvance(situation, hero, step) : commandAt(situation, verb, hero, goal);
  return { command, purpose, subject };
}

/** A hazard that reaches farther is outrun by leaving the room, not by walking away from it. */
const LONGEST_ESCAPE = 3;

/** Takes a hero who is not on the errand a step toward the edge of a hazard's reach. */
export function stepToSafety(situation: Situation, errand: Errand): Advice | undefined {
  const { floor, actors } = situation;
  if (floor.hazards.length === 0) return undefined;
  const isOutOfTheWay = (field: Point) => !errand.way.fields.some((step) => samePoint(step, field));
  for (const hero of actors) {
    const depth = depthInHazards(floor, hero.at);
    if (depth === 0 || depth > LONGEST_ESCAPE || hero === errand.hero) continue;
    const refuge = floor
      .freeAround(hero.at)
      .find((field) => depthInHazards(floor, field) < depth && isOutOfTheWay(field));
    if (refuge) {
      return { command: commandAt(situation, 'move', hero, refuge), purpose: 'dodge', subject: NO_ENTITY };
    }
  }
  return undefined;
}

function depthInHazards({ hazards }: Floor, field: Point): number {
  return hazards.reduce(
    (sum, { centre, reach }) => sum + Math.max(0, reach + 1 - ringDistance(centre, field)),
    0,
  );
}
