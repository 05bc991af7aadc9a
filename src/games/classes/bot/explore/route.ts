import { defineQuery, type Entity } from 'undercroft';
import { Door, OUTSIDE, Position } from '../../rules/components/index.js';
import { currentRoomId, roomsEntered } from '../../rules/rooms.js';
import type { Situation } from '../situation.js';
import type { Errand } from './errand.js';
import { canOpen, recollect } from './memory.js';

const doors = defineQuery(Door, Position);

/** The party, coming into a room from a neighbour, on a journey that starts with `firstLeg`. */
interface Arrival {
  readonly room: number;
  readonly cameFrom: number;
  readonly firstLeg: Errand;
}

/**
 * The door to take: toward the nearest room that is new, or that holds a chest whose key has been found.
 * With none left, the door toward the way out. Ties go to the lower room number.
 */
export function nextDoor(situation: Situation): Errand | undefined {
  const { world } = situation;
  const here = currentRoomId(world);
  const entered = roomsEntered(world);
  const leadsTo = (door: Entity) => world.get(door, Door.to);
  const exits = world.all(doors).toSorted((a, b) => leadsTo(a) - leadsTo(b));
  const isNew = (room: number) => room !== OUTSIDE && !entered.has(room);

  for (const door of exits) {
    const errand = isNew(leadsTo(door)) && errandThrough(situation, door);
    if (errand) return errand;
  }

  const queue: Arrival[] = exits.flatMap((door) => {
    const firstLeg = errandThrough(situation, door);
    return firstLeg ? { room: leadsTo(door), cameFrom: here, firstLeg } : [];
  });
  const prospectsIn = recollect(situation);
  const seen = new Set<string>();
  let retreat: Errand | undefined;
  for (const { room, cameFrom, firstLeg } of queue) {
    if (isNew(room)) return firstLeg;
    if (room === OUTSIDE) retreat ??= { ...firstLeg, purpose: 'leave' };
    if (room === OUTSIDE || seen.has(`${cameFrom} ${room}`)) continue;
    seen.add(`${cameFrom} ${room}`);
    const { exits, hasLoot } = prospectsIn(entered.get(room)!, cameFrom);
    if (hasLoot && room !== here) return firstLeg;
    for (const next of exits) queue.push({ room: next, cameFrom: room, firstLeg });
  }
  // With no way out in memory, any door is better than none: something there may yet be broken or moved.
  return retreat ?? (queue[0] && { ...queue[0].firstLeg, purpose: 'leave' });
}

/** One hero takes the whole party through, so the nearest goes. */
function errandThrough(situation: Situation, door: Entity): Errand | undefined {
  const { world, floor, actors } = situation;
  const goal = world.positionOf(door);
  let best: Errand | undefined;
  for (const hero of actors) {
    const way = canOpen(situation, hero.entity, door) && floor.way(hero.at, goal);
    if (way && (!best || way.cost < best.way.cost)) {
      best = { hero, way, goal, subject: door, verb: 'move', purpose: 'explore' };
    }
  }
  return best;
}

/** Whether something keeps the party from a door that it could open. */
export function isAnyDoorCutOff(situation: Situation): boolean {
  const { world, heroes } = situation;
  return world.all(doors).some((door) => {
    return heroes.some((hero) => canOpen(situation, hero.entity, door)) && !errandThrough(situation, door);
  });
}
