import { Ground, Terrain } from '../../components/maps.js';
import { partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import { type Cell, NO_CELL } from '../../engine/grid/area.js';
import type { FloorPlan } from '../../engine/grid/generate/floor-plan.js';
import type { Point } from '../../engine/grid/geometry.js';
import { namesWhere, quote, suggestion } from '../../text/words.js';

export const BARE_FLOOR = '.';
export const BARE_WALL = '#';
/** The character code of the first of `Ground.types`. */
const FIRST_CODE = 48;

/** A type of terrain, with the values of its Terrain component. */
export interface TerrainType {
  readonly name: string;
  readonly blocksSteps: boolean;
  readonly blocksSight: boolean;
  readonly cost: number;
}

/** The terrain of the map in play as it is now, for code that asks about many cells. */
export class TerrainMap {
  readonly types: readonly (TerrainType | undefined)[];
  /** Empty if the map has no terrain. */
  readonly cells: string;

  constructor(world: World) {
    const { root } = world;
    const hasGround = world.has(root, Ground);
    const cells = hasGround ? world.get(root, Ground.cells) : '';
    this.types = hasGround ? world.get(root, Ground.types).map((name) => terrainType(world, name)) : [];
    this.cells = cells.length === world.grid.size ? cells : '';
  }

  /** `cells` may be those that the player remembers. */
  at(cell: Cell, cells = this.cells): TerrainType | undefined {
    if (cell === NO_CELL || cell >= cells.length) return undefined;
    const index = cells.charCodeAt(cell) - FIRST_CODE;
    return index >= 0 ? this.types[index] : undefined;
  }

  /** What a step onto each cell costs, unless that is 1 for all. */
  get costOf(): ((cell: Cell) => number) | undefined {
    const varies = this.cells !== '' && this.types.some((type) => type && type.cost !== 1);
    return varies ? (cell) => this.at(cell)?.cost ?? 1 : undefined;
  }
}

export function terrainType(world: World, name: string): TerrainType | undefined {
  const prefab = world.prefabs.get(name);
  const values = prefab && partOf(prefab, Terrain);
  return (
    values && { name, blocksSteps: values.blocksSteps, blocksSight: values.blocksSight, cost: values.cost }
  );
}

/** The type of terrain on a cell, or `undefined` for a bare floor or wall. */
export function terrainAt(world: World, { x, y }: Point): TerrainType | undefined {
  return new TerrainMap(world).at(world.grid.cellAt(x, y));
}

/** Lays a type of terrain on one cell or on many, in place of the wall or the terrain that is there. */
export function setTerrain(world: World, cells: Point | readonly Point[], name: string): void {
  const { grid, root } = world;
  const type = terrainType(world, name);
  if (!type) {
    const known = namesWhere(world.prefabs.keys(), (other) => terrainType(world, other) !== undefined);
    throw new Error(`there is no type with Terrain named ${quote(name)}${suggestion(name, known)}`);
  }
  const changed = [cells].flat().map(({ x, y }) => world.placement.requireCell(x, y));
  const laid = world.values(root, Ground)?.types ?? [];
  const types = laid.includes(name) ? laid : [...laid, name];
  const char = String.fromCharCode(FIRST_CODE + types.indexOf(name));
  const before = new TerrainMap(world).cells || BARE_FLOOR.repeat(grid.size);
  world.add(root, Ground, { types, cells: withChars(before, changed, () => char) });
  if (type.blocksSteps) for (const cell of changed) grid.addWall(grid.xOf(cell), grid.yOf(cell));
  else grid.removeWalls(changed);
}

/** Starts a new grid from a plan, with bare walls and floors or with these types of terrain. */
export function layOut(world: World, plan: FloorPlan, { wall = '', floor = '' } = {}): void {
  world.replaceGrid(plan);
  const walls: Point[] = [];
  for (let cell = 0; cell < plan.size; cell++) if (plan.open[cell] === 0) walls.push(plan.pointOf(cell));
  if (wall) setTerrain(world, walls, wall);
  else for (const { x, y } of walls) world.grid.addWall(x, y);
  if (floor) setTerrain(world, plan.openCells(), floor);
}

/** A map's text with other characters on some cells. */
export function withChars(text: string, cells: readonly Cell[], charOf: (cell: Cell) => string): string {
  const pieces: string[] = [];
  let done = 0;
  for (const cell of Int32Array.from(cells).sort()) {
    if (cell >= done) pieces.push(text.slice(done, cell), charOf(cell));
    done = cell + 1;
  }
  return pieces.join('') + text.slice(done);
}
