import { EIGHT_WAYS, type Overview, offset, type PlaceState, type Point, ringDistance } from 'undercroft';
import { boxAround } from 'undercroft/kit';
import type { RoomPlan } from '../level/dungeon.js';
import { OUTSIDE } from '../rules/components/index.js';
import type { ClassesGame } from '../rules/game.js';
import { currentRoomId, visitedRooms } from '../rules/rooms.js';
import { nearestWalls } from './board.js';

/** How far from the party's room the small map reaches. */
const RANGE = 4;

const ORIGIN: Point = { x: 0, y: 0 };

/** A dungeon has no geography, so each room is put on the side of the door that first led to that room. */
function layOut(visited: readonly RoomPlan[]): Map<number, Point> {
  const places = new Map([[visited[0]!.id, ORIGIN]]);
  const taken = new Set(['0,0']);
  const isFree = ({ x, y }: Point) => !taken.has(`${x},${y}`);
  for (const room of visited) {
    const from = places.get(room.id) ?? ORIGIN;
    for (const [neighbour, door] of room.entrances) {
      if (neighbour === OUTSIDE || places.has(neighbour)) continue;
      const ways = [...nearestWalls(room, door), ...EIGHT_WAYS];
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

/** The rooms visited, and the rooms that their doors lead to. */
export function overviewOf({ world, level }: ClassesGame): Overview {
  const { rooms } = level.dungeon;
  const here = currentRoomId(world);
  const visited = visitedRooms(world);
  const layout = layOut(visited.map((id) => rooms.get(id)!));
  const centre = layout.get(here) ?? ORIGIN;
  const shown = [...layout].filter(([, at]) => ringDistance(at, centre) <= RANGE);
  const { left, top } = boxAround(shown.map(([, at]) => at));
  const exits = shown.map(([id]) => (visited.includes(id) ? rooms.get(id)!.entrances : undefined));

  const links: [number, number][] = [];
  for (const [second, [to]] of shown.entries()) {
    for (const [first, [from]] of shown.slice(0, second).entries()) {
      if (exits[first]?.has(to) || exits[second]?.has(from)) links.push([first, second]);
    }
  }
  const places = shown.map(([id, { x, y }]) => {
    const state: PlaceState = id === here ? 'here' : visited.includes(id) ? 'visited' : 'unvisited';
    return { at: { x: x - left, y: y - top }, label: String(id), state };
  });
  return { places, links };
}
