import {
  defineSystem,
  type Entity,
  keyFor,
  NO_ENTITY,
  nameOf,
  openClearedLocks,
  prefabName,
  type System,
  unlockWith,
  type World,
} from 'undercroft';
import { onAction, transferAll } from 'undercroft/kit';
import { enemies, livingHeroes, rollNeeded } from '../characters.js';
import { Door, Lock, OUTSIDE, Progress, Room, Warded } from '../components/index.js';
import { Settings } from '../content/sections.js';
import { itemLines } from '../gear.js';
import { currentRoom, travel } from '../rooms.js';
import type { Turn } from '../turn.js';

/** One hero's step through a door takes the whole party along, and starts the player phase afresh. */
export const doors: System<Turn> = onAction('Doors', 'enter', (world, turn, { door }) => {
  if (world.has(door, Lock) && !tryKey(world, turn, door)) return;
  turn.emit({ type: 'moved', who: turn.who(turn.actor), to: world.positionOf(door) });

  const destination = world.get(door, Door.to);
  if (destination === OUTSIDE) return turn.end('fled');
  for (const hero of world.all(livingHeroes)) world.remove(hero, Warded);
  turn.emit(travel(world, turn.dungeon, destination));
  world.set(world.root, Progress.phaseActions, 0);
});

/** The hero takes everything from a container, if its lock gives way, and the container is gone. */
export const loot: System<Turn> = onAction('Loot', 'loot', (world, turn, { container }) => {
  if (world.has(container, Lock) && !tryLock(world, turn, container)) {
    const key = world.prefabs.get(world.get(container, Lock.key));
    turn.emit(key ? { type: 'lockHeld', key: prefabName(key) } : { type: 'lockHeld' });
    return;
  }
  turn.emit({ type: 'looted', who: turn.who(turn.actor), items: itemLines(world, container) });
  transferAll(world, container, turn.actor);
  world.despawn(container);
});

function tryLock(world: World, turn: Turn, container: Entity): boolean {
  if (world.get(container, Lock.opensBy) !== 'roll') return tryKey(world, turn, container);
  const needed = rollNeeded(world, turn.rules, turn.actor, container);
  turn.emit({ type: 'lockTried', needed, difficulty: world.get(container, Lock.difficulty) });
  return turn.roll(Settings.in(turn.rules).lockRoll) >= needed;
}

/** With no enemy left the room is completed, and its doors open for good. */
export const locks = defineSystem<Turn>('Locks', (world, turn) => {
  if (world.count(enemies) > 0) return;
  openClearedLocks(world);
  const room = currentRoom(world);
  if (world.get(room, Room.completed)) return;
  world.set(room, Room.completed, true);
  world.increase(world.root, Progress.completedRooms);
  turn.emit({ type: 'roomCompleted', room: world.get(room, Room.id) });
});

/** Opens a lock if the actor carries its key. */
function tryKey(world: World, turn: Turn, locked: Entity): boolean {
  const key = keyFor(world, locked, turn.actor);
  if (key === NO_ENTITY) return false;
  turn.emit({ type: 'unlocked', who: turn.who(turn.actor), key: nameOf(world, key) });
  unlockWith(world, locked, turn.actor, key);
  return true;
}
