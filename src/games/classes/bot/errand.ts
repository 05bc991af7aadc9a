import { type Entity, NO_ENTITY } from '../../../engine/entity.js';
import { type Point, samePoint } from '../../../engine/geometry.js';
import { type Advice, canAdvance, commandAt, commandToAdvance, type Purpose } from './advice.js';
import type { Fighter } from './fighter.js';
import type { Way } from './floor.js';
import type { Scene } from './scene.js';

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
  scene: Scene,
  { hero, way, goal, subject, verb, purpose }: Errand,
): Advice | undefined {
  const [step] = way.fields;
  if (step && !canAdvance(scene, step)) return undefined;
  const command = step ? commandToAdvance(scene, hero, step) : commandAt(scene, verb, hero, goal);
  return { command, purpose, subject };
}

/** Takes a hero who is not on the errand out of a hazard's reach, if one step does that. */
export function stepToSafety(scene: Scene, errand: Errand): Advice | undefined {
  const { floor, heroes } = scene;
  for (const hero of heroes) {
    const harm = floor.harmAt(hero.at);
    if (harm === 0 || hero === errand.hero) continue;
    const isOutOfTheWay = (field: Point) => !errand.way.fields.some((step) => samePoint(step, field));
    const refuge = floor
      .freeAround(hero.at)
      .find((field) => floor.harmAt(field) < harm && isOutOfTheWay(field));
    if (refuge)
      return { command: commandAt(scene, 'move', hero, refuge), purpose: 'dodge', subject: NO_ENTITY };
  }
  return undefined;
}
