import type { Random } from '../../random.js';
import { type Bounds, manhattanDistance, type Point } from '../geometry.js';
import { between, FloorPlan, requireWithin, type Size } from './floor-plan.js';

/** The options of `generateRooms`. */
export interface RoomOptions extends Size {
  /** The most rooms. By default, as many as find a place. */
  readonly rooms?: number;
  /** The shortest and the longest side of a room: 3 and 9 unless given. Sides are odd. */
  readonly minSide?: number;
  readonly maxSide?: number;
  /** The share of rooms that get a second corridor, which makes a loop: 0.25 unless given. */
  readonly loops?: number;
}

const CELLS_PER_ATTEMPT = 30;

/**
 * Generates rooms and corridors. Both keep to odd rows and columns, so that a wall is always left between them.
 */
export function generateRooms(random: Random, options: RoomOptions): FloorPlan {
  const plan = new FloorPlan(options);
  const { rooms: most = plan.size, minSide = 3, maxSide = Math.max(9, minSide), loops = 0.25 } = options;
  requireWithin('rooms', most, 1, 2 ** 31);
  requireWithin('minSide', minSide, 1, 2 ** 31);
  requireWithin('maxSide', maxSide, minSide, 2 ** 31);
  const span = (length: number) => {
    const longest = (Math.min(maxSide, length - 2) - 1) >> 1;
    const side = 2 * between(random, Math.min(minSide >> 1, longest), longest) + 1;
    return [2 * between(random, 0, (length - 2 - side) >> 1) + 1, side] as const;
  };
  for (let attempt = 0; attempt < plan.size / CELLS_PER_ATTEMPT && plan.rooms.length < most; attempt++) {
    const [[left, width], [top, height]] = [span(plan.width), span(plan.height)];
    addRoom(plan, { left, top, width, height });
  }
  joinRooms(plan, random, loops);
  for (const room of plan.rooms) addDoors(plan, room);
  return plan;
}

/** Makes the plan of a single room with a wall around it. */
export function emptyRoom(size: Size): FloorPlan {
  const plan = new FloorPlan(size);
  addRoom(plan, { left: 1, top: 1, width: plan.width - 2, height: plan.height - 2 });
  return plan;
}

/** Adds a room, unless no corridor would fit between that room and another. */
function addRoom(plan: FloorPlan, room: Bounds): void {
  const { left, top, width, height } = room;
  for (let y = top - 2; y < top + height + 2; y += 2) {
    for (let x = left - 2; x < left + width + 2; x += 2) if (plan.isOpen(x, y)) return;
  }
  for (let y = top; y < top + height; y++)
    plan.open.fill(1, plan.cellAt(left, y), plan.cellAt(left + width, y));
  plan.rooms.push(room);
}

/** The corridors of a shortest spanning tree (Prim), and some to a room's second nearest. */
function joinRooms(plan: FloorPlan, random: Random, loops: number): void {
  const hubs = plan.rooms.map(({ left, top, width, height }) => ({
    x: left + 2 * between(random, 0, width >> 1),
    y: top + 2 * between(random, 0, height >> 1),
  }));
  const waiting = hubs.slice(1).map((hub) => ({ hub, nearest: hubs[0]!, second: hubs[0]! }));
  const gapOf = ({ hub, nearest }: (typeof waiting)[number]) => manhattanDistance(hub, nearest);
  while (waiting.length > 0) {
    const next = waiting.reduce((best, room) => (gapOf(room) < gapOf(best) ? room : best));
    waiting.splice(waiting.indexOf(next), 1);
    digCorridor(plan, random, next.hub, next.nearest);
    if (random.draw(100) <= 100 * loops && next.second !== next.nearest) {
      digCorridor(plan, random, next.hub, next.second);
    }
    for (const room of waiting) {
      const gap = manhattanDistance(room.hub, next.hub);
      if (gap < gapOf(room)) [room.nearest, room.second] = [next.hub, room.nearest];
      else if (gap < manhattanDistance(room.hub, room.second)) room.second = next.hub;
    }
  }
}

function digCorridor(plan: FloorPlan, random: Random, from: Point, to: Point): void {
  const bend = random.draw(2) === 1 ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
  for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) plan.dig(x, bend.y);
  for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) plan.dig(bend.x, y);
}

function addDoors(plan: FloorPlan, { left, top, width, height }: Bounds): void {
  const add = (x: number, y: number) => plan.isOpen(x, y) && plan.doors.push({ x, y });
  for (let x = left; x < left + width; x += 2) for (const y of [top - 1, top + height]) add(x, y);
  for (let y = top; y < top + height; y += 2) for (const x of [left - 1, left + width]) add(x, y);
}
