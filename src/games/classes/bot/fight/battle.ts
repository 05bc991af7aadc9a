import type { Entity, Point } from 'undercroft';
import { enemies, party } from '../../rules/characters.js';
import { isHit } from '../../rules/shape.js';
import { actionsLeft } from '../../rules/state.js';
import { Blast } from '../effects/blast.js';
import type { Way } from '../explore/floor.js';
import type { Fighter } from '../figures/fighter.js';
import type { Situation } from '../situation.js';
import { WEIGHTS } from '../weights.js';
import { Danger } from './danger.js';
import { costOfBlow } from './harm.js';
import { byUrgency, costOfRecoil, costOfRest, type Means, type Target, targetOf } from './targets.js';

/** One hero changes weapon if need be, walks a way, and attacks one cell until the target falls. */
export interface Assault {
  readonly target: Target;
  readonly means: Means;
  readonly way: Way;
  readonly aim: Point;
  /** What the blows cost, or save, beside those on the target. */
  readonly spill: number;
}

/** The state of a fight, which can put a price on any assault. */
export class Battle {
  readonly actionsLeft: number;
  /** The foes that can be hurt, the most urgent first. */
  readonly targets: Target[] = [];
  readonly danger: Danger;
  readonly foes: readonly Fighter[];
  readonly roundLength: number;
  /** What all the foes cost the party each round. */
  readonly threat: number;
  private readonly lurking: number;

  /** `others` are to be felled too, though they are no enemies. `spent` actions are supposed to be gone. */
  constructor(
    readonly situation: Situation,
    readonly others: readonly Entity[],
    spent = 0,
  ) {
    const { world, heroes, floor } = situation;
    this.actionsLeft = actionsLeft(world) - spent;
    this.roundLength = world.count(party);
    weighHeroes(heroes);
    const foes = situation.sizeUp(world.all(enemies));
    this.danger = new Danger(floor, heroes, foes);
    this.foes = others.length > 0 ? [...foes, ...situation.sizeUp(others)] : foes;
    let lurking = 0;
    let threat = 0;
    for (const foe of this.foes) {
      const target = targetOf(situation, this.danger, foe, this.foes);
      threat += target.threat;
      lurking += target.lurking;
      if (target.work < Infinity) this.targets.push(target);
    }
    this.lurking = lurking;
    this.threat = threat;
    this.targets.sort(byUrgency);
  }

  /**
   * What the rest of the fight should cost if it opens with this assault, with so many actions left
   * before the enemies act: the coming enemy phase, those until the target falls, and the other targets.
   */
  costOf({ target, means, way, spill }: Assault, actionsLeft: number): number {
    const { hero, change, hits, shots } = means;
    const { foe, isBoss } = target;
    const { danger, roundLength } = this;
    const leadIn = change + way.cost;
    const attacksNow = Math.max(0, Math.min(actionsLeft - leadIn, shots));
    const odds = foe.oddsFrom(means.arm);
    const survival = odds.survival(foe.health, attacksNow);
    let actionsAfter = Math.max(0, leadIn - actionsLeft) + hits;
    for (let attack = 0; attack < attacksNow; attack++) actionsAfter -= odds.survival(foe.health, attack);
    // Negative if the target should fall with actions to spare, which then go to the next one.
    const delay = isBoss ? actionsAfter : leadIn + hits - actionsLeft;

    const later = danger.ifMoved(hero, cellAfter(hero, way), foe);
    const stepsNow = actionsLeft - change;
    const now =
      stepsNow < way.cells.length ? danger.ifMoved(hero, cellAfter(hero, way, stepsNow), foe) : later;
    const stunChance = odds.chanceToWound * (means.arm.rider?.onVictim.stunChance ?? 0);
    const ownThreat =
      Math.max(later.with - later.without, target.lurking) * staysAlert(stunChance, roundLength);
    const otherThreat = later.without + this.lurking - target.lurking;

    const spared = (1 - staysAlert(stunChance, attacksNow)) * (now.with - now.without);
    const comingPhase = survival * (now.with - spared) + (isBoss ? 0 : (1 - survival) * now.without);
    const laterPhases = (ownThreat * actionsAfter + otherThreat * delay) / roundLength;
    const ammunition = shots < Infinity ? WEIGHTS.shot * Math.min(hits, shots) : 0;
    const spent =
      WEIGHTS.action * delay +
      WEIGHTS.leadIn * leadIn +
      ammunition +
      (costOfRecoil(means) - target.leastRecoil);
    return comingPhase + laterPhases + spent + spill + costOfRest(this.targets, target, roundLength);
  }

  /** Blows and blasts that land on heroes cost; blows that land on other targets save work. */
  spillOf(target: Target, means: Means, stand: Point, aim: Point): number {
    const { hero, arm, hits } = means;
    let cost = this.blastOf(target, means, stand);
    for (const ally of this.situation.heroes) {
      if (isHit(arm.pattern, stand, aim, ally === hero ? stand : ally.at)) {
        cost += hits * costOfBlow(ally, ally.oddsFrom(arm));
      }
    }
    if (target.isBoss) return cost;
    for (const other of this.targets) {
      if (other === target || !isHit(arm.pattern, stand, aim, other.foe.at)) continue;
      const share = Math.min(1, hits / other.foe.oddsFrom(arm).hitsToFell(other.foe.health));
      cost -= share * other.work * (other.threat / this.roundLength + WEIGHTS.action);
      if (other.bursts) cost += share * new Blast(this, other, means, stand, true).cost;
    }
    return cost;
  }

  blastOf(target: Target, means: Means, stand: Point): number {
    return target.bursts ? new Blast(this, target, means, stand).cost : 0;
  }
}

/** The chance that so many blows all fail to stun. */
function staysAlert(stunChance: number, blows: number): number {
  return stunChance > 0 ? (1 - stunChance) ** blows : 1;
}

export function cellAfter(hero: Fighter, way: Way, steps = way.cells.length): Point {
  return steps > 0 ? way.cells[steps - 1]! : hero.at;
}

/** The party keeps all its actions when a hero falls, so a weak hero is worth less than a strong one. */
function weighHeroes(heroes: readonly Fighter[]): void {
  let greatest = 0;
  for (const { power } of heroes) greatest = Math.max(greatest, power);
  for (const hero of heroes) {
    hero.worth = hero.power / greatest;
    hero.reserve = hero.kit.healing;
  }
}
