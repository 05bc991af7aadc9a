import { type Point, samePoint } from 'undercroft';
import { Ward } from '../../rules/components/index.js';
import { slotFor } from '../../rules/gear.js';
import { type Advice, toStep, toUse } from '../advice.js';
import { tollOfFall } from '../effects/foes.js';
import { armorFrom } from '../explore/outfit.js';
import type { Fighter } from '../figures/fighter.js';
import { WEIGHTS } from '../weights.js';
import { type Assault, type Battle, cellAfter } from './battle.js';
import { chanceToFell } from './harm.js';

/** A potion, armour or a step aside, if that and then the assault is cheaper than the assault at once. */
export function bestPrecaution(battle: Battle, assault: Assault, cost: number): Advice | undefined {
  const { target, means, way } = assault;
  const danger = battle.danger.ifMoved(means.hero, cellAfter(means.hero, way), target.foe);
  const dangerHere = battle.danger.ifMoved(means.hero, means.hero.at, target.foe);
  if (Math.max(danger.with, dangerHere.with) < WEIGHTS.trifle) return undefined;

  const trials = new Trials(battle, assault, cost);
  for (const hero of battle.situation.actors) {
    trials.tryPotions(hero);
    trials.tryProtection(hero);
    trials.trySteps(hero);
  }
  return trials.best;
}

/** Thorns answer at once, so a hero whom they could fell cannot wait for the round's last action to drink. */
export function potionAgainstRecoil(battle: Battle, assault: Assault): Advice | undefined {
  const { hero, recoil } = assault.means;
  if (chanceToFell(recoil, hero.health) === 0) return undefined;
  battle.danger.forget();
  const trials = new Trials(battle, assault, battle.costOf(assault, battle.actionsLeft));
  trials.tryPotions(hero);
  return trials.best;
}

/** Tries out precautions, each by changing a hero's figures and pricing the assault that would follow. */
class Trials {
  best: Advice | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly assault: Assault,
    private lowestCost: number,
  ) {}

  tryPotions(hero: Fighter): void {
    const { health, reserve, kit } = hero;
    if (health === kit.maxHealth) return;
    for (const { item, roll } of kit.potions) {
      const wasted = roll.against(Math.ceil(kit.maxHealth - health)).mean;
      hero.health = health + roll.mean - wasted;
      hero.reserve = reserve - roll.mean;
      if (this.isCheapest(this.assault, WEIGHTS.wastedHealing * wasted)) {
        this.best = toUse(this.battle.situation, hero, item, 'heal');
      }
    }
    hero.health = health;
    hero.reserve = reserve;
  }

  tryProtection(hero: Fighter): void {
    const { situation } = this.battle;
    const { world } = situation;
    const { ward, armor } = hero;
    for (const item of hero.kit.pack) {
      const isWard = world.has(item, Ward) && !slotFor(world, item);
      if (isWard) hero.ward = world.get(item, Ward.type);
      else hero.armor = Math.max(armor, armorFrom(situation, hero, item));
      if (hero.armor === armor && hero.ward === ward) continue;
      if (this.isCheapest(this.assault, isWard ? WEIGHTS.ward : 0)) {
        this.best = toUse(situation, hero, item, 'protect');
      }
      hero.armor = armor;
      hero.ward = ward;
    }
  }

  trySteps(hero: Fighter): void {
    const { situation } = this.battle;
    const start = hero.at;
    const { target, means, way } = this.assault;
    const isAssailant = hero === means.hero;
    for (const cell of situation.floor.freeAround(start)) {
      if (!isAssailant && way.cells.some((step) => samePoint(step, cell))) continue;
      if (target.bursts && tollOfFall(target.foe, hero, cell) > 0) continue;
      hero.at = cell;
      if (this.isCheapest(isAssailant ? this.resumedFrom(start) : this.assault, 0)) {
        this.best = toStep(situation, hero, cell, 'dodge');
      }
    }
    hero.at = start;
  }

  /** The assault as it would go on after its hero has left `start`. */
  private resumedFrom(start: Point): Assault {
    const { target, means, way, aim, spill } = this.assault;
    if (means.arm.isRanged) return this.assault;
    const back = { cells: [start, ...way.cells], cost: way.cost + 1 };
    const onward = this.battle.situation.floor.beeline(means.hero.at, target.foe.at);
    return { target, means, way: onward && onward.cost < back.cost ? onward : back, aim, spill };
  }

  private isCheapest(assault: Assault, extraCost: number): boolean {
    const { battle } = this;
    battle.danger.forget();
    const cost = extraCost + battle.costOf(assault, battle.actionsLeft - 1);
    if (cost >= this.lowestCost) return false;
    this.lowestCost = cost;
    return true;
  }
}
