import { Speed } from '../../components/behaviours.js';
import { EffectCooldowns } from '../../components/statuses.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { defineQuery } from '../../engine/ecs/query.js';
import type { World } from '../../engine/ecs/world.js';
import type { Effect } from './effect.js';

const resting = defineQuery(EffectCooldowns);

/** Names an effect among its bearer's cooldowns. `source` is the type of the item or status that has it, or `''`. */
export function cooldownKey(source: string, { trigger, name }: Effect): string {
  return `${source && `${source}.`}${trigger}.${name}`;
}

/** For how many more of its bearer's turns an effect rests. 0 means that it is ready. */
export function cooldownLeft(world: World, bearer: Entity, key: string): number {
  return cooldownsOf(world, bearer).find(({ effect }) => effect === key)?.turnsLeft ?? 0;
}

/** `isNew` tells that the bearer's turn is under way, and so does not count. */
export function startCooldown(world: World, bearer: Entity, effect: string, turns: number, isNew: boolean) {
  const list = [...cooldownsOf(world, bearer), { effect, turnsLeft: turns, isNew }];
  // The order is fixed, so that a search sees equal states as equal.
  world.add(bearer, EffectCooldowns, { list: list.sort((a, b) => (a.effect < b.effect ? -1 : 1)) });
}

/** Counts a turn of the bearer off each of its cooldowns. */
export function coolDown(world: World, bearer: Entity): void {
  if (!world.has(bearer, EffectCooldowns)) return;
  const list = cooldownsOf(world, bearer)
    .map((cooldown) => (cooldown.isNew ? cooldown : { ...cooldown, turnsLeft: cooldown.turnsLeft - 1 }))
    .filter(({ turnsLeft }) => turnsLeft > 0);
  if (list.length > 0) world.set(bearer, EffectCooldowns.list, list);
  else world.remove(bearer, EffectCooldowns);
}

/** Once the turns of `ended` are over, the cooldowns that began in those turns start to count. */
export function startCooling(world: World, ended: readonly Entity[]): void {
  if (world.count(resting) === 0) return;
  // Where entities with Speed take turns one by one, a turn of the other entities spans a whole round.
  const isMidRound = ended.every((entity) => world.has(entity, Speed));
  for (const bearer of world.all(resting)) {
    const list = cooldownsOf(world, bearer);
    if (!list.some(({ isNew }) => isNew)) continue;
    if (isMidRound && ended.length > 0 && !world.has(bearer, Speed)) continue;
    const counting = list.map((cooldown) => ({ ...cooldown, isNew: false }));
    world.set(bearer, EffectCooldowns.list, counting);
  }
}

function cooldownsOf(world: World, bearer: Entity) {
  return world.has(bearer, EffectCooldowns) ? world.get(bearer, EffectCooldowns.list) : [];
}
