import { NO_ENTITY } from 'undercroft';
import { enemies } from '../../rules/characters.js';
import { Equipment, Progress, Regeneration } from '../../rules/components/index.js';
import { inSlot } from '../../rules/gear.js';
import { type Advice, canAdvance, toStep, toUse } from '../advice.js';
import { meansAgainst } from '../fight/targets.js';
import type { Fighter } from '../figures/fighter.js';
import type { Situation } from '../situation.js';

const LONGEST_REST = 50;

/** A hero with Regeneration heals with each of its actions, so in a quiet room it walks its wounds off. */
export function rest(situation: Situation): Advice | undefined {
  const { world, actors, floor } = situation;
  if (floor.hazards.length + world.count(enemies) + situation.spawners.length > 0) return undefined;
  for (const hero of actors) {
    const wound = hero.kit.maxHealth - hero.health;
    if (wound === 0 || !world.has(hero.entity, Regeneration) || hero.drain > 0) continue;
    const [cell] = floor.freeAround(hero.at);
    if (cell && wound <= LONGEST_REST * world.get(hero.entity, Regeneration.amount)) {
      return toStep(situation, hero, cell, 'heal');
    }
  }
  return undefined;
}

/**
 * For a party that is shut in with nothing to do. If an enemy is merely out of reach, it waits for that
 * to change. If one is beyond harm, it gives itself up, since defeat is then the only ending there is.
 */
export function bideTime(situation: Situation): Advice | undefined {
  const foes = situation.sizeUp(situation.world.all(enemies));
  const invincible = foes.find((foe) => foe.kit.arms.length > 0 && meansAgainst(situation, foe).length === 0);
  // A stunned hero may be the only hero who can hurt the enemy.
  const isHopeless = invincible && situation.actors.length === situation.heroes.length;
  return (isHopeless ? surrender(situation, invincible) : undefined) ?? paceAbout(situation);
}

/** Takes off all armour, walks up to the enemy, and passes the time there. */
function surrender(situation: Situation, enemy: Fighter): Advice | undefined {
  const { world, actors, floor } = situation;
  for (const hero of actors) {
    const armor = inSlot(world, hero.entity, Equipment.armor);
    if (armor !== NO_ENTITY) return toUse(situation, hero, armor, 'wait');
    const step = floor.way(hero.at, enemy.at)?.cells[0];
    if (step && canAdvance(situation, step)) return toStep(situation, hero, step, 'wait');
  }
  const armed = actors.find((hero) => hero.kit.arms.length > 0);
  return armed && toUse(situation, armed, armed.kit.arms[0]!.item, 'wait');
}

/** The steps vary with the count of actions, so that heroes who block one another come apart. */
export function paceAbout(situation: Situation): Advice | undefined {
  const { world, actors, floor } = situation;
  const steps = actors.flatMap((hero) => floor.freeAround(hero.at).map((cell) => ({ hero, cell })));
  const scrambled = Math.imul(world.get(world.root, Progress.actions), 0x9e3779b1) >>> 16;
  const step = steps[scrambled % steps.length];
  return step && toStep(situation, step.hero, step.cell, 'wait');
}
