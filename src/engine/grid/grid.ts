import { newBytes } from '../ecs/storage/arrays.js';
import { Area, Blocker, type Cell, NO_CELL } from './area.js';
import { type Bounds, EIGHT_WAYS, type Point } from './geometry.js';
import { RingSearch } from './ring-search.js';
import { Block, blockCell, blockersOf, cellsOffGrid, firstWay, isInBlock, reachFrom } from './sidesteps.js';
import { WalledSearch } from './walled-search.js';

/** Tells which cells are blocked by walls and solid entities. To learn who stands on a cell, ask the world. */
export class Grid extends Area {
  /** @internal The `Blocker` bits of each cell: 0 if it is free. */
  readonly taken: Uint8Array;
  /**
   * @internal `taken` with a margin on each side, so that the block around a cell on or just off the edge can be read.
   * The block around a cell starts at that cell's number plus `width + 1`.
   */
  readonly padded: DataView;
  /** @internal Whether a cell may have become free since the last search, which then cannot be resumed. */
  hasVacancy = false;
  /** How many solid entities each cell with a `Blocker.Pile` has. */
  private readonly piles = new Map<Cell, number>();
  private walls: Cell[] = [];
  /** Whether `markWalls` has handed out `walls`, which must then be copied before it changes. */
  private areWallsMarked = false;
  private readonly rings: RingSearch;
  private walled: WalledSearch | undefined;

  constructor(bounds: Bounds) {
    super(bounds);
    const margin = 2 * (this.width + 1);
    // The last row of a block is read as four bytes.
    const bytes = newBytes(this.size + 2 * margin + 1);
    this.padded = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.taken = bytes.subarray(margin, margin + this.size);
    this.rings = new RingSearch(this, this.taken);
  }

  /** Inside the grid, with no wall and no solid entity. */
  isFree(x: number, y: number): boolean {
    const cell = this.cellAt(x, y);
    return cell !== NO_CELL && this.taken[cell] === 0;
  }

  /** As `isFree`, for the number of a cell inside the grid. */
  isFreeCell(cell: Cell): boolean {
    return this.taken[cell] === 0;
  }

  /** The cell itself if it is free, else the first free one on the rings around it that no wall cuts off. */
  firstFree(x: number, y: number): Point | undefined {
    const cell = this.settle(x, y, NO_CELL);
    return cell === NO_CELL ? undefined : this.pointOf(cell);
  }

  /** As `firstFree`, where the solid entities on some cells cut off what is behind them, as walls do. */
  firstFreeAmong(x: number, y: number, isBarrier: (cell: Point) => boolean): Point | undefined {
    const isOnNoSide = !this.contains(x, y) || this.isWall(x, y) || isBarrier({ x, y });
    if (isOnNoSide || this.isFree(x, y)) return this.firstFree(x, y);
    const search = new WalledSearch(this, this.taken, (cell) => isBarrier(this.pointOf(cell)));
    const cell = search.around(x, y, NO_CELL);
    return cell === NO_CELL ? undefined : this.pointOf(cell);
  }

  /** Static terrain: it blocks like a solid entity, without being one. */
  addWall(x: number, y: number): void {
    if (!Number.isInteger(x) || !Number.isInteger(y)) throw new Error(`(${x}, ${y}) is not a cell`);
    if (!this.contains(x, y) || this.isWall(x, y)) return;
    const cell = this.cellAt(x, y);
    this.taken[cell]! |= Blocker.Wall;
    if (this.areWallsMarked) this.walls = [...this.walls];
    this.areWallsMarked = false;
    this.walls.push(cell);
    this.walled?.forgetWalls();
  }

  /** @internal */
  removeWalls(cells: readonly Cell[]): void {
    const { taken } = this;
    if (!cells.some((cell) => (taken[cell]! & Blocker.Wall) !== 0)) return;
    for (const cell of cells) taken[cell]! &= ~Blocker.Wall;
    this.walls = this.walls.filter((cell) => (taken[cell]! & Blocker.Wall) !== 0);
    this.walled?.forgetWalls();
    this.hasVacancy = true;
  }

