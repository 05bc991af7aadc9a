import { defineQuery, type Entity, Grid, keyFor, NO_ENTITY, type Point, type World } from 'undercroft';
import { defineDerived } from 'undercroft/kit';
import { arrivalPoint } from '../../level/dungeon.js';
import { Container, Door, Lock, Player, Position, Room, Solid } from '../../rules/components/index.js';
import { currentRoom } from '../../rules/rooms.js';
import type { Thing } from '../effects/terrain.js';
import type { Situation } from '../situation.js';
import { Floor } from './floor.js';

const furnishings = defineQuery(Position).without(Player);

/** What the party could do on coming back to a room. */
export interface Prospects {
  /** The rooms that it could go on to. */
  readonly exits: readonly number[];
  /** Whether the party has since found the key to a container there. */
  readonly hasLoot: boolean;
}

export function canOpen(
  { world, floor }: Pick<Situation, 'world' | 'floor'>,
  hero: Entity,
  thing: Entity,
): boolean {
  if (floor.snares.foils(thing)) return false;
  return !world.has(thing, Lock) || keyFor(world, thing, hero) !== NO_ENTITY;
}

/** A room's prospects by the way in. The world throws them away when the party next enters or leaves the room. */
const notes = defineDerived([Room], () => ({ party: '', byEntrance: new Map<number, Prospects>() }));

/** Gives a function that looks up prospects. They hold for as long as the same heroes carry the same things. */
export function recollect(situation: Situation): (room: Entity, cameFrom: number) => Prospects {
  const { world, rules, heroes } = situation;
  const party = heroes.map(({ entity, kit }) => `${entity}:${kit.pack}`).join();
  return (room, cameFrom) => {
    if (room === currentRoom(world) || rules.plugins.length > 0) {
      return workOutProspects(situation, room, cameFrom);
    }
    const kept = world.derived(room, notes);
    if (kept.party !== party) kept.byEntrance.clear();
    kept.party = party;
    const prospects = kept.byEntrance.get(cameFrom) ?? workOutProspects(situation, room, cameFrom);
    kept.byEntrance.set(cameFrom, prospects);
    return prospects;
  };
}

/**
 * Pictures the party's arrival in a room that it has left. A chest that will not open can cut a room in
 * two, so the way out depends on the way in.
 */
function workOutProspects(situation: Situation, room: Entity, cameFrom: number): Prospects {
  const { world } = situation;
  const { width, height, entrances } = situation.outlineOf(world.get(room, Room.id));
  const things = thingsIn(world, room);
  const grid = new Grid({ left: 0, top: 0, width, height });
  const solids = new Map<number, Entity>();
  const occupy = (entity: Entity, { x, y }: Point) => {
    if (grid.contains(x, y)) grid.block(grid.cellAt(x, y));
    solids.set(grid.cellAt(x, y), entity);
  };
  for (const thing of things) if (world.has(thing.entity, Solid)) occupy(thing.entity, thing);

  const doorway = arrivalPoint({ entrances }, cameFrom);
  const arrivals = situation.heroes.map(({ entity }) => {
    const place = grid.firstFree(doorway.x, doorway.y) ?? doorway;
    occupy(entity, place);
    return { hero: entity, place };
  });

  const solidAt = ({ x, y }: Point) => solids.get(grid.cellAt(x, y)) ?? NO_ENTITY;
  const floor = new Floor(world, grid, solidAt, [], situation.snaresAmong(things));
  const isWithinReach = (thing: Thing) =>
    arrivals.some(
      ({ hero, place }) =>
        canOpen({ world, floor }, hero, thing.entity) && floor.way(place, { x: thing.x, y: thing.y }),
    );
  const doors = things.filter((thing) => world.has(thing.entity, Door) && isWithinReach(thing));
  const isLockedChest = (entity: Entity) => world.has(entity, Container) && world.has(entity, Lock);
  return {
    exits: doors.map(({ entity }) => world.get(entity, Door.to)),
    hasLoot: things.some((thing) => isLockedChest(thing.entity) && isWithinReach(thing)),
  };
}

/** What is in a room as the party last saw it. */
function thingsIn(world: World, room: Entity): Thing[] {
  if (room === currentRoom(world)) {
    return world.all(furnishings).map((entity) => ({ entity, ...world.positionOf(entity) }));
  }
  return world.get(room, Room.parked).filter(({ entity }) => world.exists(entity));
}
