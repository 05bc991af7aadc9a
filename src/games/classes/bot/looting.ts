import { type Entity, NO_ENTITY } from '../../../engine/entity.js';
import type { Point } from '../../../engine/geometry.js';
import { partOf } from '../../../engine/prefab.js';
import { defineQuery } from '../../../engine/query.js';
import type { Rules } from '../../../session/rules.js';
import { itemsOf } from '../../../systems/inventory.js';
import { keyFor } from '../../../systems/locks.js';
import { figureFor } from '../characters.js';
import { Container, Lock, Position, Spawner } from '../components/index.js';
import { sectionsOf } from '../sections.js';
import type { Errand } from './errand.js';
import type { Fighter } from './fighter.js';
import { gainFrom } from './outfit.js';
import type { Scene } from './scene.js';

const containers = defineQuery(Container, Position);
export const spawners = defineQuery(Spawner, Position);

/** A lock that gives way less often than this is left alone. */
const SLIMMEST_CHANCE = 0.005;

/**
 * The nearest container that is worth opening. Heroes cannot hand things over, so the strongest opens
 * all that it can: any hero may take all of the party's actions, and one well-armed hero beats three.
 */
export function nextLoot(scene: Scene): Errand | undefined {
  const { world, floor } = scene;
  const found = world.all(containers);
  if (found.length === 0) return undefined;
  const ranked = scene.rankedHeroes();
  let best: (Errand & { rank: number }) | undefined;
  for (const container of found) {
    const goal = world.positionOf(container);
    for (const [rank, hero] of takersOf(scene, ranked, container, goal).entries()) {
      const way = floor.way(hero.at, goal);
      if (!way) continue;
      if (!best || (rank - best.rank || way.cost - best.way.cost) < 0)
        best = { hero, way, goal, subject: container, verb: 'loot', purpose: 'loot', rank };
      break;
    }
  }
  return best;
}

/** The heroes who would open a container, the best placed first. */
function takersOf(scene: Scene, ranked: readonly Fighter[], container: Entity, place: Point): Fighter[] {
  const { world, floor, rules } = scene;
  if (isSpawned(scene, container)) return [];
  const able = ranked.filter((hero) => {
    const chance = chanceToOpen(scene, hero, container);
    return chance >= SLIMMEST_CHANCE && floor.harmAt(place) / chance < hero.health;
  });
  if (world.typeOf(container) !== sectionsOf(rules).settings.remains) return able;

  // What the fallen leave is no secret: it is in the tables, or was in the party's own packs.
  const items = itemsOf(world, container);
  if (items.some((item) => keysOf(rules).has(world.typeOf(item)))) return able;
  // Where enemies never run out, neither do their supplies.
  const wantsSupplies = world.count(spawners) === 0;
  const gains = able.map((hero) => ({
    hero,
    gain: gainFrom(scene, hero, items, wantsSupplies) * hero.kit.power,
  }));
  const keen = gains.filter(({ gain }) => gain > 0);
  return keen.sort((a, b) => b.gain - a.gain).map(({ hero }) => hero);
}

/** Such containers never run out, so the party would never leave. */
function isSpawned({ world }: Scene, container: Entity): boolean {
  return world
    .all(spawners)
    .some((spawner) => world.get(spawner, Spawner.entity) === world.typeOf(container));
}

function chanceToOpen({ world, rules }: Scene, hero: Fighter, container: Entity): number {
  if (!world.has(container, Lock)) return 1;
  if (world.get(container, Lock.opensBy) !== 'roll')
    return keyFor(world, container, hero.entity) === NO_ENTITY ? 0 : 1;
  const { lockRoll, lockBonus } = sectionsOf(rules).settings;
  const needed = world.get(container, Lock.difficulty) - figureFor(world, hero.entity, lockBonus);
  return hero.kit.rollOf(lockRoll).chanceToReach(needed);
}

const keyTypes = new WeakMap<Rules, ReadonlySet<string>>();

/** The types of item that open some lock. */
function keysOf(rules: Rules): ReadonlySet<string> {
  let keys = keyTypes.get(rules);
  if (!keys) {
    keys = new Set([...rules.prefabs.values()].flatMap((prefab) => partOf(prefab, Lock)?.key || []));
    keyTypes.set(rules, keys);
  }
  return keys;
}
