import type { Entity } from '../../../../engine/ecs/entity.js';
import type { System } from '../../../../engine/ecs/schedule.js';
import type { World } from '../../../../engine/ecs/world.js';
import { samePoint } from '../../../../engine/grid/geometry.js';
import { canAct } from '../../../../systems/effects/statuses.js';
import { Player, Walker } from '../components.js';
import type { Terrain } from '../terrain.js';
import type { Tick } from '../tick.js';
import { tryStep, walk } from '../walking.js';

export const playerMove: System<Tick> = {
  name: 'PlayerMove',
  run(world, tick) {
    const { player, terrain } = tick;
    const from = world.positionOf(player);
    // One who cannot act keeps still, but not in mid-air.
    if (!canAct(world, player) && (world.get(player, Player.onLadder) || terrain.isOnGround(from))) return;
    if (world.get(player, Player.onLadder)) climb(world, terrain, player);
    else if (world.get(player, Player.rising) > 0) rise(world, terrain, player);
    else walk(world, terrain, player);
    if (!samePoint(from, world.positionOf(player))) tick.touch(player);
  },
};

function rise(world: World, terrain: Terrain, player: Entity): void {
  tryStep(world, terrain, player, world.get(player, Walker.heading), 0);
  tryStep(world, terrain, player, 0, -1);
  world.set(player, Player.rising, world.get(player, Player.rising) - 1);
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
