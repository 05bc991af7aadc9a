import type { Odds } from '../../rules/dice/odds.js';
import type { Fighter } from '../figures/fighter.js';
import { WEIGHTS } from '../weights.js';

/** Makes a logistic curve follow the normal distribution. */
const LOGISTIC_SLOPE = 1.7;

/** A wound counts for more the less a hero can spare, and a death counts on top. */
export function costOfHarm(hero: Fighter, mean: number, chanceOfDeath: number): number {
  const stamina = hero.health + WEIGHTS.potionReserve * hero.reserve + WEIGHTS.healthCushion;
  return hero.worth * (Math.min(mean, hero.health) / stamina + WEIGHTS.death * chanceOfDeath);
}

export function costOfBlow(hero: Fighter, odds: Odds): number {
  return costOfHarm(hero, odds.mean, 1 - odds.survival(hero.health, 1));
}

/** Only the mean of the harm is known, so it is taken to lie anywhere within half of that. */
export function chanceToFell(mean: number, health: number): number {
  return mean > 0 ? Math.max(0, Math.min(1, 1.5 - health / mean)) : 0;
}

/** The harm that is coming to one hero. */
export class Harm {
  mean = 0;
  variance = 0;
  most = 0;
  /** What poison and the like will add later, which cannot kill in this phase. */
  aftermath = 0;
  /** How many blows make up the harm. Hazards count as several, since only their mean is known. */
  sources = 0;
  /** The chance that any single blow is fatal by itself. */
  outright = 0;

  /** The chance is exact for one attacker. The sum of several blows is taken to be normally distributed. */
  chanceToFell(health: number): number {
    if (this.sources < 2 || this.most < health) return this.outright;
    const margin = (health - 0.5 - this.mean) / Math.sqrt(Math.max(this.variance, 0.01));
    return Math.max(this.outright, 1 / (1 + Math.exp(LOGISTIC_SLOPE * margin)));
  }
}
