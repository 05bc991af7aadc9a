import { manhattanDistance, ringDistance } from '../../../engine/geometry.js';
import { ringOrder } from '../../../engine/ring.js';
import { isHit } from './aiming.js';
import type { Fighter } from './fighter.js';
import type { Floor } from './floor.js';
import type { Odds } from './odds.js';
import { WEIGHTS } from './weights.js';

/** Makes a logistic curve follow the normal distribution. */
const LOGISTIC_SLOPE = 1.7;

/** What it costs a hero to face harm with this mean, variance and upper limit. */
function costOfHarm(hero: Fighter, mean: number, variance: number, most: number): number {
  const stamina = hero.health + WEIGHTS.potionReserve * hero.reserve + WEIGHTS.healthCushion;
  const wounds = Math.min(mean, hero.health) / stamina;
  if (most < hero.health) return hero.worth * wounds;
  const margin = (hero.health - 0.5 - mean) / Math.sqrt(Math.max(variance, 0.01));
  return hero.worth * (wounds + WEIGHTS.death / (1 + Math.exp(LOGISTIC_SLOPE * margin)));
}

export function costOfBlow(hero: Fighter, odds: Odds): number {
  return costOfHarm(hero, odds.mean, odds.meanSquare - odds.mean ** 2, odds.most);
}

/** Whom an enemy would go for, by the rule that every player knows. */
export function victimOf(foe: Fighter, heroes: readonly Fighter[]): Fighter {
  let victim = heroes[0]!;
  for (let index = 1; index < heroes.length; index++) {
    const hero = heroes[index]!;
    const order =
      manhattanDistance(foe, hero) - manhattanDistance(foe, victim) ||
      hero.health - victim.health ||
      ringOrder(foe, hero) - ringOrder(foe, victim);
    if (order < 0) victim = hero;
  }
  return victim;
}

/** The harm that is coming to one hero. */
class Harm {
  mean = 0;
  variance = 0;
  most = 0;
}

/** Foresees what the next enemy phase would cost, with everyone where they now stand. */
export class Danger {
  /** After `assess`: the cost if the chosen foe has fallen by then, and if it has not. */
  without = 0;
  with = 0;
  private readonly harms: Harm[];

  constructor(
    private readonly floor: Floor,
    private readonly heroes: readonly Fighter[],
    private readonly enemies: readonly Fighter[],
  ) {
    this.harms = heroes.map(() => new Harm());
  }

  assess(chosen: Fighter): void {
    this.clear(true);
    let isChosenAnEnemy = false;
    for (const enemy of this.enemies) {
      if (enemy === chosen) isChosenAnEnemy = true;
      else this.addAttack(enemy);
    }
    this.without = this.cost();
    this.with = isChosenAnEnemy && this.addAttack(chosen) ? this.cost() : this.without;
  }

  /** What one enemy's attack would cost; with `isClose`, as if it stood next to its victim. */
  from(enemy: Fighter, isClose: boolean): number {
    this.clear(false);
    return this.addAttack(enemy, isClose) ? this.cost() : 0;
  }

  private clear(withHazards: boolean): void {
    for (let index = 0; index < this.heroes.length; index++) {
      const harm = this.harms[index]!;
      harm.mean = withHazards ? this.floor.harmAt(this.heroes[index]!) : 0;
      harm.variance = harm.mean;
      harm.most = 2 * harm.mean;
    }
  }

  /** An enemy picks at random among the weapons that reach. Says whether any does. */
  private addAttack(enemy: Fighter, isClose = false): boolean {
    const { heroes } = this;
    const { arms } = enemy;
    const victim = victimOf(enemy, heroes);
    const isAdjacent = isClose || ringDistance(enemy, victim) === 1;
    let choices = 0;
    for (const arm of arms) if (arm.isRanged || isAdjacent) choices++;
    if (choices === 0) return false;

    for (let index = 0; index < heroes.length; index++) {
      const hero = heroes[index]!;
      let mean = 0;
      let meanSquare = 0;
      let most = 0;
      for (const arm of arms) {
        if (!arm.isRanged && !isAdjacent) continue;
        if (hero !== victim && !(arm.spreads && isHit(arm.pattern, enemy, victim, hero))) continue;
        const odds = hero.oddsFrom(arm);
        mean += odds.mean / choices;
        meanSquare += odds.meanSquare / choices;
        most = Math.max(most, odds.most);
      }
      const harm = this.harms[index]!;
      harm.mean += mean;
      harm.variance += meanSquare - mean * mean;
      harm.most += most;
    }
    return true;
  }

  private cost(): number {
    let cost = 0;
    for (let index = 0; index < this.heroes.length; index++) {
      const { mean, variance, most } = this.harms[index]!;
      if (mean > 0) cost += costOfHarm(this.heroes[index]!, mean, variance, most);
    }
    return cost;
  }
}
