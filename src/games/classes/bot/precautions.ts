import { samePoint } from '../../../engine/geometry.js';
import { figureFor } from '../characters.js';
import { Armor, Ward, Weapon } from '../components/index.js';
import { type Advice, commandAt, commandToUse, type Purpose } from './advice.js';
import { type Assault, type Battle, moveTo } from './battle.js';
import type { Fighter } from './fighter.js';
import { WEIGHTS } from './weights.js';

/** Tries out precautions, each by changing a hero's figures and pricing the assault that would follow. */
class Trials {
  best: Advice | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly assault: Assault,
    private lowestCost: number,
  ) {}

  tryPotions(hero: Fighter): void {
    const { health, reserve } = hero;
    if (health === hero.maxHealth) return;
    for (const { item, roll } of hero.potions) {
      const wasted = roll.against(hero.maxHealth - health).mean;
      if (roll.mean - wasted <= 0) continue;
      hero.health = health + roll.mean - wasted;
      hero.reserve = reserve - roll.mean;
      const extra = WEIGHTS.wastedHealing * wasted;
      this.weigh(this.assault, extra, 'heal', () => commandToUse(this.battle.scene, hero, item));
    }
    hero.health = health;
    hero.reserve = reserve;
  }

  tryProtection(hero: Fighter): void {
    const { scene } = this.battle;
    const { world } = scene;
    const { ward, armor } = hero;
    for (const item of hero.pack) {
      if (world.has(item, Weapon)) continue;
      const isArmor = world.has(item, Armor);
      if (isArmor) hero.armor = Math.max(armor, figureFor(world, hero.entity, world.get(item, Armor.value)));
      else if (world.has(item, Ward)) hero.ward = world.get(item, Ward.type);
      if (hero.armor === armor && hero.ward === ward) continue;
      this.weigh(this.assault, isArmor ? 0 : WEIGHTS.ward, 'protect', () => commandToUse(scene, hero, item));
      hero.armor = armor;
      hero.ward = ward;
    }
  }

  trySteps(hero: Fighter): void {
    const { scene } = this.battle;
    const start = { x: hero.x, y: hero.y };
    const { means, way } = this.assault;
    const isAssailant = hero === means.hero;
    for (const field of scene.floor.freeAround(start)) {
      if (!isAssailant && way.fields.some((step) => samePoint(step, field))) continue;
      moveTo(hero, field);
      const assault = isAssailant ? this.resumedFrom(start) : this.assault;
      this.weigh(assault, 0, 'dodge', () => commandAt(scene, 'move', hero, field));
    }
    moveTo(hero, start);
  }

  /** The assault as it would go on after its hero has left `start`. */
  private resumedFrom(start: { x: number; y: number }): Assault {
    const { target, means, way } = this.assault;
    if (means.arm.isRanged) return this.assault;
    const back = { fields: [start, ...way.fields], cost: way.cost + 1 };
    const onward = this.battle.scene.floor.way(means.hero, target.foe);
    return onward && onward.cost < back.cost
      ? { target, means, way: onward, aim: target.foe }
      : { ...this.assault, way: back };
  }

  private weigh(assault: Assault, extraCost: number, purpose: Purpose, command: () => string): void {
    const cost = extraCost + this.battle.costOf(assault, this.battle.actionsLeft - 1);
    if (cost >= this.lowestCost) return;
    this.lowestCost = cost;
    this.best = { command: command(), purpose };
  }
}

/** A potion, armour or a step aside, if that and then the assault is cheaper than the assault at once. */
export function bestPrecaution(battle: Battle, plan: { assault: Assault; cost: number }): Advice | undefined {
  const trials = new Trials(battle, plan.assault, plan.cost);
  for (const hero of battle.scene.heroes) {
    trials.tryPotions(hero);
    trials.tryProtection(hero);
    trials.trySteps(hero);
  }
  return trials.best;
}
