import { canAct, defineSystem, type Entity, samePoint, type World } from 'undercroft';
import { Player, Walker } from '../components.js';
import { HEADINGS, KEY } from '../keys.js';
import { type Terrain, tryStep, walk } from '../terrain.js';
import type { Tick } from '../tick.js';

const CLIMBS: Readonly<Record<string, number>> = { [KEY.up]: -1, [KEY.down]: 1 };

/** Turns the tick's keys, in order, into what Mario is doing. That lasts until a key changes it. */
export const controls = defineSystem<Tick>('Controls', (world, { keys, player, terrain }) => {
  if (!canAct(world, player)) return;
  for (const key of keys) {
    if (key === KEY.hammer) continue;
    if (world.get(player, Player.onLadder)) world.set(player, Player.climb, CLIMBS[key] ?? 0);
    else if (key in HEADINGS) steer(world, player, HEADINGS[key]!);
    else leaveGround(world, terrain, player, key);
  }
});

function steer(world: World, player: Entity, heading: number): void {
  world.set(player, Walker.heading, heading);
  if (heading !== 0) world.set(player, Player.facing, heading);
}

function leaveGround(world: World, terrain: Terrain, player: Entity, key: string): void {
  const place = world.positionOf(player);
  if (!terrain.isOnGround(place)) return;
  if (key === KEY.up ? terrain.isLadder(place.x, place.y) : terrain.canClimbDown(place)) {
    world.set(player, Player.onLadder, true);
    world.set(player, Player.climb, CLIMBS[key]!);
    world.set(player, Player.rising, 0);
    world.set(player, Walker.heading, 0);
  } else if (key === KEY.up && !terrain.isSolid(place.x, place.y - 1)) {
    world.set(player, Player.rising, world.get(player, Player.jump));
  }
}

export const playerMove = defineSystem<Tick>('PlayerMove', (world, tick) => {
  const { player, terrain } = tick;
  const from = world.positionOf(player);
  // Mario keeps still while he cannot act, but not in mid-air.
  if (!canAct(world, player) && (world.get(player, Player.onLadder) || terrain.isOnGround(from))) return;
  if (!bumpAhead(world, tick, player)) return;
  if (world.get(player, Player.onLadder)) climb(world, terrain, player);
  else if (world.get(player, Player.rising) > 0) rise(world, terrain, player);
  else walk(world, terrain, player);
  if (!samePoint(from, world.positionOf(player))) tick.touch(player, from);
});

/** Mario bumps what he walks into, and what he jumps against. Gives false if that has moved or removed him. */
function bumpAhead(world: World, tick: Tick, player: Entity): boolean {
  if (!tick.hasSystemsOn('bumped') || world.get(player, Player.onLadder)) return true;
  const { x, y } = world.positionOf(player);
  const ahead = x + world.get(player, Walker.heading);
  if (!tick.bump(player, { x: ahead, y })) return false;
  if (world.get(player, Player.rising) === 0) return true;
  return tick.bump(player, { x: tick.terrain.isSolid(ahead, y) ? x : ahead, y: y - 1 });
}

function rise(world: World, terrain: Terrain, player: Entity): void {
  tryStep(world, terrain, player, world.get(player, Walker.heading), 0);
  tryStep(world, terrain, player, 0, -1);
  world.increase(player, Player.rising, -1);
}

function climb(world: World, terrain: Terrain, player: Entity): void {
  const from = world.positionOf(player);
  const way = world.get(player, Player.climb);
  const canGo = way < 0 ? terrain.canClimbUp(from) : terrain.canClimbDown(from);
  const to = { x: from.x, y: canGo ? from.y + way : from.y };
  world.place(player, to.x, to.y);

  const hasSlipped = !terrain.isOnGround(to) && !terrain.isClimbable(to.x, to.y);
  if (hasSlipped) world.set(player, Walker.fallen, 1);
  if (hasSlipped || terrain.isOnGround(to)) {
    world.set(player, Player.onLadder, false);
    world.set(player, Player.climb, 0);
  }
}
