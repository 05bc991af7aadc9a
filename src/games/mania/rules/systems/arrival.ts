import { defineSystem, type Entity, findAt, manhattanDistance, NO_ENTITY, type World } from 'undercroft';
import { receive } from '../belongings.js';
import { Bomb, Creature, Item, Position, Solid, TimePortal } from '../components/index.js';
import type { Tick } from '../tick.js';

/** Carries out what follows from a step. Only the actor picks things up or travels in time. */
export const arrival = defineSystem<Tick>('Arrival', (world, tick) => {
  const now = tick.number;
  for (const [mover, origin] of tick.origins) {
    if (!world.has(mover, Position) || !world.has(mover, Creature)) continue;
    const at = world.positionOf(mover);
    const distance = manhattanDistance(origin, at);
    if (distance === 0) continue;
    world.set(mover, Creature.arrivedAt, now);
    if (distance > 1) tick.emit({ type: 'teleported', who: tick.who(mover), to: at });
    tick.touch(mover, origin);
    if (mover !== tick.actor || !world.entitiesAt(at.x, at.y).includes(mover)) continue;
    pickUp(world, tick, mover);
    enterTimePortal(world, tick, findAt(world, at, TimePortal));
  }
});

/** The player or an older self takes the loose items on its cell. */
export function pickUp(world: World, tick: Tick, taker: Entity): void {
  const { x, y } = world.positionOf(taker);
  for (const entity of world.entitiesAt(x, y)) {
    const isLoose =
      world.has(entity, Item) && !world.has(entity, Solid) && !world.values(entity, Bomb)?.armed;
    if (isLoose) receive(world, tick, taker, entity, 'pickedUp');
  }
}

function enterTimePortal(world: World, tick: Tick, portal: Entity): void {
  if (portal === NO_ENTITY) return;
  if (tick.actor === tick.player) tick.journey = world.get(portal, TimePortal.ticks);
  else vanish(world, tick, tick.actor);
}

/** An older self leaves, as the player once did. */
export function vanish(world: World, tick: Tick, olderSelf: Entity): void {
  tick.emit({ type: 'vanished', who: tick.who(olderSelf) });
  world.despawn(olderSelf);
}
