import { canAct, defineSystem } from 'undercroft';
import { Hammer, Player, Position, Smashable } from '../components.js';
import { entityState } from '../events.js';
import { KEY } from '../keys.js';
import type { Tick } from '../tick.js';

/** A swing covers the cells ahead of Mario, and destroys the nearest enemy on them. */
export const swing = defineSystem<Tick>('Swing', (world, tick) => {
  const { player } = tick;
  const hammer = tick.keys.includes(KEY.hammer) && world.values(world.get(player, Player.hammer), Hammer);
  if (!hammer || !canAct(world, player)) return;
  const { x, y } = world.positionOf(player);
  const facing = world.get(player, Player.facing);
  const columns = Array.from({ length: hammer.reach }, (_, index) => x + facing * (index + 1)).filter(
    (column) => world.grid.contains(column, y),
  );
  const victim = columns
    .flatMap((column) => world.entitiesAt(column, y))
    .find((entity) => world.has(entity, Smashable));
  for (const column of columns) world.spawnAt(world.prefab(hammer.trail), column, y);
  if (victim === undefined) return;
  tick.emit({ type: 'smashed', entity: entityState(world, victim) });
  tick.addScore(world.get(victim, Smashable.score));
  tick.destroy(victim, player);
});

/** Mario takes a hammer that he steps on, in place of any hammer that he held. */
export const pickUp = defineSystem<Tick>('PickUp', (world, tick) => {
  const { player } = tick;
  const { x, y } = world.positionOf(player);
  const hammer = world.entitiesAt(x, y).find((entity) => entity !== player && world.has(entity, Hammer));
  if (hammer === undefined) return;
  tick.emit({ type: 'pickedUp', entity: entityState(world, hammer) });
  world.despawn(world.get(player, Player.hammer));
  world.remove(hammer, Position);
  world.set(player, Player.hammer, hammer);
});
