import { type Effect, type Entity, ringDistance } from 'undercroft';
import { type Advice, toUse } from '../advice.js';
import { Battle } from '../fight/battle.js';
import { chanceToFell, costOfHarm } from '../fight/harm.js';
import type { Target } from '../fight/targets.js';
import type { Fighter, Supposition } from '../figures/fighter.js';
import { WEIGHTS } from '../weights.js';
import { isOnSelf, reaches } from './effect-index.js';
import { likelihoodOf } from './impact.js';

/** What the rest of a fight costs if it is fought as well as the bot knows how. */
type Pricing = (battle: Battle) => number;

/** The consumable with effects that makes the fight cheapest, if it saves more than it is worth keeping. */
export function bestBrew(battle: Battle, priceOf: Pricing): Advice | undefined {
  const { situation } = battle;
  let cost: number | undefined;
  let best: Advice | undefined;
  // After a boss there is no later fight to keep the consumable for.
  let bestGain = battle.targets.some(({ isBoss }) => isBoss) ? WEIGHTS.action : WEIGHTS.brew;
  for (const hero of situation.actors) {
    for (const item of hero.kit.brews) {
      cost ??= priceOf(battle);
      const gain = gainFrom(battle, hero, item, (after) => cost! - priceOf(after));
      if (gain <= bestGain) continue;
      bestGain = gain;
      best = toUse(situation, hero, item, 'boost');
    }
  }
  return best;
}

/** Pictures the room once the item has been used, and prices the fight again. */
function gainFrom(battle: Battle, user: Fighter, item: Entity, savingIn: Pricing): number {
  const { situation } = battle;
  const traits = user.traits!;
  const effects = traits.effectIndex
    .effectsOf(situation.world.typeOf(item), 'use')
    .filter((effect) => likelihoodOf(effect, traits) > 0);
  const supposed = new Map<Entity, Supposition>();
  let loss = 0;
  for (const fighter of [...situation.heroes, ...battle.foes]) {
    const landing = effects.filter((effect) => landsOn(effect, user, fighter, battle.foes));
    if (landing.length === 0) continue;
    const { damage, healing } = traits.impactOf(landing, { percentOf: (type) => fighter.percentOf(type) });
    const health = Math.min(fighter.kit.maxHealth, Math.round(fighter.health - damage + healing));
    supposed.set(fighter.entity, { health, statuses: statusesAfter(fighter, landing) });
    if (fighter.traits!.side !== 'party') continue;
    if (health <= 0 || chanceToFell(damage, fighter.health) > 0) return 0;
    const wasted = Math.max(0, fighter.health - damage + healing - fighter.kit.maxHealth);
    loss += costOfHarm(fighter, Math.max(0, fighter.health - health), 0) + WEIGHTS.wastedHealing * wasted;
  }
  if (supposed.size === 0) return 0;

  const after = new Battle(situation.supposing(supposed), battle.others, 1);
  for (const [index, hero] of situation.heroes.entries()) {
    const { lingering } = after.situation.heroes[index]!.traits!.condition;
    loss += costOfHarm(hero, Math.max(0, lingering) - Math.max(0, hero.traits!.condition.lingering), 0);
  }
  return savingIn(after) * shareInForce(after, user, effects) - loss;
}

function landsOn(effect: Effect, user: Fighter, fighter: Fighter, foes: readonly Fighter[]): boolean {
  if (fighter === user) return isOnSelf(effect);
  const distance = ringDistance(user.at, fighter.at);
  if (effect.to === 'nearest' && fighter !== nearestTo(user, foes)) return false;
  return reaches(effect, { side: user.traits!.sideToward(fighter.traits!), distance, isOther: false });
}

function nearestTo({ at }: Fighter, foes: readonly Fighter[]): Fighter | undefined {
  return foes.toSorted((a, b) => ringDistance(at, a.at) - ringDistance(at, b.at))[0];
}

function statusesAfter({ traits }: Fighter, effects: readonly Effect[]): Supposition['statuses'] {
  let { statuses } = traits!;
  for (const { verb, value } of effects) {
    if (verb !== 'apply' && verb !== 'cure') continue;
    statuses = statuses.filter(({ type }) => type !== value);
    const given = verb === 'apply' && traits!.effectIndex.statusOf(String(value));
    if (given) statuses = [...statuses, { type: String(value), turnsLeft: given.turns }];
  }
  return statuses;
}

/** The imagined fight has the statuses take hold surely and for good. This is the share of that which is true. */
function shareInForce(after: Battle, user: Fighter, effects: readonly Effect[]): number {
  const boss = after.targets.find(({ isBoss }) => isBoss);
  const work = boss?.work ?? after.targets.reduce((sum, target) => sum + target.work, 0);
  let share = 1;
  for (const { verb, value, chance } of effects) {
    const status = verb === 'apply' && user.traits!.effectIndex.statusOf(String(value));
    if (!status) continue;
    const actions = after.actionsLeft + status.turns * after.roundLength;
    share = Math.min(share, chance * Math.min(1, actions / work));
  }
  return share;
}

/** The boss, if a hero can fell it before a boost wears off, and how many actions there are to spare. */
export function raceToBoss(battle: Battle): { boss: Target; spare: number } | undefined {
  const { targets, actionsLeft, roundLength } = battle;
  const boss = targets.find(({ isBoss }) => isBoss);
  let spare = -Infinity;
  for (const { hero, actions, hits } of boss?.means ?? []) {
    // For a smaller boost it does not pay to leave the guards standing.
    if (hits > 2) continue;
    const { statuses, effectIndex } = hero.traits!;
    for (const { type, turnsLeft } of statuses) {
      const { strength = 0, vitality = 0 } = effectIndex.statusOf(type)?.adds ?? {};
      if (strength + vitality <= 0) continue;
      spare = Math.max(spare, actionsLeft + (turnsLeft - 1) * roundLength - actions);
    }
  }
  return boss && spare >= 0 && spare <= WEIGHTS.leisure ? { boss, spare } : undefined;
}
