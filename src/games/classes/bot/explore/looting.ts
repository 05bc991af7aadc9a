import {
  defineQuery,
  type Entity,
  findItem,
  itemsOf,
  keyFor,
  NO_ENTITY,
  partOf,
  type Rules,
} from 'undercroft';
import { memoised } from 'undercroft/kit';
import { rollNeeded } from '../../rules/characters.js';
import { Container, Lock, Position, Spawner } from '../../rules/components/index.js';
import { Settings } from '../../rules/content/sections.js';
import { tollOfTouching } from '../effects/terrain.js';
import { chanceToFell } from '../fight/harm.js';
import type { Fighter } from '../figures/fighter.js';
import type { Situation } from '../situation.js';
import type { Errand } from './errand.js';
import { gainFrom } from './outfit.js';

const containers = defineQuery(Container, Position);

/** A lock that gives way less often than this is left alone. */
const SLIMMEST_CHANCE = 0.005;

/**
 * The nearest container that is worth opening. Heroes cannot hand things over, so the strongest opens
 * all that it can: any hero may take all of the party's actions, and one well-armed hero beats three.
 */
export function nextLoot(situation: Situation): Errand | undefined {
  const { world, floor } = situation;
  const found = world.all(containers);
  if (found.length === 0) return undefined;
  const ranked = situation.rankedHeroes();

  let best: Errand | undefined;
  let bestRank = Infinity;
  for (const container of found) {
    if (isSpawned(situation, container) || floor.snares.foils(container)) continue;
    const takers = takersOf(situation, ranked, container);
    for (let rank = 0; rank < takers.length && rank <= bestRank; rank++) {
      const hero = takers[rank]!;
      const goal = world.positionOf(container);
      const way = floor.way(hero.at, goal);
      if (!way) continue;
      if (!best || rank < bestRank || way.cost < best.way.cost) {
        best = { hero, way, goal, subject: container, verb: 'loot', purpose: 'loot' };
        bestRank = rank;
      }
      break;
    }
  }
  return best;
}

/** The heroes who would open a container, the best placed first. */
function takersOf(situation: Situation, ranked: readonly Fighter[], container: Entity): Fighter[] {
  const { world, floor, rules } = situation;
  const isRemains = world.typeOf(container) === Settings.in(rules).remains;
  const traits = situation.traitsOf(container);
  const hazard = floor.hazards.length > 0 ? floor.harmAt(world.positionOf(container)) : 0;
  const toll = traits ? tollOfTouching(traits) : 0;
  const harm = hazard + toll;
  const takers: Fighter[] = [];
  for (const hero of ranked) {
    if (isRemains && appraise(situation, hero, container) === 0) continue;
    const chance = chanceToOpen(situation, hero, container);
    const isSafe = chanceToFell(toll, hero.health) === 0;
    if (isSafe && chance >= SLIMMEST_CHANCE && harm / chance < hero.health) takers.push(hero);
  }
  if (isRemains && takers.length > 1) {
    takers.sort((a, b) => appraise(situation, b, container) - appraise(situation, a, container));
  }
  return takers;
}

/** What the fallen leave is no secret: it is in the tables, or was in the party's own packs. */
function appraise(situation: Situation, hero: Fighter, remains: Entity): number {
  const { world, rules } = situation;
  // Where enemies never run out, neither do their supplies.
  const wantsSupplies = situation.spawners.length === 0;
  const known = wantsSupplies ? hero.kit.appraisals.get(remains) : undefined;
  if (known !== undefined) return known;
  const items = itemsOf(world, remains);
  const keys = items.filter((item) => keysOf(rules).has(world.typeOf(item)));
  const hasKey = keys.some((key) => wantsSupplies || !isCarried(situation, world.typeOf(key)));
  const worth = hero.kit.power * ((hasKey ? 1 : 0) + gainFrom(situation, hero, items, wantsSupplies));
  if (wantsSupplies) hero.kit.appraisals.set(remains, worth);
  return worth;
}

function isCarried({ world, heroes }: Situation, type: string): boolean {
  return heroes.some((hero) => findItem(world, hero.entity, type) !== NO_ENTITY);
}

/** Whether a container's type keeps being spawned. The party would never leave if it looted such containers. */
function isSpawned(situation: Situation, container: Entity): boolean {
  const { world, effectIndex, spawners } = situation;
  if (!effectIndex && spawners.length === 0) return false;
  const type = world.typeOf(container);
  if (spawners.some((spawner) => world.values(spawner, Spawner)?.entity === type)) return true;
  const effects = situation.influences.flatMap(({ traits }) => traits.on('turn'));
  effects.push(...(effectIndex?.effectsOf(type, 'touch') ?? []));
  return effects.some(({ verb, value }) => verb === 'spawn' && value === type);
}

function chanceToOpen({ world, rules }: Situation, hero: Fighter, container: Entity): number {
  if (!world.has(container, Lock)) return 1;
  if (world.get(container, Lock.opensBy) !== 'roll') {
    return keyFor(world, container, hero.entity) === NO_ENTITY ? 0 : 1;
  }
  const needed = rollNeeded(world, rules, hero.entity, container);
  return hero.kit.rollOf(Settings.in(rules).lockRoll).chanceToReach(needed);
}

/** The types of item that open some lock. */
const keysOf = memoised(({ prefabs }: Rules) => {
  return new Set([...prefabs.values()].flatMap((prefab) => partOf(prefab, Lock)?.key || []));
});
