import type { Entity } from '../../engine/entity.js';
import { definePrefab } from '../../engine/prefab.js';
import { defineQuery } from '../../engine/query.js';
import type { World } from '../../engine/world.js';
import { enemiesInOrder, letterOn, livingHeroes } from './characters.js';
import { Parked, Player, Position, Progress, Room } from './components/index.js';
import type { ClassesEvent } from './events.js';
import type { Dungeon, RoomPlan } from './level/dungeon.js';
import { spawnPlacement } from './newcomers.js';

const ROOM = definePrefab('room', [Room]);
const enteredRooms = defineQuery(Room);
const furnishings = defineQuery(Position).without(Player);

export function currentRoom(world: World): Entity {
  return world.get(world.root, Progress.room);
}

export function currentRoomId(world: World): number {
  return world.get(currentRoom(world), Room.id);
}

/** Lays out a room's grid and spawns what the dungeon file puts in it. */
export function furnish(world: World, plan: RoomPlan, dungeon: Dungeon): Entity[] {
  world.resetGrid({ width: plan.width, height: plan.height });
  return plan.placements.map((placement) => spawnPlacement(world, placement, dungeon));
}

/**
 * Takes the party from room to room. A room's entities are spawned when it is first entered and parked
 * off the grid when it is left, so no query and no action ever meets another room's.
 */
export class Rooms {
  private readonly entered = new Map<number, Entity>();

  constructor(
    private readonly world: World,
    private readonly dungeon: Dungeon,
  ) {
    for (const room of world.all(enteredRooms)) this.entered.set(world.get(room, Room.id), room);
  }

  /** Takes everything off the grid, and returns the heroes who were on it. */
  leave(): readonly Entity[] {
    const { world } = this;
    const heroes = world.all(livingHeroes);
    const parked = world.all(furnishings);
    for (const entity of parked) world.add(entity, Parked, world.positionOf(entity));
    for (const entity of [...parked, ...heroes]) world.remove(entity, Position);
    world.set(currentRoom(world), Room.parked, parked);
    return heroes;
  }

  /** The heroes arrive one by one, each as if colliding with the door that leads back. */
  enter(id: number, cameFrom: number, heroes: readonly Entity[]): ClassesEvent {
    const { world } = this;
    const plan = this.dungeon.rooms.get(id);
    const door = plan?.entrances.get(cameFrom);
    if (!plan || !door) throw new Error(`there is no way from room ${cameFrom} into room ${id}`);
    const known = this.entered.get(id);
    world.set(world.root, Progress.room, known ? this.reopen(known, plan) : this.open(plan));
    for (const hero of heroes) {
      const place = world.grid.firstFree(door.x, door.y) ?? door;
      world.place(hero, place.x, place.y);
    }
    return { type: 'roomEntered', room: id, firstVisit: !known, newEnemies: known ? [] : this.meetEnemies() };
  }

  private open(plan: RoomPlan): Entity {
    const room = this.world.spawn(ROOM);
    this.world.set(room, Room.id, plan.id);
    this.entered.set(plan.id, room);
    furnish(this.world, plan, this.dungeon);
    return room;
  }

  private reopen(room: Entity, plan: RoomPlan): Entity {
    const { world } = this;
    world.resetGrid({ width: plan.width, height: plan.height });
    for (const entity of world.get(room, Room.parked)) {
      if (!world.exists(entity)) continue;
      world.place(entity, world.get(entity, Parked.x), world.get(entity, Parked.y));
      world.remove(entity, Parked);
    }
    world.set(room, Room.parked, []);
    return room;
  }

  /** The letters of the enemies here that the party has not met before. */
  private meetEnemies(): string[] {
    const { world } = this;
    const met = world.get(world.root, Progress.metEnemies);
    const here = new Set(enemiesInOrder(world).map((enemy) => letterOn(world, enemy)));
    const unmet = [...here].filter((letter) => !met.includes(letter));
    world.set(world.root, Progress.metEnemies, [...met, ...unmet]);
    return unmet;
  }
}
