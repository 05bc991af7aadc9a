import { manhattanDistance, type Point, ringDistance, samePoint } from 'undercroft';
import { ringOrder } from 'undercroft/kit';
import { isHit } from '../../rules/shape.js';
import type { Floor } from '../explore/floor.js';
import type { Fighter } from '../figures/fighter.js';
import { costOfHarm, Harm } from './harm.js';

/** Whom an enemy would go for, by the rule that every player knows. */
function victimOf(foe: Fighter, heroes: readonly Fighter[]): Fighter {
  let victim = heroes[0]!;
  for (let index = 1; index < heroes.length; index++) {
    const hero = heroes[index]!;
    const order =
      manhattanDistance(foe.at, hero.at) - manhattanDistance(foe.at, victim.at) ||
      hero.health - victim.health ||
      ringOrder(foe.at, hero.at) - ringOrder(foe.at, victim.at);
    if (order < 0) victim = hero;
  }
  return victim;
}

/** What an enemy phase would cost if a chosen foe has fallen by then, and if it has not. */
interface Exposure {
  readonly chosen: Fighter;
  readonly mover: Fighter | undefined;
  readonly cell: Point;
  readonly without: number;
  readonly with: number;
}

/** Foresees what the next enemy phase would cost, with everyone where they now stand. */
export class Danger {
  private readonly harms: Harm[] = [];
  /** The exposures so far, which are kept since many assaults end on the same cell. */
  private known: Exposure[] = [];

  constructor(
    private readonly floor: Floor,
    private readonly heroes: readonly Fighter[],
    private readonly enemies: readonly Fighter[],
  ) {
    for (let count = 0; count < heroes.length; count++) this.harms.push(new Harm());
  }

  /** The exposure with one hero moved to a cell, which may be the hero's own. */
  ifMoved(hero: Fighter, cell: Point, chosen: Fighter): Exposure {
    const home = hero.at;
    const mover = cell === home ? undefined : hero;
    for (const exposure of this.known) {
      if (
        exposure.chosen === chosen &&
        exposure.mover === mover &&
        (!mover || samePoint(exposure.cell, cell))
      ) {
        return exposure;
      }
    }
    hero.at = cell;
    const exposure = this.assess(chosen, mover, cell);
    hero.at = home;
    this.known.push(exposure);
    return exposure;
  }

  /** Call this when a hero's figures have been changed. */
  forget(): void {
    this.known = [];
  }

  private assess(chosen: Fighter, mover: Fighter | undefined, cell: Point): Exposure {
    this.clear(true);
    let isChosenAnEnemy = false;
    for (const enemy of this.enemies) {
      if (enemy === chosen) isChosenAnEnemy = true;
      else if (!enemy.isStunned) this.addAttack(enemy, false);
    }
    const without = this.cost();
    const strikes = isChosenAnEnemy && !chosen.isStunned && this.addAttack(chosen, false);
    return { chosen, mover, cell, without, with: strikes ? this.cost() : without };
  }

  /** What one enemy's attack would cost; with `isClose`, as if it stood next to its victim. */
  from(enemy: Fighter, isClose: boolean): number {
    this.clear(false);
    return this.addAttack(enemy, isClose) ? this.cost() : 0;
  }

  private clear(withHazards: boolean): void {
    for (let index = 0; index < this.heroes.length; index++) {
      const harm = this.harms[index]!;
      const hero = this.heroes[index]!;
      harm.mean = withHazards ? this.floor.harmAt(hero.at) + Math.max(0, hero.drain) : 0;
      harm.aftermath = 0;
      harm.variance = harm.mean;
      harm.most = 2 * harm.mean;
      harm.sources = harm.mean > 0 ? 2 : 0;
      harm.outright = 0;
    }
  }

  /** An enemy picks at random among the weapons that reach. Says whether any does. */
  private addAttack(enemy: Fighter, isClose: boolean): boolean {
    const { heroes } = this;
    const victim = victimOf(enemy, heroes);
    const isAdjacent = isClose || ringDistance(enemy.at, victim.at) === 1;
    const arms = isAdjacent ? enemy.kit.arms : enemy.kit.rangedArms;
    const choices = arms.length;
    if (choices === 0) return false;

    for (let index = 0; index < heroes.length; index++) {
      const hero = heroes[index]!;
      if (hero !== victim && !enemy.kit.spreads) continue;
      let mean = 0;
      let meanSquare = 0;
      let most = 0;
      let fatal = 0;
      let aftermath = 0;
      for (let choice = 0; choice < choices; choice++) {
        const arm = arms[choice]!;
        if (hero !== victim && !(arm.spreads && isHit(arm.pattern, enemy.at, victim.at, hero.at))) continue;
        const odds = hero.oddsFrom(arm);
        mean += odds.mean / choices;
        meanSquare += odds.meanSquare / choices;
        most = Math.max(most, odds.most);
        if (arm.rider)
          aftermath += (odds.chanceToWound * Math.max(0, arm.rider.onVictim.aftermath)) / choices;
        if (odds.most >= hero.health) fatal += (1 - odds.survival(hero.health, 1)) / choices;
      }
      if (most === 0) continue;
      const harm = this.harms[index]!;
      harm.sources++;
      harm.outright += (1 - harm.outright) * fatal;
      harm.mean += mean;
      harm.variance += meanSquare - mean * mean;
      harm.most += most;
      harm.aftermath += aftermath;
    }
    return true;
  }

  private cost(): number {
    let cost = 0;
    for (let index = 0; index < this.heroes.length; index++) {
      const hero = this.heroes[index]!;
      const harm = this.harms[index]!;
      if (harm.mean > 0) cost += costOfHarm(hero, harm.mean + harm.aftermath, harm.chanceToFell(hero.health));
    }
    return cost;
  }
}
