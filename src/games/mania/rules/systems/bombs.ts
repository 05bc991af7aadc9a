import { cellsIn, defineQuery, defineSystem, type Entity, entitiesOn, type World } from 'undercroft';
import { squareAround } from 'undercroft/kit';
import { Bomb, Logic, Position } from '../components/index.js';
import type { Tick } from '../tick.js';

const bombs = defineQuery(Bomb, Logic, Position);

/** The bombs that were armed in an earlier tick all go off together, and spare only the player. */
export const explosions = defineSystem<Tick>('Explosions', (world, tick) => {
  const due = world.all(bombs).filter((bomb) => world.get(bomb, Bomb.armed));
  const victims = new Set(due.flatMap((bomb) => withinBlast(world, bomb)));
  for (const bomb of due) tick.emit({ type: 'exploded', who: tick.who(bomb), at: world.positionOf(bomb) });
  victims.delete(tick.player);
  for (const victim of victims) tick.destroy(victim);
});

export const arming = defineSystem<Tick>('Arming', (world, tick) => {
  for (const bomb of world.all(bombs)) {
    const { rule, on } = world.values(bomb, Logic)!;
    if (!on || rule === 'not') continue;
    world.set(bomb, Bomb.armed, true);
    tick.emit({ type: 'armed', who: tick.who(bomb) });
  }
});

function withinBlast(world: World, bomb: Entity): Entity[] {
  return entitiesOn(world, cellsIn(squareAround(world.positionOf(bomb), world.get(bomb, Bomb.radius))));
}
