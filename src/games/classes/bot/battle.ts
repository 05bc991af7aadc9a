import type { Entity } from '../../../engine/entity.js';
import type { Point } from '../../../engine/geometry.js';
import { enemies, party } from '../characters.js';
import { actionsLeft } from '../state.js';
import { isHit } from './aiming.js';
import { costOfBlow, Danger } from './danger.js';
import type { Fighter } from './fighter.js';
import type { Way } from './floor.js';
import type { Scene } from './scene.js';
import { byUrgency, costOfRest, type Means, type Target, targetOf } from './targets.js';
import { WEIGHTS } from './weights.js';

/** One hero changes weapon if need be, walks a way, and attacks one field until the target falls. */
export interface Assault {
  readonly target: Target;
  readonly means: Means;
  readonly way: Way;
  readonly aim: Point;
}

/** The state of a fight, which can put a price on any assault. */
export class Battle {
  readonly actionsLeft: number;
  /** Those that can be hurt, the most urgent first. */
  readonly targets: readonly Target[];
  readonly danger: Danger;
  private readonly roundLength: number;
  private readonly lurking: number;

  /** `others` are to be felled too, though they are no enemies. */
  constructor(
    readonly scene: Scene,
    others: readonly Entity[],
  ) {
    const { world, heroes, floor } = scene;
    this.actionsLeft = actionsLeft(world);
    this.roundLength = world.count(party);
    weighHeroes(heroes);
    const foes = world.all(enemies).map((enemy) => scene.sizeUp(enemy));
    this.danger = new Danger(floor, heroes, foes);
    const all = [...foes, ...others.map((other) => scene.sizeUp(other))];
    const targets = all.map((foe) => targetOf(scene, this.danger, foe));
    this.targets = targets.filter((target) => target.work < Infinity).sort(byUrgency);
    this.lurking = targets.reduce((sum, target) => sum + target.lurking, 0);
  }

  /**
   * What the rest of the fight should cost if it opens with this assault, with so many actions left
   * before the enemies act: the coming enemy phase, those until the target falls, and the other targets.
   */
  costOf(assault: Assault, actionsLeft: number): number {
    const { target, means, way } = assault;
    const { hero, arm, hits } = means;
    const { danger, roundLength } = this;
    const change = arm.item === hero.inHand ? 0 : 1;
    const leadIn = change + way.cost;
    const attacksNow = Math.max(0, Math.min(actionsLeft - leadIn, arm.shots));
    const odds = target.foe.oddsFrom(arm);
    let actionsAfter = leadIn + hits - Math.min(leadIn, actionsLeft);
    for (let attack = 0; attack < attacksNow; attack++)
      actionsAfter -= odds.survival(target.foe.health, attack);
    const survival = odds.survival(target.foe.health, attacksNow);
    // Negative if the target should fall with actions to spare, which then go to the next one.
    const delay = target.isBoss ? actionsAfter : leadIn + hits - actionsLeft;

    const { x, y } = hero;
    moveTo(hero, way.fields.at(-1) ?? hero);
    danger.assess(target.foe);
    const ownThreat = Math.max(danger.with - danger.without, target.lurking);
    const otherThreat = danger.without + this.lurking - target.lurking;
    const spill = arm.spreads ? this.costOfSpill(assault, attacksNow) : 0;

    const stepsNow = Math.max(0, actionsLeft - change);
    if (stepsNow < way.fields.length) {
      moveTo(hero, way.fields[stepsNow - 1] ?? { x, y });
      danger.assess(target.foe);
    }
    moveTo(hero, { x, y });

    const comingPhase = survival * danger.with + (target.isBoss ? 0 : (1 - survival) * danger.without);
    const laterPhases = (ownThreat * actionsAfter + otherThreat * delay) / roundLength;
    const spent = WEIGHTS.action * delay + (arm.shots < Infinity ? WEIGHTS.shot * hits : 0);
    return comingPhase + laterPhases + spent + spill + costOfRest(this.targets, target, roundLength);
  }

  /** Blows that land on heroes cost; those that land on other targets save work. */
  private costOfSpill({ target, means, aim }: Assault, attacksNow: number): number {
    const { hero, arm, hits } = means;
    let cost = 0;
    for (const ally of this.scene.heroes) {
      if (isHit(arm.pattern, hero, aim, ally)) cost += hits * costOfBlow(ally, ally.oddsFrom(arm));
    }
    if (target.isBoss) return cost;
    const blows = Math.min(hits, Math.max(1, attacksNow));
    for (const other of this.targets) {
      if (other === target || !isHit(arm.pattern, hero, aim, other.foe)) continue;
      const share = Math.min(1, blows / other.foe.oddsFrom(arm).hitsToFell(other.foe.health));
      cost -= share * other.work * (other.threat / this.roundLength + WEIGHTS.action);
    }
    return cost;
  }
}

export function moveTo(fighter: Fighter, { x, y }: Point): void {
  fighter.x = x;
  fighter.y = y;
}

/** The party keeps all its actions when a hero falls, so a weak hero is worth less than a strong one. */
function weighHeroes(heroes: readonly Fighter[]): void {
  let greatest = 0;
  for (const hero of heroes) {
    hero.worth = hero.power;
    hero.reserve = hero.potions.reduce((sum, { roll, count }) => sum + Math.max(0, roll.mean) * count, 0);
    greatest = Math.max(greatest, hero.worth);
  }
  for (const hero of heroes) hero.worth = (hero.worth / greatest) ** WEIGHTS.worthCurve;
}
