import type { Entity } from '../../../../engine/ecs/entity.js';
import type { System } from '../../../../engine/ecs/schedule.js';
import type { World } from '../../../../engine/ecs/world.js';
import { canAct } from '../../../../systems/effects/statuses.js';
import { Player, Walker } from '../components.js';
import { KEY } from '../keys.js';
import type { Terrain } from '../terrain.js';
import type { Tick } from '../tick.js';

const HEADINGS: Readonly<Record<string, number>> = { [KEY.left]: -1, [KEY.right]: 1, [KEY.stay]: 0 };
const CLIMBS: Readonly<Record<string, number>> = { [KEY.up]: -1, [KEY.down]: 1 };

/** Turns the tick's keys, in order, into what Mario is doing. That lasts until a key changes it. */
export const controls: System<Tick> = {
  name: 'Controls',
  run(world, { keys, player, terrain }) {
    if (!canAct(world, player)) return;
    for (const key of keys) {
      if (key === KEY.hammer) continue;
      if (world.get(player, Player.onLadder)) world.set(player, Player.climb, CLIMBS[key] ?? 0);
      else if (key in HEADINGS) steer(world, player, HEADINGS[key]!);
      else leaveGround(world, terrain, player, key);
    }
  },
};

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
