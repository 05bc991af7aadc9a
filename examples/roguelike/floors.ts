import {
  type Entity,
  enterMap,
  generateCaves,
  generateMaze,
  generateRooms,
  layOut,
  type Point,
  pick,
  ringDistance,
  type Step,
  setTerrain,
  spawnFrom,
  spawnOn,
  visibleFrom,
  type World,
} from 'undercroft';
import { Settings } from './components.js';

const LAYOUTS = { rooms: generateRooms, caves: generateCaves, maze: generateMaze };
/** Nothing starts nearer than this to where the hero arrives. */
const SAFE_DISTANCE = 6;

export function enterFloor(world: World, step: Step, hero: Entity | string, depth: number): void {
  enterMap(world, depth, [hero], () => buildFloor(world, step, depth));
}

/** Gives the cell where the hero arrives. */
function buildFloor(world: World, step: Step, depth: number): Point {
  const { floors } = Settings.in(step);
  const floor = floors[depth - 1];
  if (!floor) throw new Error(`settings.floors has no floor ${depth}`);
  const plan = LAYOUTS[floor.layout](world.random, floor);
  layOut(world, plan, { wall: floor.layout === 'caves' ? 'rock' : 'wall', floor: 'floor' });
  const cells = plan.rooms.length > 0 ? plan.rooms.flatMap((room) => plan.openCells(room)) : plan.openCells();
  for (let count = 0; count < floor.pools; count++) {
    const pool = visibleFrom(world, pick(world.random, cells), 1.5).filter(({ x, y }) => plan.isOpen(x, y));
    setTerrain(world, pool, 'water');
  }
  setTerrain(world, plan.doors, 'door');

  const start = pick(world.random, cells);
  const byDistance = cells.toSorted((a, b) => ringDistance(start, b) - ringDistance(start, a));
  const [end = start] = byDistance;
  const spots = byDistance.filter((cell) => cell === end || ringDistance(start, cell) >= SAFE_DISTANCE);
  if (depth > 1) spawnOn(world, world.prefab('stairs_up'), start.x, start.y);
  spawnOn(world, world.prefab(depth < floors.length ? 'stairs_down' : 'lich'), end.x, end.y);
  for (const [table, draws] of Object.entries(floor.draws)) {
    for (let count = 0; count < draws; count++) spawnFrom(world, step, table, pick(world.random, spots));
  }
  return start;
}
