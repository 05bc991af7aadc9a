import { type Point, ringDistance } from 'undercroft';
import { Chaser } from '../../rules/components/index.js';
import { type Advice, toStep } from '../advice.js';
import type { Way } from '../explore/floor.js';
import { chanceToFell, costOfHarm } from '../fight/harm.js';
import type { Means, Target } from '../fight/targets.js';
import type { Fighter } from '../figures/fighter.js';
import type { Situation } from '../situation.js';
import { WEIGHTS } from '../weights.js';
import { tollOfFall } from './foes.js';

/** From a wider blast the bot does not try to get away. */
const LONGEST_RETREAT = 3;

/** What a blast needs to know of the fight. */
interface BattleFigures {
  readonly situation: Situation;
  readonly roundLength: number;
  readonly threat: number;
}

interface Retreat {
  readonly hero: Fighter;
  readonly firstStep: Point;
  readonly steps: number;
}

/** What a target's fall would do to the heroes, after those who can have stepped back. */
export class Blast {
  cost = 0;
  private readonly retreats: Retreat[] = [];

  /** The assailant strikes from `stand`. If `isAside`, the target is hit only in passing, and nobody steps back. */
  constructor(
    private readonly battle: BattleFigures,
    private readonly target: Target,
    private readonly means: Means,
    stand: Point,
    isAside = false,
  ) {
    const { situation, roundLength } = battle;
    // A bomb that chases must be shot in the round of the retreat, or the heroes would retreat for ever.
    let stepsLeft = situation.world.has(target.foe.entity, Chaser) ? roundLength - 1 : Infinity;
    for (const hero of situation.heroes.toSorted((a, b) => b.worth - a.worth)) {
      const isAssailant = hero === means.hero;
      const toll = this.tollAt(hero, isAssailant ? stand : hero.at);
      if (toll <= 0) continue;
      const mayLeave = !isAside && situation.actors.includes(hero) && (!isAssailant || means.arm.isRanged);
      const retreat = mayLeave ? this.retreatOf(hero) : undefined;
      if (retreat && retreat.steps <= stepsLeft) {
        this.retreats.push(retreat);
        stepsLeft -= retreat.steps;
        this.cost += retreat.steps * (WEIGHTS.action + battle.threat / roundLength);
      } else {
        this.cost += costOfHarm(hero, toll, chanceToFell(toll, hero.health));
      }
    }
  }

  /** The step back to take before a blow that may set off a blast. */
  static stepBack(battle: BattleFigures, target: Target, means: Means, way: Way): Advice | undefined {
    const isAboutToStrike = means.change === 0 && way.cells.length === 0;
    if (!target.bursts || !isAboutToStrike || target.foe.oddsFrom(means.arm).most < target.foe.health) {
      return undefined;
    }
    const [retreat] = new Blast(battle, target, means, means.hero.at).retreats;
    return retreat && toStep(battle.situation, retreat.hero, retreat.firstStep, 'dodge');
  }

  private tollAt(hero: Fighter, cell: Point): number {
    return tollOfFall(this.target.foe, hero, cell, hero === this.means.hero);
  }

  private retreatOf(hero: Fighter): Retreat | undefined {
    const { floor } = this.battle.situation;
    const centre = this.target.foe.at;
    const cells: Point[] = [];
    for (let here = hero.at; this.tollAt(hero, here) > 0; cells.push(here)) {
      const distance = ringDistance(centre, here);
      const next = floor.freeAround(here).find((cell) => ringDistance(centre, cell) > distance);
      if (!next || cells.length === LONGEST_RETREAT) return undefined;
      here = next;
    }
    return { hero, firstStep: cells[0]!, steps: cells.length };
  }
}
