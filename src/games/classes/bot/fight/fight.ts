import {
  EIGHT_WAYS,
  type Entity,
  type Grid,
  NO_ENTITY,
  offset,
  type Point,
  ringDistance,
  samePoint,
} from 'undercroft';
import { commandAt } from '../../rules/commands/orders.js';
import { isHit } from '../../rules/shape.js';
import { type Advice, canAdvance, toStep, toUse } from '../advice.js';
import { Blast } from '../effects/blast.js';
import { bestBrew, raceToBoss } from '../effects/brews.js';
import type { Way } from '../explore/floor.js';
import type { Arm } from '../figures/kit.js';
import type { Situation } from '../situation.js';
import { WEIGHTS } from '../weights.js';
import { type Assault, Battle, cellAfter } from './battle.js';
import { bestPrecaution, potionAgainstRecoil } from './precautions.js';
import type { Means, Target } from './targets.js';

const STAY: Way = { cells: [], cost: 0 };
/** In a crowd, only the most urgent targets that can be reached are weighed. */
const MOST_TARGETS = 3;
/** The price of a fight in which no target can be hurt. */
const HOPELESS = 1e6;

/** The first action of the cheapest assault, or a precaution. Nothing if no target can be hurt from here. */
export function fight(situation: Situation, others: readonly Entity[]): Advice | undefined {
  const battle = new Battle(situation, others);
  const search = new Search(battle);
  const race = situation.effectIndex && raceToBoss(battle);
  const isRacing = race !== undefined && search.tryTarget(race.boss);
  if (!isRacing && !search.tryTheObvious()) search.tryUrgentTargets();
  const { best, lowestCost } = search;
  const brew = situation.effectIndex && bestBrew(battle, priceOf);
  if (brew || !best) return brew;
  // A precaution works from the enemy phase on, so it can wait until this round's dice have been seen.
  const hasTime = !isRacing || race.spare >= 1;
  const precaution =
    battle.actionsLeft === 1 && hasTime ? bestPrecaution(battle, best, lowestCost) : undefined;
  const safeguard =
    situation.effectIndex &&
    (potionAgainstRecoil(battle, best) ?? Blast.stepBack(battle, best.target, best.means, best.way));
  return precaution ?? safeguard ?? { ...firstActionOf(situation, best), subject: best.target.foe.entity };
}

/** What the cheapest way through a fight costs. */
function priceOf(battle: Battle): number {
  if (battle.foes.length === 0) return -WEIGHTS.action * battle.actionsLeft;
  const search = new Search(battle);
  search.tryUrgentTargets();
  return Math.min(search.lowestCost, HOPELESS);
}

class Search {
  best: Assault | undefined;
  lowestCost = Infinity;

  constructor(private readonly battle: Battle) {}

  /** In mid-round, a clean blow at the most urgent target by the quickest means needs no more thought. */
  tryTheObvious(): boolean {
    const { targets, actionsLeft } = this.battle;
    const target = targets[0];
    if (!target || target.isTricky || actionsLeft === 1) return false;
    const means = target.means.find(({ actions, hits }) => actions === target.work && actions === hits);
    const assault = means && this.bestAimed(target, means, STAY);
    if (!assault || assault.spill > 0) return false;
    this.best = assault;
    return true;
  }

  tryUrgentTargets(): void {
    let weighed = 0;
    for (const target of this.battle.targets) {
      if ((weighed < MOST_TARGETS || target.isBoss) && this.tryTarget(target)) weighed++;
    }
  }

  /** Whether the target can be attacked at all. Slow means are tried only if no quick one will do. */
  tryTarget(target: Target): boolean {
    const limit = target.isTricky ? Infinity : WEIGHTS.slack * target.work + 1;
    let isFound = false;
    for (const means of target.means) {
      if (means.actions <= limit && this.tryMeans(target, means)) isFound = true;
    }
    if (isFound) return true;
    for (const means of target.means) {
      if (means.actions > limit && this.tryMeans(target, means)) isFound = true;
    }
    return isFound;
  }

  /** Tries an attack from where the hero stands, from any cell one step away, and at the end of a walk. */
  private tryMeans(target: Target, means: Means): boolean {
    const { floor } = this.battle.situation;
    const { hero, arm } = means;
    const goal = target.foe.at;
    const distance = ringDistance(hero.at, goal);
    if (arm.isRanged || distance === 1) return this.tryWay(target, means, STAY);

    const isLinedUp = distance <= 1 + arm.pattern.beyond + arm.pattern.around.length;
    const isInReach = isLinedUp && this.tryWay(target, means, STAY);
    let isNear = false;
    if (distance === 2) {
      for (const cell of floor.freeAround(hero.at)) {
        if (ringDistance(cell, goal) === 1) {
          isNear = this.tryWay(target, means, { cells: [cell], cost: 1 });
        }
      }
    }
    const way = isNear ? undefined : floor.way(hero.at, goal);
    return (way !== undefined && this.tryWay(target, means, way)) || isNear || isInReach;
  }

  private tryWay(target: Target, means: Means, way: Way): boolean {
    const { battle } = this;
    if (way.cells.length > 0 && !canAdvance(battle.situation, way.cells[0]!)) return false;
    const assault = this.bestAimed(target, means, way);
    if (!assault) return false;
    const cost = battle.costOf(assault, battle.actionsLeft);
    if (!this.best || cost < this.lowestCost) {
      this.best = assault;
      this.lowestCost = cost;
    }
    return true;
  }

  private bestAimed(target: Target, means: Means, way: Way): Assault | undefined {
    const { battle } = this;
    const stand = cellAfter(means.hero, way);
    if (!means.arm.spreads) {
      return { target, means, way, aim: target.foe.at, spill: battle.blastOf(target, means, stand) };
    }
    let best: Assault | undefined;
    for (const aim of aimsAt(battle.situation.floor.grid, means.arm, stand, target.foe.at)) {
      const spill = battle.spillOf(target, means, stand, aim);
      if (!best || spill < best.spill) best = { target, means, way, aim, spill };
    }
    return best;
  }
}

function firstActionOf(situation: Situation, { means: { hero, arm, change }, way, aim }: Assault): Advice {
  const [step] = way.cells;
  if (change > 0) return toUse(situation, hero, arm.item, 'fight');
  if (step) return toStep(situation, hero, step, 'fight');
  const command = commandAt(situation.world, 'attack', hero.entity, aim);
  return { command, purpose: 'fight', subject: NO_ENTITY };
}

/** The cells at which an attack would hit a target, with the target's own cell first. */
function aimsAt(grid: Grid, arm: Arm, from: Point, target: Point): Point[] {
  const { pattern } = arm;
  const aims = arm.isRanged || ringDistance(from, target) === 1 ? [target] : [];
  for (const by of arm.isRanged ? pattern.around : EIGHT_WAYS) {
    const aim = arm.isRanged ? { x: target.x - by.x, y: target.y - by.y } : offset(from, by);
    if (isHit(pattern, from, aim, target) && !samePoint(aim, target) && grid.contains(aim.x, aim.y)) {
      aims.push(aim);
    }
  }
  return aims;
}
