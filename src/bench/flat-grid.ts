import { EIGHT_WAYS } from '../engine/grid/geometry.js';
import { type Layout, type Spot, spotAt, spotX, spotY } from './arena.js';
import { Spiral } from './spiral.js';

export const WAY_X = Int32Array.from(EIGHT_WAYS, (way) => way.x);
export const WAY_Y = Int32Array.from(EIGHT_WAYS, (way) => way.y);

const WALL = -1;
/** A step can leave the grid by one cell, and the ring around that cell by another. */
const BORDER = 2;

const ALL_WAYS = 255;

let reach: Uint8Array | undefined;

/**
 * The ring rule among walls, as a table like the engine's. It is indexed by a mover's way, a bit for a wall at the
 * cell ahead, and a bit for a wall in each way from there. It is worked out apart from the engine's table, so that the
 * checksums compare the two.
 */
function reachTable(): Uint8Array {
  reach ??= new Uint8Array(EIGHT_WAYS.length << 9).map((_, index) => {
    const isOpen = (way: number) => (index & (1 << way)) === 0;
    const reached = new Set([((index >> 9) + 4) % 8]);
    for (const way of reached) {
      const isThroughCentre = way % 2 === 0 && isOpen(8);
      const neighbours = [(way + 1) % 8, (way + 7) % 8, ...(isThroughCentre ? [0, 2, 4, 6] : [])];
      for (const next of neighbours) if (isOpen(next)) reached.add(next);
    }
    return [...reached].reduce((mask, way) => mask | (1 << way), 0);
  });
  return reach;
}

/**
 * Who is on each cell, for the bare arrays and for every other ECS: one typed array, with a border of
 * walls in place of bounds checks. An id is any number above 0.
 */
export class FlatGrid {
  readonly cells: Int32Array;
  readonly stride: number;
  /** From a cell to its neighbour in each of the eight ways. */
  readonly offsets: Int32Array;
  private readonly side: number;
  private readonly hasWalls: boolean;
  private readonly reach = reachTable();
  private readonly spiral = new Spiral();

  constructor({ side, walls }: Layout) {
    this.side = side;
    this.hasWalls = walls.length > 0;
    this.stride = side + 2 * BORDER;
    this.cells = new Int32Array(this.stride ** 2).fill(WALL);
    this.offsets = WAY_X.map((x, way) => WAY_Y[way]! * this.stride + x);
    for (let y = 0; y < side; y++) this.cells.fill(0, this.cellAt(0, y), this.cellAt(side, y));
    for (const wall of walls) this.put(WALL, spotX(wall), spotY(wall));
  }

  cellAt(x: number, y: number): number {
    return (y + BORDER) * this.stride + x + BORDER;
  }

  put(id: number, x: number, y: number): void {
    this.cells[this.cellAt(x, y)] = id;
  }

  vacate(x: number, y: number): void {
    this.cells[this.cellAt(x, y)] = 0;
  }

  /** Moves an occupant one step, or to the first free cell around that: at worst the one it has left. */
  step(id: number, x: number, y: number, way: number): Spot {
    const { cells, offsets } = this;
    const from = this.cellAt(x, y);
    const to = from + offsets[way]!;
    cells[from] = 0;
    if (cells[to] === 0) {
      cells[to] = id;
      return spotAt(x + WAY_X[way]!, y + WAY_Y[way]!);
    }
    const reached = this.hasWalls ? this.reachedAround(to, way) : ALL_WAYS;
    let aside = 0;
    while (cells[to + offsets[aside]!] !== 0 || (reached & (1 << aside)) === 0) aside++;
    cells[to + offsets[aside]!] = id;
    return spotAt(x + WAY_X[way]! + WAY_X[aside]!, y + WAY_Y[way]! + WAY_Y[aside]!);
  }

  /** A bit for each way from `centre` that no wall parts from a mover, which headed for `centre` by `way`. */
  private reachedAround(centre: number, way: number): number {
    const { cells, stride } = this;
    const north = centre - stride;
    const south = centre + stride;
    // Only a wall is negative. A loop over the ways would be slower.
    const walls =
      (cells[north]! >>> 31) |
      ((cells[north + 1]! >>> 31) << 1) |
      ((cells[centre + 1]! >>> 31) << 2) |
      ((cells[south + 1]! >>> 31) << 3) |
      ((cells[south]! >>> 31) << 4) |
      ((cells[south - 1]! >>> 31) << 5) |
      ((cells[centre - 1]! >>> 31) << 6) |
      ((cells[north - 1]! >>> 31) << 7) |
      ((cells[centre]! >>> 31) << 8);
    return this.reach[(way << 9) | walls]!;
  }

  nextFree(centre: Spot): Spot {
    return this.spiral.nextFree(centre, this);
  }

  isFree(x: number, y: number): boolean {
    return x >= 0 && x < this.side && y >= 0 && y < this.side && this.cells[this.cellAt(x, y)] === 0;
  }
}
