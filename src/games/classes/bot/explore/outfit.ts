import type { Entity } from 'undercroft';
import { figureFor } from '../../rules/characters.js';
import { Armor, Consumable, Weapon } from '../../rules/components/index.js';
import { type Advice, toUse } from '../advice.js';
import { isOnSelf } from '../effects/effect-index.js';
import type { Fighter } from '../figures/fighter.js';
import type { Arm } from '../figures/kit.js';
import type { Situation } from '../situation.js';
import { WEIGHTS } from '../weights.js';

/** What a potion is worth, in points of damage or armour. */
const POTION_GAIN = 1;

/** What a weapon is worth against an enemy that has not been seen yet. */
function meritOf(arm: Arm): number {
  // The small part tells weapons apart that would do nothing against that armour.
  const odds = arm.roll.against(WEIGHTS.usualArmor);
  const extra = arm.rider ? odds.chanceToWound * (arm.rider.onVictim.toll - arm.rider.onSelf.toll) : 0;
  const damage = odds.mean + arm.roll.mean / 100 + extra;
  return arm.isRanged ? damage * WEIGHTS.range : damage;
}

export function armorFrom({ world }: Situation, hero: Fighter, item: Entity): number {
  const isWearable = world.has(item, Armor) && !world.has(item, Weapon);
  if (!isWearable || isCursed(hero, world.typeOf(item))) return -Infinity;
  return figureFor(world, hero.entity, world.get(item, Armor.value));
}

/** Whether armour would harm its wearer turn after turn. */
function isCursed({ traits }: Fighter, armor: string): boolean {
  return (
    traits !== undefined &&
    traits.impactOf(traits.effectIndex.effectsOf(armor, 'turn').filter(isOnSelf)).toll > 0
  );
}

/** Between fights actions are free, so this is the time to dress, heal and choose a weapon. */
export function prepare(situation: Situation): Advice | undefined {
  for (const hero of situation.actors) {
    const potion = potionToDrink(hero);
    const item = potion ?? betterArmor(situation, hero) ?? betterWeapon(hero);
    if (item) return toUse(situation, hero, item, potion ? 'heal' : 'prepare');
  }
  return undefined;
}

function betterArmor(situation: Situation, hero: Fighter): Entity | undefined {
  const best = highest(hero.kit.pack, (item) => armorFrom(situation, hero, item));
  return best && armorFrom(situation, hero, best) > hero.armor - passingArmor(hero) ? best : undefined;
}

/** What statuses add to a hero's armour, whatever the hero wears. */
function passingArmor({ traits }: Fighter): number {
  return traits?.bonusOf(traits.statuses, 'armor') ?? 0;
}

function betterWeapon(hero: Fighter): Entity | undefined {
  const best = highest(hero.kit.arms, meritOf);
  return best?.item === hero.kit.inHand ? undefined : best?.item;
}

/** The weakest potion, if the wound is deep enough for it. */
function potionToDrink(hero: Fighter): Entity | undefined {
  if (hero.health === hero.kit.maxHealth) return undefined;
  const weakest = highest(hero.kit.potions, ({ roll }) => -roll.mean);
  if (!weakest) return undefined;
  const isLow = hero.health < WEIGHTS.lowHealth * hero.kit.maxHealth;
  const fits = hero.kit.maxHealth - hero.health >= WEIGHTS.restingDose * weakest.roll.mean;
  return isLow || fits ? weakest.item : undefined;
}

/** How much a hero would gain by these items; 0 if they are not worth bending down for. */
export function gainFrom(
  situation: Situation,
  hero: Fighter,
  items: readonly Entity[],
  wantsSupplies: boolean,
): number {
  const { world } = situation;
  let gain = 0;
  for (const item of items) {
    if (world.has(item, Weapon)) {
      gain += gainFromWeapon(hero, hero.kit.armFrom(item, [...hero.kit.pack, ...items]), wantsSupplies);
    } else if (world.has(item, Armor)) gain += gainFromArmor(situation, hero, item);
    else if (wantsSupplies) gain += gainFromSupply(situation, hero, item);
  }
  return gain;
}

/** A first ranged weapon counts in full, since it reaches what no other can. */
function gainFromWeapon(hero: Fighter, found: Arm, wantsSupplies: boolean): number {
  if (found.ammunition && (found.ammunition.length === 0 || !wantsSupplies)) return 0;
  let best = 0;
  for (const arm of hero.kit.arms) if (arm.isRanged === found.isRanged) best = Math.max(best, meritOf(arm));
  return Math.max(0, meritOf(found) - best);
}

function gainFromArmor(situation: Situation, hero: Fighter, found: Entity): number {
  const best = Math.max(hero.armor, ...hero.kit.pack.map((item) => armorFrom(situation, hero, item)));
  return Math.max(0, armorFrom(situation, hero, found) - best);
}

function gainFromSupply({ world }: Situation, hero: Fighter, found: Entity): number {
  if (world.has(found, Consumable)) return POTION_GAIN;
  const type = world.typeOf(found);
  const fires = (item: Entity) => world.has(item, Weapon) && world.get(item, Weapon.ammunition) === type;
  const launcher = [hero.kit.inHand, ...hero.kit.pack].find(fires);
  return launcher ? meritOf(hero.kit.armFrom(launcher)) : 0;
}

/** The first of the choices that score highest. */
function highest<T>(choices: readonly T[], score: (choice: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = -Infinity;
  for (const choice of choices) {
    const value = score(choice);
    if (value > bestScore) [best, bestScore] = [choice, value];
  }
  return best;
}
