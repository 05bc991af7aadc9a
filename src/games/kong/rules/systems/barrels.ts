import { canAct, defineQuery, defineSystem, type Entity, NO_ENTITY, type World } from 'undercroft';
import { Blast, Hazard, Position, Rolling, Walker } from '../components.js';
import { entityState } from '../events.js';
import { land, walk } from '../terrain.js';
import type { Tick } from '../tick.js';

const rolling = defineQuery(Rolling, Walker, Position);
const blasting = defineQuery(Blast, Hazard);

/** A barrel on the ground bursts after a long fall or before a wall, or else takes the floor's slope. */
export const barrels = defineSystem<Tick>('Barrels', (world, tick) => {
  const { terrain } = tick;
  for (const barrel of world.each(rolling)) {
    const place = world.positionOf(barrel);
    if (terrain.isOnGround(place)) {
      if (!canAct(world, barrel)) continue;
      const heading = world.get(barrel, Walker.heading);
      const fellFar = land(world, terrain, barrel) >= world.get(barrel, Rolling.burstingFall);
      if (fellFar || terrain.isSolid(place.x + heading, place.y)) {
        burst(world, tick, barrel);
        continue;
      }
      world.set(barrel, Walker.heading, terrain.slopeUnder(place) || heading);
    }
    walk(world, terrain, barrel);
  }
});

function burst(world: World, tick: Tick, barrel: Entity): void {
  const entity = entityState(world, barrel);
  const remains = world.prefab(world.get(barrel, Rolling.burstsInto));
  tick.destroy(barrel, NO_ENTITY);
  world.spawnAt(remains, entity.position.x, entity.position.y);
  tick.emit({ type: 'burst', entity });
}

export const blasts = defineSystem<Tick>('Blasts', (world) => {
  for (const blast of world.all(blasting)) {
    const reach = world.get(blast, Hazard.reach) + 1;
    if (reach > world.get(blast, Blast.radius)) world.despawn(blast);
    else world.set(blast, Hazard.reach, reach);
  }
});
