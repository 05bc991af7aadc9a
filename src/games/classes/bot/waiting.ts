import { NO_ENTITY } from '../../../engine/entity.js';
import { enemies } from '../characters.js';
import { Equipment, Progress } from '../components/index.js';
import { inSlot } from '../gear.js';
import { type Advice, commandAt, commandToAdvance, commandToUse } from './advice.js';
import type { Scene } from './scene.js';
import { meansAgainst } from './targets.js';

/**
 * For a party that is shut in with nothing to do. If an enemy is merely out of reach, it waits for that
 * to change. If one is beyond harm, it gives itself up, since defeat is then the only ending there is.
 */
export function bideTime(scene: Scene): Advice | undefined {
  const { world, heroes, floor } = scene;
  const foes = world.all(enemies).map((enemy) => scene.sizeUp(enemy));
  const invincible = foes.find((foe) => foe.arms.length > 0 && meansAgainst(scene, foe).length === 0);
  if (!invincible) return paceAbout(scene);
  for (const hero of heroes) {
    const armor = inSlot(world, hero.entity, Equipment.armor);
    const step = floor.way(hero, invincible)?.fields[0];
    const command =
      armor === NO_ENTITY ? step && commandToAdvance(scene, hero, step) : commandToUse(scene, hero, armor);
    if (command) return { command, purpose: 'wait' };
  }
  const armed = heroes.find((hero) => hero.inHand !== NO_ENTITY || hero.arms.length > 0);
  const weapon = armed && (armed.inHand || armed.arms[0]!.item);
  return armed && weapon
    ? { command: commandToUse(scene, armed, weapon), purpose: 'wait' }
    : paceAbout(scene);
}

/** The steps vary with the count of actions, so that heroes who block one another come apart. */
function paceAbout(scene: Scene): Advice | undefined {
  const { world, heroes, floor } = scene;
  const steps = heroes.flatMap((hero) =>
    floor.freeAround(hero).map((field) => commandAt(scene, 'move', hero, field)),
  );
  const scrambled = Math.imul(world.get(world.root, Progress.actions), 0x9e3779b1) >>> 16;
  const command = steps[scrambled % steps.length];
  return command === undefined ? undefined : { command, purpose: 'wait' };
}
