import type { World } from '../../../engine/ecs/world.js';
import { EIGHT_WAYS, FOUR_WAYS, offset, type Point, ringDistance } from '../../../engine/grid/geometry.js';
import type { Overview, PlaceState } from '../../../game/scene/scene.js';
import { type Dungeon, FIRST_ROOM, type RoomPlan } from '../level/dungeon.js';
import { OUTSIDE } from '../rules/components/index.js';
import { currentRoomId, visitedRooms } from '../rules/rooms.js';

/** How far from the party's room the small map reaches. */
const RANGE = 4;

export function hasVisited(world: World, id: number): boolean {
  return visitedRooms(world).includes(id);
}

/** The four ways, from that of the wall nearest to a cell. In a corner, left or right comes first. */
export function nearestWalls({ width, height }: Pick<RoomPlan, 'width' | 'height'>, cell: Point): Point[] {
  const distance = ({ x, y }: Point) => {
    if (x !== 0) return x < 0 ? cell.x : width - 1 - cell.x;
    return 0.5 + (y < 0 ? cell.y : height - 1 - cell.y);
  };
  return FOUR_WAYS.toSorted((a, b) => distance(a) - distance(b));
}

/** A dungeon file gives no geography, so each room is put on the side of the door that first led to it. */
function layOut(visited: readonly number[], dungeon: Dungeon): Map<number, Point> {
  const places = new Map([[FIRST_ROOM, { x: 0, y: 0 }]]);
  const taken = new Set(['0,0']);
  const isFree = ({ x, y }: Point) => !taken.has(`${x},${y}`);
  for (const id of visited) {
    const plan = dungeon.rooms.get(id)!;
    const from = places.get(id) ?? { x: 0, y: 0 };
    for (const [neighbour, door] of plan.entrances) {
      if (neighbour === OUTSIDE || places.has(neighbour)) continue;
      const ways = [...nearestWalls(plan, door), ...EIGHT_WAYS];
      let place: Point | undefined;
      for (let far = 1; !place; far++) {
        place = ways.map(({ x, y }) => offset(from, { x: x * far, y: y * far })).find(isFree);
      }
      places.set(neighbour, place);
      taken.add(`${place.x},${place.y}`);
    }
  }
  return places;
}

/** The rooms visited, and those that their doors lead to. */
export function overviewOf(world: World, dungeon: Dungeon): Overview {
  const visited = visitedRooms(world);
  const here = currentRoomId(world);
  const layout = layOut(visited, dungeon);
  const centre = layout.get(here) ?? { x: 0, y: 0 };
  const shown = [...layout].filter(([, at]) => ringDistance(at, centre) <= RANGE);
  const corner = { x: Math.min(...shown.map(([, { x }]) => x)), y: Math.min(...shown.map(([, { y }]) => y)) };
  const stateOf = (id: number): PlaceState =>
    id === here ? 'here' : visited.includes(id) ? 'visited' : 'unvisited';
  const leadsTo = (from: number, to: number) =>
    visited.includes(from) && dungeon.rooms.get(from)!.entrances.has(to);

  const links: [number, number][] = [];
  for (const [second, [to]] of shown.entries()) {
    for (const [first, [from]] of shown.slice(0, second).entries()) {
      if (leadsTo(from, to) || leadsTo(to, from)) links.push([first, second]);
    }
  }
  const places = shown.map(([id, { x, y }]) => {
    return { at: { x: x - corner.x, y: y - corner.y }, label: String(id), state: stateOf(id) };
  });
  return { places, links };
}
