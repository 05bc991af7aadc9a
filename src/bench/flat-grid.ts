import { EIGHT_WAYS } from '../engine/grid/geometry.js';
import { type Layout, type Spot, spotAt, spotX, spotY } from './arena.js';
import { Spiral } from './spiral.js';

export const WAY_X = Int32Array.from(EIGHT_WAYS, (way) => way.x);
export const WAY_Y = Int32Array.from(EIGHT_WAYS, (way) => way.y);

const WALL = -1;
/** A step can leave the grid by one field, and the ring around that field by another. */
const BORDER = 2;

/**
 * Who is on each field, for the bare arrays and for every other ECS: one typed array, with a border of
 * walls in place of bounds checks. An id is any number above 0.
 */
export class FlatGrid {
  readonly cells: Int32Array;
  readonly stride: number;
  /** From a cell to its neighbour in each of the eight ways. */
  readonly offsets: Int32Array;
  private readonly side: number;
  private readonly hasWalls: boolean;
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

  /** Moves an occupant one step, or to the first free field around that: at worst the one it has left. */
  step(id: number, x: number, y: number, way: number): Spot {
    const { cells, offsets } = this;
    const from = this.cellAt(x, y);
    const to = from + offsets[way]!;
    cells[from] = 0;
    if (cells[to] === 0) {
      cells[to] = id;
      return spotAt(x + WAY_X[way]!, y + WAY_Y[way]!);
    }
    let aside = 0;
    while (cells[to + offsets[aside]!] !== 0 || (this.hasWalls && this.isCutOff(to, way, aside))) aside++;
    cells[to + offsets[aside]!] = id;
    return spotAt(x + WAY_X[way]! + WAY_X[aside]!, y + WAY_Y[way]! + WAY_Y[aside]!);
  }

  /** Whether walls part a mover, which came to `centre` by `way`, from the cell `aside` of that. */
  private isCutOff(centre: number, way: number, aside: number): boolean {
    // Walkers never head into a wall, so the centre is open, and with it the straight ways from it.
    const { cells, offsets } = this;
    const isWall = (each: number) => cells[centre + offsets[each & 7]!] === WALL;
    const isWalledIn = (each: number) => each % 2 === 1 && isWall(each - 1) && isWall(each + 1);
    const own = (way + 4) & 7;
    return aside !== own && (isWalledIn(own) || isWalledIn(aside));
  }

  nextFree(centre: Spot): Spot {
    return this.spiral.nextFree(centre, this);
  }

  isFree(x: number, y: number): boolean {
    return x >= 0 && x < this.side && y >= 0 && y < this.side && this.cells[this.cellAt(x, y)] === 0;
  }
}
