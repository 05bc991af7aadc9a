import type { Location, Point, Prefab } from 'undercroft';
import { type ItemAmount, inReadingOrder } from 'undercroft/kit';

export const FIRST_ROOM = 1;

/** An entity as the dungeon file gives it. x and y count from 0. */
export interface Placement extends Point {
  readonly prefab: Prefab;
  readonly at: Location;
  readonly enemyId?: number;
  readonly leadsTo?: number;
  readonly difficulty?: number;
  readonly items?: readonly ItemAmount[];
}

/** A room as the dungeon file gives it. */
export interface RoomPlan {
  readonly id: number;
  readonly width: number;
  readonly height: number;
  readonly at: Location;
  readonly placements: readonly Placement[];
  /** The first door to each neighbouring room, or to the outside. */
  readonly entrances: ReadonlyMap<number, Point>;
}

/** A dungeon file, once it has been read. */
export interface Dungeon {
  readonly rooms: ReadonlyMap<number, RoomPlan>;
  /** The largest party that fits into every room that can be reached. */
  readonly capacity: number;
}

/** Of several doors to one room, the first by row and then column is the way in. */
export function entrancesOf(placements: readonly Placement[]): Map<number, Point> {
  const entrances = new Map<number, Point>();
  for (const door of placements) {
    if (door.leadsTo === undefined) continue;
    const other = entrances.get(door.leadsTo);
    if (!other || inReadingOrder(door, other) < 0) entrances.set(door.leadsTo, door);
  }
  return entrances;
}

/** Where the party arrives: at the door back, or else at the room's first door, or else at the top left. */
export function arrivalPoint({ entrances }: Pick<RoomPlan, 'entrances'>, cameFrom: number): Point {
  return entrances.get(cameFrom) ?? [...entrances.values()].sort(inReadingOrder)[0] ?? { x: 0, y: 0 };
}
