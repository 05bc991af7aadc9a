import { type Entity, NO_ENTITY } from '../../../../engine/ecs/entity.js';
import type { System } from '../../../../engine/ecs/schedule.js';
import type { World } from '../../../../engine/ecs/world.js';
import { keyFor, openClearedLocks, unlockWith } from '../../../../systems/locks.js';
import { nameOf } from '../../../../systems/names.js';
import { enemies } from '../characters.js';
import { Progress, Room } from '../components/index.js';
import { currentRoom } from '../rooms.js';
import type { Turn } from '../turn.js';

/** With no enemy left the room is completed, and its doors open for good. */
export const locks: System<Turn> = {
  name: 'Locks',
  run(world, turn) {
    if (world.count(enemies) > 0) return;
    openClearedLocks(world);
    const room = currentRoom(world);
    if (world.get(room, Room.completed)) return;
    world.set(room, Room.completed, true);
    world.set(world.root, Progress.completedRooms, world.get(world.root, Progress.completedRooms) + 1);
    turn.emit({ type: 'roomCompleted', room: world.get(room, Room.id) });
  },
};

/** Opens a lock if the actor carries its key. */
export function tryKey(world: World, turn: Turn, locked: Entity): boolean {
  const key = keyFor(world, locked, turn.actor);
  if (key === NO_ENTITY) return false;
  turn.emit({ type: 'unlocked', who: turn.who(turn.actor), key: nameOf(world, key) });
  unlockWith(world, locked, turn.actor, key);
  return true;
}
