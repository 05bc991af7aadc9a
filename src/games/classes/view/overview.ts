import { EIGHT_WAYS, type Overview, offset, type PlaceState, type Point, ringDistance } from 'undercroft';
import { boxAround } from 'undercroft/kit';

/** How far from the party's place the small map reaches. */
const RANGE = 4;

/** Numbered places and the ways between them, as far as the party knows them. */
export interface Network {
  readonly here: number;
  /** In the order in which they were first entered. */
  readonly visited: readonly number[];
  /** Where a visited place leads, each with the sides on which to put it, the best first. */
  exitsOf(place: number): ReadonlyMap<number, readonly Point[]>;
}

const ORIGIN: Point = { x: 0, y: 0 };

/** There is no geography, so each place is put beside the one that first led to it. */
function layOut({ visited, exitsOf }: Network): Map<number, Point> {
  const places = new Map([[visited[0]!, ORIGIN]]);
  const taken = new Set(['0,0']);
  const isFree = ({ x, y }: Point) => !taken.has(`${x},${y}`);
  for (const id of visited) {
    const from = places.get(id) ?? ORIGIN;
    for (const [neighbour, sides] of exitsOf(id)) {
      if (places.has(neighbour)) continue;
      const ways = [...sides, ...EIGHT_WAYS];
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

/** The places visited, and those that they lead to. */
export function overviewOf(network: Network): Overview {
  const { here, visited } = network;
  const layout = layOut(network);
  const centre = layout.get(here) ?? ORIGIN;
  const shown = [...layout].filter(([, at]) => ringDistance(at, centre) <= RANGE);
  const { left, top } = boxAround(shown.map(([, at]) => at));
  const exits = shown.map(([id]) => (visited.includes(id) ? network.exitsOf(id) : undefined));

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
