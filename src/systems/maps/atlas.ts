import { Position } from '../../components/index.js';
import { Atlas, Explored, Ground, type ParkedMap } from '../../components/maps.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { defaultsOf } from '../../engine/ecs/field.js';
import type { World } from '../../engine/ecs/world.js';
import type { Point } from '../../engine/grid/geometry.js';
import { placed } from '../../engine/grid/spatial.js';
import { spawnOn } from '../spawning/spawn.js';
import { BARE_FLOOR, BARE_WALL, TerrainMap, withChars } from './terrain.js';

/** The number of the map in play: 1 until another is entered. Tables take it for the depth. */
export function mapNumber(world: World): number {
  return world.has(world.root, Atlas) ? world.get(world.root, Atlas.current) : 1;
}

/**
 * Takes the travellers to another map, and keeps the map that they leave as it is. On the first visit, `build`
 * makes the map and gives the cell where they arrive. On later visits they arrive where they left. A traveller
 * that is given as the name of a type is spawned.
 */
export function enterMap(
  world: World,
  number: number,
  travellers: readonly (Entity | string)[],
  build: () => Point,
): void {
  if (!Number.isInteger(number)) throw new Error(`a map has a whole number, not ${number}`);
  const departing = travellers.filter((traveller) => typeof traveller !== 'string');
  const left = world.grid.size > 0 ? [park(world, departing)] : [];
  const maps = [...(world.values(world.root, Atlas)?.parked ?? []), ...left];
  const known = maps.find((map) => map.number === number);
  world.add(world.root, Atlas, { current: number, parked: maps.filter((map) => map !== known) });
  world.replaceGrid(known?.bounds ?? {});
  const arrival = known ? reopen(world, known) : build();
  if (!arrival) throw new Error('the function that builds a map must give the cell where travellers arrive');
  for (const traveller of travellers) {
    const { x, y } = world.grid.firstFree(arrival.x, arrival.y) ?? arrival;
    if (typeof traveller === 'string') spawnOn(world, world.prefab(traveller), x, y);
    else world.place(traveller, x, y);
  }
}

function park(world: World, travellers: readonly Entity[]): ParkedMap {
  const { left, top, width, height, size, wallCells } = world.grid;
  const staying = world.all(placed).filter((entity) => !travellers.includes(entity));
  const leader = travellers.find((traveller) => world.has(traveller, Position));
  return {
    number: mapNumber(world),
    bounds: { left, top, width, height },
    walls: withChars(BARE_FLOOR.repeat(size), wallCells, () => BARE_WALL),
    ground: new TerrainMap(world).cells,
    explored: world.values(world.root, Explored) ?? defaultsOf(Explored.schema.types),
    entities: staying.map((entity) => ({ entity, ...world.positionOf(entity) })),
    exit: leader === undefined ? { x: left, y: top } : world.positionOf(leader),
  };
}

function reopen(world: World, { walls, ground, explored, entities, exit }: ParkedMap): Point {
  const { grid, root } = world;
  for (let cell = 0; cell < grid.size; cell++) {
    if (walls[cell] === BARE_WALL) grid.addWall(grid.xOf(cell), grid.yOf(cell));
  }
  if (world.has(root, Ground)) world.set(root, Ground.cells, ground);
  if (explored.cells !== '') world.add(root, Explored, explored);
  for (const { entity, x, y } of entities) if (world.exists(entity)) world.place(entity, x, y);
  return exit;
}
