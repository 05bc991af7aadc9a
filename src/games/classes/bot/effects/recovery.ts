import type { Entity } from 'undercroft';
import { enemies } from '../../rules/characters.js';
import { type Advice, toUse } from '../advice.js';
import { paceAbout } from '../explore/waiting.js';
import type { Fighter } from '../figures/fighter.js';
import type { Situation } from '../situation.js';
import { WEIGHTS } from '../weights.js';
import { isOnSelf } from './effect-index.js';
import { Impact } from './impact.js';

/** Stuns that are this likely in each turn leave too few gaps to wait for. */
const CEASELESS = 0.6;

/** Once a fight is over: cures poison, drinks if it would kill, and waits for the stunned to come round. */
export function recover(situation: Situation): Advice | undefined {
  if (!situation.effectIndex || situation.world.count(enemies) > 0) return undefined;
  for (const hero of situation.actors) {
    const { lingering } = hero.traits!.condition;
    const isDying = lingering >= hero.health;
    const cure = isDying || lingering >= WEIGHTS.worthCuring ? cureFor(situation, hero) : undefined;
    const item =
      cure ?? (isDying && hero.health < hero.kit.maxHealth ? hero.kit.potions[0]?.item : undefined);
    if (item) return toUse(situation, hero, item, 'heal');
  }
  return isAnyComingRound(situation) ? paceAbout(situation) : undefined;
}

function cureFor({ world }: Situation, hero: Fighter): Entity | undefined {
  const traits = hero.traits!;
  return hero.kit.brews.find((item) => {
    const effects = traits.effectIndex.effectsOf(world.typeOf(item), 'use').filter(isOnSelf);
    const cured = new Impact(traits.effectIndex, [], traits);
    for (const { type, turnsLeft } of traits.statuses) {
      if (effects.some(({ verb, value }) => verb === 'cure' && value === type))
        cured.addStatus(type, turnsLeft);
    }
    const { toll, damage } = traits.impactOf(effects);
    return cured.lingering > Math.max(0, toll) && damage < hero.health;
  });
}

/** A stunned hero may hold the key, or be the one to loot. But where stuns keep coming, waiting never ends. */
function isAnyComingRound({ heroes, actors, influences, floor }: Situation): boolean {
  if (actors.length === heroes.length || floor.hazards.length > 0) return false;
  const stunsForEver = influences.some(
    ({ traits }) => traits.impactOf(traits.on('turn')).stunChance >= CEASELESS,
  );
  return !stunsForEver && heroes.every(({ traits }) => traits!.condition.stunTurns <= WEIGHTS.longestStun);
}
