import { type Entity, ringDistance } from 'undercroft';
import { party } from '../../rules/characters.js';
import { Boss, Chaser, Motion, Regeneration, Spawner } from '../../rules/components/index.js';
import { fuseOf, leechingOf, meddlingOf, recoilOf, upkeepOf } from '../effects/foes.js';
import type { Fighter } from '../figures/fighter.js';
import type { Arm } from '../figures/kit.js';
import type { Situation } from '../situation.js';
import { WEIGHTS } from '../weights.js';
import type { Danger } from './danger.js';
import { chanceToFell, costOfHarm } from './harm.js';

/** A weapon that can fell a target, and how many hits it should take. */
export interface Means {
  readonly hero: Fighter;
  readonly arm: Arm;
  readonly hits: number;
  readonly shots: number;
  /** 1 if the weapon has to be equipped first. */
  readonly change: number;
  /** All the actions: the change of weapon, a walk that meets no obstacle, and the hits. */
  readonly actions: number;
  /** The health that the next blow costs the hero, as by thorns. Negative if it steals life. */
  readonly recoil: number;
}

/** Something to be felled. */
export interface Target {
  readonly foe: Fighter;
  readonly isBoss: boolean;
  readonly means: readonly Means[];
  /** The fewest actions that should fell the target. */
  readonly work: number;
  /** What the target costs the party each round. */
  readonly threat: number;
  /** The part of `threat` that is not about to strike: the target may walk up, or spawn. */
  readonly lurking: number;
  /** Whether the target's fall may harm heroes. */
  readonly bursts: boolean;
  /** Whether effects may make a slower means better than the quickest. */
  readonly isTricky: boolean;
  /** What recoil will cost, however and whenever the target is felled. */
  readonly leastRecoil: number;
}

/** A target that heals faster than it is hurt can still fall to luck, at about this share of the pace. */
const LUCKY_PACE = 0.02;

export function targetOf(
  situation: Situation,
  danger: Danger,
  foe: Fighter,
  foes: readonly Fighter[],
): Target {
  const { world } = situation;
  const means = meansAgainst(situation, foe);
  let work = Infinity;
  for (const { actions } of means) work = Math.min(work, actions);

  const blow = danger.from(foe, false);
  const striking = foe.isStunned ? 0 : blow;
  const approaching =
    blow > 0 ? blow - striking : eagernessOf(situation, foe.entity) * danger.from(foe, true);
  const spawning = world.has(foe.entity, Spawner) ? WEIGHTS.spawn / world.get(foe.entity, Spawner.every) : 0;
  const isBoss = world.has(foe.entity, Boss);
  const bursts = !isBoss && (foe.traits?.on('death').some(({ to }) => to !== 'self') ?? false);
  const fuse = bursts && world.has(foe.entity, Chaser) ? fuseOf(situation, foe) : 0;
  const lurking = approaching + spawning + fuse + meddlingOf(situation, foe, foes);
  const hasQuirks = foe.traits !== undefined && means.some(({ arm, recoil }) => arm.rider || recoil !== 0);
  const leastRecoil = hasQuirks ? Math.min(...means.map(costOfRecoil)) : 0;
  const isTricky = bursts || hasQuirks;
  return { foe, isBoss, means, work, threat: striking + lurking, lurking, bursts, isTricky, leastRecoil };
}

export function costOfRecoil({ hero, recoil, hits }: Means): number {
  if (recoil === 0) return 0;
  const lost = Math.max(recoil * hits, hero.health - hero.kit.maxHealth);
  return costOfHarm(hero, lost, chanceToFell(recoil, hero.health));
}

function eagernessOf({ world }: Situation, enemy: Entity): number {
  if (world.has(enemy, Chaser)) return 1;
  return world.has(enemy, Motion) ? WEIGHTS.wandering : 0;
}

/** Each hero's quickest weapon of each pattern, and each that has effects. */
export function meansAgainst(situation: Situation, foe: Fighter): Means[] {
  const { world, actors } = situation;
  const regeneration = world.has(foe.entity, Regeneration) ? world.get(foe.entity, Regeneration.amount) : 0;
  const upkeep = upkeepOf(situation, foe);
  const roundLength = world.count(party);
  const means: Means[] = [];
  for (const hero of actors) {
    const firstOfHero = means.length;
    for (const arm of hero.kit.arms) {
      const shots = hero.kit.shotsOf(arm);
      const blows = hitsToFell(foe, arm, regeneration, upkeep, roundLength);
      // Running dry means another change of weapon.
      const hits = shots < blows ? blows + 1 : blows;
      if (hits === Infinity) continue;
      const change = arm.item === hero.kit.inHand ? 0 : 1;
      const walk = arm.isRanged ? 0 : Math.max(0, ringDistance(hero.at, foe.at) - 1);
      const actions = change + walk + hits;
      let slot = firstOfHero;
      while (slot < means.length && !isAlike(means[slot]!.arm, arm)) slot++;
      if (slot === means.length || actions < means[slot]!.actions) {
        means[slot] = { hero, arm, hits, shots, change, actions, recoil: recoilOf(hero, arm, foe) };
      }
    }
  }
  return means;
}

function isAlike(one: Arm, other: Arm): boolean {
  return one.pattern === other.pattern && !one.rider && !other.rider;
}

function hitsToFell(
  foe: Fighter,
  arm: Arm,
  regeneration: number,
  upkeep: number,
  roundLength: number,
): number {
  const healing = regeneration + upkeep;
  const odds = foe.oddsFrom(arm);
  const hits = odds.hitsToFell(foe.health);
  const leeching = foe.traits ? leechingOf(foe, arm) : 0;
  if (hits === Infinity || (healing === 0 && leeching === 0)) return hits;
  const bestRound = odds.most * roundLength;
  if (bestRound <= healing && bestRound < foe.health) return Infinity;
  const paceWith = (gain: number) => Math.max(1 - gain / (odds.mean * roundLength), LUCKY_PACE);
  if (upkeep === 0 && leeching === 0) return hits / paceWith(regeneration);
  // Effects come into play only if the foe lives through the first round.
  const atOnce = Math.min(hits, roundLength);
  return atOnce / paceWith(regeneration) + (hits - atOnce) / paceWith(healing + leeching);
}

/** The most threat for the least work first, which is the order that costs least. */
export function byUrgency(a: Target, b: Target): number {
  return b.threat / b.work - a.threat / a.work || a.work - b.work;
}

/** What felling all but one of the targets will cost, in their order. A boss's fall ends the count. */
export function costOfRest(targets: readonly Target[], except: Target, roundLength: number): number {
  if (except.isBoss) return 0;
  let threat = 0;
  for (const target of targets) if (target !== except) threat += target.threat;
  let cost = 0;
  for (const target of targets) {
    if (target === except) continue;
    cost += target.work * (threat / roundLength + WEIGHTS.action);
    if (target.isBoss) break;
    threat -= target.threat;
  }
  return cost;
}
