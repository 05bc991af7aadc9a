import { type Point, ringDistance } from 'undercroft';
import type { Fighter } from '../figures/fighter.js';
import type { Arm } from '../figures/kit.js';
import type { Situation } from '../situation.js';
import { WEIGHTS } from '../weights.js';
import { likelihoodOf } from './impact.js';
import { aurasOf } from './terrain.js';

/** The health that a foe gains in a round from its own effects and from healers, less what poison takes. */
export function upkeepOf(situation: Situation, foe: Fighter): number {
  if (!foe.traits) return 0;
  let healing = -foe.drain;
  for (const { entity, traits, at } of situation.influences) {
    if (entity === foe.entity) continue;
    const impact = traits.influenceOn(foe.traits, ringDistance(at, foe.at));
    healing += impact.healing - impact.damage;
  }
  return healing;
}

/** The health that a foe gains in a round by its blows, less what this weapon's poison would take. */
export function leechingOf(foe: Fighter, arm: Arm): number {
  const { arms } = foe.kit;
  let stolen = 0;
  for (const { rider } of arms) if (rider) stolen += rider.onSelf.healing / arms.length;
  return stolen - (arm.rider?.onVictim.drain ?? 0);
}

/** What a foe costs the party each round without striking: it helps its allies, has an aura, or spawns. */
export function meddlingOf(situation: Situation, foe: Fighter, foes: readonly Fighter[]): number {
  const { traits } = foe;
  const effects = traits?.on('turn') ?? [];
  if (!traits || effects.length === 0) return 0;
  // The party works on one target at a time, so help for many is worth no more than help for one.
  let help = 0;
  for (const other of foes) {
    if (other === foe) continue;
    help = Math.max(help, -traits.influenceOn(other.traits!, ringDistance(foe.at, other.at)).toll);
  }
  let harm = 0;
  for (const aura of aurasOf(traits, foe.at)) {
    if (situation.heroes.some(({ at }) => ringDistance(at, foe.at) <= aura.reach)) harm += aura.harm;
  }
  let spawns = 0;
  for (const effect of effects) if (effect.verb === 'spawn') spawns += likelihoodOf(effect, traits);
  return WEIGHTS.meddling * (help + harm) + WEIGHTS.spawn * spawns;
}

/** What a foe's death would do to a hero on a cell, in points of health. */
export function tollOfFall(foe: Fighter, hero: Fighter, cell: Point, isSlayer = false): number {
  return foe.impactOn('death', hero, { distance: ringDistance(foe.at, cell), isOther: isSlayer }).toll;
}

/** A bomb that is still on its way is urgent, since it can be shot for nothing only until it arrives. */
export function fuseOf({ heroes }: Situation, bomb: Fighter): number {
  if (heroes.some((hero) => tollOfFall(bomb, hero, hero.at) > 0)) return 0;
  return WEIGHTS.meddling * Math.max(0, tollOfFall(bomb, heroes[0]!, bomb.at));
}

/** The health that a hero loses by one blow at a foe, to thorns or to the weapon. Negative if it gains. */
export function recoilOf(hero: Fighter, arm: Arm, foe: Fighter): number {
  if (!foe.traits) return 0;
  const odds = foe.oddsFrom(arm);
  const distance = arm.isRanged ? ringDistance(hero.at, foe.at) : 1;
  const thorns = foe.impactOn('hurt', hero, { distance, isOther: true, amount: odds.mean });
  const own = arm.rider ? arm.rider.onSelf.damage - arm.rider.onSelf.healing + arm.rider.onSelf.lingering : 0;
  // The blow that fells the foe is not answered.
  return odds.chanceToWound * (own + Math.max(0, thorns.toll) * odds.survival(foe.health, 1));
}
