import {
  canAct,
  defineQuery,
  defineSystem,
  type Entity,
  type Point,
  placed,
  runSpawners,
  type World,
} from 'undercroft';
import { formatCount } from 'undercroft/kit';
import { BOARD } from '../../level/level.js';
import { Position, Spawner, Thrower, Walker } from '../components.js';
import type { Tick } from '../tick.js';

const CROWDED = `Nothing more is spawned: the board is at its limit of ${formatCount(BOARD.size)} entities.`;

const throwers = defineQuery(Thrower, Spawner, Position);

/** A thrower sends its newcomer off to one side. Any other spawner puts the newcomer on its own cell. */
export const spawners = defineSystem<Tick>('Spawners', (world, tick) => {
  const due = world
    .all(throwers)
    .filter((thrower) => canAct(world, thrower) && world.get(thrower, Spawner.wait) <= 1);
  let isCrowded = false;
  const placeIfRoom = (_: World, spawner: Entity) => {
    // Nothing here needs a cell to itself, so spawn that spawns would otherwise multiply without end.
    isCrowded = world.count(placed) >= BOARD.size;
    return isCrowded ? undefined : birthPlace(world, spawner);
  };
  for (const { spawner, newcomer } of runSpawners(world, placeIfRoom)) {
    if (world.has(spawner, Thrower)) sendOff(world, spawner, newcomer);
    tick.announce(newcomer);
  }
  if (isCrowded) tick.emit({ type: 'message', key: 'crowded', text: CROWDED });
  for (const thrower of due) {
    const extra = world.random.draw(world.get(thrower, Thrower.spread) + 1) - 1;
    world.set(thrower, Spawner.wait, world.get(thrower, Spawner.every) + extra);
  }
});

function birthPlace(world: World, spawner: Entity): Point | undefined {
  const { x, y } = world.positionOf(spawner);
  if (!world.has(spawner, Thrower)) return world.grid.firstFree(x, y);
  const side = world.get(spawner, Thrower.side);
  const column = [x + side, x - side].find((candidate) => world.grid.isFree(candidate, y));
  return column === undefined ? undefined : { x: column, y };
}

function sendOff(world: World, thrower: Entity, thrown: Entity): void {
  const side = world.positionOf(thrown).x - world.positionOf(thrower).x;
  world.set(thrower, Thrower.side, -side);
  if (world.has(thrown, Walker)) world.set(thrown, Walker.heading, side);
}
