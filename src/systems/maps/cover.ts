import type { World } from '../../engine/ecs/world.js';
import { Blocker, type Cell } from '../../engine/grid/area.js';
import { type Point, ringDistance } from '../../engine/grid/geometry.js';
import { shadowcast } from '../../engine/grid/sight/shadowcast.js';
import { TerrainMap } from './terrain.js';

/**
 * A test for the cells, up to `reach` from `centre`, that nothing shields from it. A wall shields, and so does
 * terrain that blocks both steps and sight. `isWall` names further walls, in a game whose walls are entities.
 */
export function exposedTo(
  world: World,
  centre: Point,
  reach: number,
  isWall?: (world: World, cell: Point) => boolean,
): (cell: Point) => boolean {
  const { grid } = world;
  const hasCover = reach > 1 && (isWall !== undefined || grid.wallCells.length > 0);
  if (!hasCover || !grid.contains(centre.x, centre.y)) return (cell) => ringDistance(centre, cell) <= reach;

  const terrain = new TerrainMap(world);
  const shields = (cell: Cell) => {
    if ((grid.taken[cell]! & Blocker.Wall) === 0) return isWall?.(world, grid.pointOf(cell)) ?? false;
    const type = terrain.at(cell);
    return !type?.blocksSteps || type.blocksSight;
  };
  // The light is a circle, which must take in the corners of the square.
  const lit = shadowcast(grid, centre, Math.ceil(reach * Math.SQRT2), shields);
  const exposed = new Set(lit.map(({ x, y }) => grid.cellAt(x, y)));
  return (cell) => ringDistance(centre, cell) <= reach && exposed.has(grid.cellAt(cell.x, cell.y));
}