  /** @internal The walls, as a list that never changes. The list stays the same one until the walls change. */
  markWalls(): readonly Cell[] {
    this.areWallsMarked = true;
    return this.walls;
  }

  /** @internal Returns to a list that `markWalls` gave. */
  restoreWalls(walls: readonly Cell[]): void {
    if (walls === this.walls) return;
    const { taken } = this;
    for (const cell of this.walls) taken[cell]! &= ~Blocker.Wall;
    for (const cell of walls) taken[cell]! |= Blocker.Wall;
    this.walls = walls as Cell[];
    this.areWallsMarked = true;
    this.walled?.forgetWalls();
    this.hasVacancy = true;
  }

  isWall(x: number, y: number): boolean {
    const cell = this.cellAt(x, y);
    return cell !== NO_CELL && (this.taken[cell]! & Blocker.Wall) !== 0;
  }

  /** @internal */
  get wallCells(): readonly Cell[] {
    return this.walls;
  }

  /** @internal Where something that heads for (x, y) from the cell `own` ends up, by the ring rule. */
  settle(x: number, y: number, own: Cell): Cell {
    const cell = this.cellAt(x, y);
    if (cell !== NO_CELL && (this.taken[cell] === 0 || cell === own)) return cell;
    // A newcomer in a wall, or off the grid, is on no side of any wall.
    const hasSide = own !== NO_CELL || (cell !== NO_CELL && !this.isWall(x, y));
    const near = hasSide ? this.settleOnFirstRing(x, y, own) : NO_CELL;
    if (near !== NO_CELL) return near;
    if (this.hasVacancy) {
      this.rings.forget();
      this.walled?.forgetTaken();
      this.hasVacancy = false;
    }
    if (this.walls.length === 0 || !hasSide) return this.rings.around(x, y, own);
    this.walled ??= new WalledSearch(this, this.taken);
    return this.walled.around(x, y, own);
  }

  /** Counts one more solid thing on a cell. A world does this for its own grid, so use it only on a grid of your own. */
  block(cell: Cell): void {
    const blockers = this.taken[cell]!;
    if ((blockers & Blocker.Solid) === 0) this.taken[cell] = blockers | Blocker.Solid;
    else this.changePile(cell, 1);
  }

  /** @internal A solid entity goes. */
  unblock(cell: Cell): void {
    const blockers = this.taken[cell]!;
    if ((blockers & Blocker.Pile) === 0) this.taken[cell] = blockers & Blocker.Wall;
    else this.changePile(cell, -1);
    this.hasVacancy = true;
  }

  /** `settle` for a search that starts and ends within ring 1. Gives `NO_CELL` for any other. */
  private settleOnFirstRing(x: number, y: number, own: Cell): Cell {
    const { width } = this;
    const ownX = own === NO_CELL ? 0 : this.xOf(own) - x;
    const ownY = own === NO_CELL ? 0 : this.yOf(own) - y;
    if (!isInBlock(ownX, ownY) || !Number.isInteger(x) || !Number.isInteger(y)) return NO_CELL;
    const start = blockCell(ownX, ownY);
    const column = x - this.left;
    const row = y - this.top;
    const middle = row * width + column;
    const blockers = blockersOf(this.padded, middle + width + 1, width);
    const walls = (blockers & Block.All) | cellsOffGrid(column, row, width, this.height);
    const free = ~(blockers >> Block.Size) | (1 << start);
    const way = firstWay(free & reachFrom(start, walls));
    return way < 0 ? NO_CELL : middle + EIGHT_WAYS[way]!.y * width + EIGHT_WAYS[way]!.x;
  }

  private changePile(cell: Cell, change: number): void {
    const count = (this.piles.get(cell) ?? 1) + change;
    if (count > 1) {
      this.piles.set(cell, count);
      this.taken[cell]! |= Blocker.Pile;
    } else {
      this.piles.delete(cell);
      this.taken[cell]! &= ~Blocker.Pile;
    }
  }
}
