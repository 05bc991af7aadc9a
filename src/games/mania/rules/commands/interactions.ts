import {
  countOf,
  defineQuery,
  type Entity,
  findCarried,
  itemsOf,
  manhattanDistance,
  NO_ENTITY,
  type World,
} from 'undercroft';
import { listOf, plural } from 'undercroft/kit';
import { gearOf } from '../belongings.js';
import { Ally, Breakable, Breaker, Bribable, MindControl, Position, StandIn } from '../components/index.js';
import { idOf } from '../entities.js';

/** What `interact` would do now, or why it cannot. */
export type Interaction =
  | { readonly kind: 'break' | 'control'; readonly tool: Entity }
  /** An item is listed once for each piece of it that is spent. */
  | { readonly kind: 'bribe'; readonly spent: readonly Entity[] }
  | { readonly kind: 'refuse'; readonly reason: string };

const approachable = defineQuery(Position).anyOf(Breakable, Bribable);

/** Whatever `interact` works on, oldest first. */
export function allInteractables(world: World): Entity[] {
  return world.all(approachable).filter((entity) => isInteractable(world, entity));
}

export function isInteractable(world: World, entity: Entity): boolean {
  return world.has(entity, Breakable) || (world.has(entity, Bribable) && !world.has(entity, Ally));
}

export function planInteraction(world: World, actor: Entity, target: Entity): Interaction {
  const id = idOf(world, target);
  const refuse = (reason: string): Interaction => ({ kind: 'refuse', reason });
  if (!isInteractable(world, target)) {
    return refuse(world.has(target, Ally) ? `${id} is an ally already` : `there is nothing to do with ${id}`);
  }
  const isBreakable = world.has(target, Breakable);
  const reach = world.get(target, isBreakable ? Breakable.reach : Bribable.reach);
  if (manhattanDistance(world.positionOf(actor), world.positionOf(target)) > reach) {
    return refuse(`${id} is out of range: come within ${plural(reach, 'step')}`);
  }
  if (isBreakable) {
    const tool = [...gearOf(world, actor), ...itemsOf(world, actor)].find((item) => world.has(item, Breaker));
    return tool ? { kind: 'break', tool } : refuse(`it takes a sword to destroy ${id}`);
  }
  const tool = findCarried(world, actor, MindControl);
  if (tool !== NO_ENTITY) return { kind: 'control', tool };
  const spent = payment(world, actor, target);
  const price = world.get(target, Bribable.price).map(({ item, count }) => `${count} ${item}`);
  return spent ? { kind: 'bribe', spent } : refuse(`${id} asks for ${listOf(price, 'and')}`);
}

/** The price is met in the order of the inventory. A stand-in counts, but is not spent. */
function payment(world: World, payer: Entity, target: Entity): Entity[] | undefined {
  const unused = new Map(itemsOf(world, payer).map((item) => [item, countOf(world, item)]));
  const spent: Entity[] = [];
  for (const { item: type, count } of world.get(target, Bribable.price)) {
    let owed = count;
    for (const [item, pieces] of unused) {
      const isAsked = world.typeOf(item) === type;
      if (!isAsked && world.values(item, StandIn)?.for !== type) continue;
      const paid = Math.min(owed, pieces);
      owed -= paid;
      unused.set(item, pieces - paid);
      for (let piece = 0; isAsked && piece < paid; piece++) spent.push(item);
    }
    if (owed > 0) return undefined;
  }
  return spent;
}
