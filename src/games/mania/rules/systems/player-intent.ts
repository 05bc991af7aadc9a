import {
  defineSystem,
  type Entity,
  findAt,
  findCarried,
  headFor,
  itemsOf,
  NO_ENTITY,
  offset,
  type Point,
  samePoint,
  unlockWith,
  type World,
} from 'undercroft';
import { NO_CELL } from 'undercroft/kit';
import { wear } from '../belongings.js';
import { STAND_STILL } from '../commands/action.js';
import { Boulder, Creature, Door, Key, Lock, MasterKey, Solid } from '../components/index.js';
import { Terrain } from '../terrain.js';
import type { Tick } from '../tick.js';

/** The actor clears its way if it can, by a push or a key, and then means to step. */
export const playerIntent = defineSystem<Tick>('Intent', (world, tick) => {
  const { actor, action } = tick;
  const from = world.positionOf(actor);
  tick.origins.set(actor, from);
  if (action.kind === 'command') action.command.run(world, tick, action.args);
  if (action.kind !== 'move' || samePoint(action.step, STAND_STILL)) return;
  const terrain = new Terrain(world);
  if (terrain.holds(actor, from, tick.number)) return;

  const ahead = offset(from, action.step);
  if (!tick.bump(actor, ahead)) return;
  const [obstacle, ...others] = world
    .entitiesAt(ahead.x, ahead.y)
    .filter((entity) => world.has(entity, Solid));
  if (obstacle && others.length === 0) {
    if (world.has(obstacle, Boulder)) push(world, obstacle, offset(ahead, action.step));
    else if (world.has(obstacle, Door)) unlock(world, tick, obstacle);
  }
  const cell = terrain.landing(from, action.step, world.get(actor, Creature.usesPortals));
  if (cell !== NO_CELL) headFor(world, actor, world.grid.pointOf(cell));
});

function push(world: World, boulder: Entity, to: Point): void {
  if (world.grid.isFree(to.x, to.y) && findAt(world, to, Creature) === NO_ENTITY) {
    world.place(boulder, to.x, to.y);
  }
}

/** The carried item that opens a door, or `NO_ENTITY`. A master key goes before the door's own key. */
export function openerOf(world: World, holder: Entity, door: Entity): Entity {
  const lock = world.values(door, Lock);
  if (lock?.opensBy !== 'key') return NO_ENTITY;
  const fits = (item: Entity) =>
    world.typeOf(item) === lock.key && (world.values(item, Key)?.code ?? '') === world.get(door, Door.code);
  return findCarried(world, holder, MasterKey) || (itemsOf(world, holder).find(fits) ?? NO_ENTITY);
}

function unlock(world: World, tick: Tick, door: Entity): void {
  const { actor } = tick;
  const key = openerOf(world, actor, door);
  if (key === NO_ENTITY) return;

  tick.emit({ type: 'unlocked', who: tick.who(actor), door: tick.who(door) });
  if (world.has(key, MasterKey)) wear(world, tick, actor, key);
  else unlockWith(world, door, actor, key);
  world.remove(door, Lock);
  world.remove(door, Solid);
}
