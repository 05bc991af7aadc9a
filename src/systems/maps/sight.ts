import { Health, Motion, Position } from '../../components/index.js';
import { Explored, Vision } from '../../components/maps.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { Blocker, type Cell } from '../../engine/grid/area.js';
import { type Point, samePoint } from '../../engine/grid/geometry.js';
import { shadowcast } from '../../engine/grid/sight/shadowcast.js';
import { BARE_FLOOR, BARE_WALL, TerrainMap, withChars } from './terrain.js';

const UNSEEN = ' ';

/**
 * The cells that can be seen from a cell, including that cell and the walls that end the view. Entities hide
 * nothing.
 */
export function visibleFrom(world: World, origin: Point, radius: number): Point[] {
  if (!(radius >= 0)) throw new Error(`a radius must be 0 or more, not ${radius}`);
  world.placement.requireCell(origin.x, origin.y);
  const { grid } = world;
  const { taken } = grid;
  const terrain = new TerrainMap(world);
  return shadowcast(grid, origin, radius, (cell) => {
    const type = terrain.at(cell);
    const isWall = (taken[cell]! & Blocker.Wall) !== 0;
    return type ? type.blocksSight || (isWall && !type.blocksSteps) : isWall;
  });
}

/** Whether an entity on the map sees a cell. An entity without Vision sees every cell. */
export function canSee(world: World, viewer: Entity, cell: Point): boolean {
  if (!world.has(viewer, Position)) return false;
  if (!world.has(viewer, Vision)) return true;
  const origin = world.positionOf(viewer);
  const radius = world.get(viewer, Vision.radius);
  const squared = (cell.x - origin.x) ** 2 + (cell.y - origin.y) ** 2;
  if (squared > radius ** 2) return false;
  const farEnough = Math.min(radius, Math.sqrt(squared) + 2);
  return visibleFrom(world, origin, farEnough).some((seen) => samePoint(seen, cell));
}

/** The cells in sight of an entity, or `undefined` if it has no Vision or is not on the map. */
export function cellsSeenBy(world: World, viewer: Entity): Set<Cell> | undefined {
  if (!world.has(viewer, Vision) || !world.has(viewer, Position)) return undefined;
  const seen = visibleFrom(world, world.positionOf(viewer), world.get(viewer, Vision.radius));
  return new Set(seen.map(({ x, y }) => world.grid.cellAt(x, y)));
}

/** `Explored.cells`, or nothing if none of this grid has been seen. */
export function rememberedCells(world: World): string {
  const cells = world.has(world.root, Explored) ? world.get(world.root, Explored.cells) : '';
  return cells.length === world.grid.size ? cells : '';
}

/** Whether the player has ever seen a cell of the map in play. */
export function isExplored(world: World, { x, y }: Point): boolean {
  return (rememberedCells(world)[world.grid.cellAt(x, y)] ?? UNSEEN) !== UNSEEN;
}

/** Notes what an entity with Vision sees now. `defineGame` does so for the player, after each command. */
export function remember(world: World, viewer: Entity): void {
  const seen = cellsSeenBy(world, viewer);
  if (!seen) return;
  const { grid, root } = world;
  const terrain = new TerrainMap(world);
  const known = rememberedCells(world);
  const before = known || UNSEEN.repeat(grid.size);
  const charOf = (cell: Cell) => {
    if (terrain.at(cell)) return terrain.cells[cell]!;
    return (grid.taken[cell]! & Blocker.Wall) !== 0 ? BARE_WALL : BARE_FLOOR;
  };
  const changed = [...seen].filter((cell) => before[cell] !== charOf(cell));
  const cells = withChars(before, changed, charOf);
  const things = thingsAfter(world, viewer, seen, known ? world.get(root, Explored.things) : []);
  world.add(root, Explored, { cells, things, ...world.positionOf(viewer) });
}

type Things = typeof Explored.things.type.default;

function thingsAfter(world: World, viewer: Entity, seen: ReadonlySet<Cell>, before: Things): Things {
  const { grid } = world;
  const inSight = new Set([...seen].flatMap((cell) => world.entitiesAt(grid.xOf(cell), grid.yOf(cell))));
  const visited = new Set(before.filter(({ wasVisited }) => wasVisited).map(({ entity }) => entity));
  const fresh = [...inSight]
    .filter((entity) => entity !== viewer && !world.has(entity, Motion) && !world.has(entity, Health))
    .map((entity) => {
      const at = world.positionOf(entity);
      const wasVisited = visited.has(entity) || samePoint(at, world.positionOf(viewer));
      return { entity, type: world.typeOf(entity), ...at, wasVisited };
    });
  return [
    ...before.filter(({ entity, x, y }) => !seen.has(grid.cellAt(x, y)) && !inSight.has(entity)),
    ...fresh,
  ];
}
