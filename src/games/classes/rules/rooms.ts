import { definePrefab, defineQuery, type Entity, placed, type World } from 'undercroft';
import { arrivalPoint, type Dungeon, type RoomPlan } from '../level/dungeon.js';
import { enemiesInOrder, letterOn, livingHeroes } from './characters.js';
import { Player, Progress, Room } from './components/index.js';
import type { ClassesEvent } from './events.js';
import { spawnPlacement } from './newcomers.js';

const ROOM = definePrefab('room', [Room]);
const enteredRooms = defineQuery(Room);

export function currentRoom(world: World): Entity {
  return world.get(world.root, Progress.room);
}

/** The rooms by their numbers, in the order in which they were first entered. */
export function roomsEntered(world: World): Map<number, Entity> {
  return new Map(world.all(enteredRooms).map((room) => [world.get(room, Room.id), room]));
}

export function visitedRooms(world: World): number[] {
  return [...roomsEntered(world).keys()];
}

export function hasVisited(world: World, id: number): boolean {
  return visitedRooms(world).includes(id);
}

export function currentRoomId(world: World): number {
  return world.get(currentRoom(world), Room.id);
}

// A room's entities are spawned when the room is first entered, and parked off the grid when it is left. So no
// query and no action ever meets the entities of another room.

/** Leaves the room in play for a neighbouring room. */
export function travel(world: World, dungeon: Dungeon, destination: number): ClassesEvent {
  const staying = world.all(placed).filter((entity) => !world.has(entity, Player));
  const parked = staying.map((entity) => ({ entity, ...world.positionOf(entity) }));
  world.set(currentRoom(world), Room.parked, parked);
  return enterRoom(world, dungeon, destination, currentRoomId(world), world.all(livingHeroes));
}

/** The heroes arrive one by one, each as if colliding with the door that they come in by. */
export function enterRoom(
  world: World,
  dungeon: Dungeon,
  id: number,
  cameFrom: number,
  heroes: readonly Entity[],
): ClassesEvent {
  const plan = dungeon.rooms.get(id);
  if (!plan) throw new Error(`there is no room ${id}`);
  const door = arrivalPoint(plan, cameFrom);
  const known = world.all(enteredRooms).findLast((room) => world.get(room, Room.id) === id);
  world.replaceGrid({ width: plan.width, height: plan.height }, () => {
    world.set(world.root, Progress.room, known ? reopen(world, known) : open(world, dungeon, plan));
    for (const hero of heroes) {
      const place = world.grid.firstFree(door.x, door.y) ?? door;
      world.place(hero, place.x, place.y);
    }
  });
  return { type: 'roomEntered', room: id, firstVisit: !known, newEnemies: known ? [] : meetEnemies(world) };
}

function open(world: World, dungeon: Dungeon, plan: RoomPlan): Entity {
  const room = world.spawn(ROOM);
  world.set(room, Room.id, plan.id);
  for (const placement of plan.placements) spawnPlacement(world, placement, dungeon);
  return room;
}

function reopen(world: World, room: Entity): Entity {
  for (const { entity, x, y } of world.get(room, Room.parked)) {
    if (world.exists(entity)) world.place(entity, x, y);
  }
  world.set(room, Room.parked, []);
  return room;
}

/** Notes and gives the letters of the enemies here that the party has not met before. */
function meetEnemies(world: World): string[] {
  const met = world.get(world.root, Progress.metEnemies);
  const here = new Set(enemiesInOrder(world).map((enemy) => letterOn(world, enemy)));
  const unmet = [...here].filter((letter) => !met.includes(letter));
  world.set(world.root, Progress.metEnemies, [...met, ...unmet]);
  return unmet;
}
