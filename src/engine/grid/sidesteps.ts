import { Blocker } from './area.js';
import { EIGHT_WAYS } from './geometry.js';

// Nearly every sidestep ends on ring 1, where the ring rule comes down to a few operations on bits. This file works
// on a block of 3 x 3 cells. The cells are numbered from 0 in reading order, and a mask has a bit for each.

/** An enum, because the bundler writes its numbers into the hot paths. */
export enum Block {
  Middle = 4,
  Size = 9,
  All = (1 << Size) - 1,
  TopRow = 0b000_000_111,
  LeftColumn = 0b001_001_001,
}

const RING = EIGHT_WAYS.map(({ x, y }) => blockCell(x, y));

/** The number of the cell that lies (x, y) from the middle of a block. */
export function blockCell(x: number, y: number): number {
  return (Math.imul(y, 3) + x + Block.Middle) | 0;
}

/** Whether the cell that lies (x, y) from the middle of a block is a part of the block. */
export function isInBlock(x: number, y: number): boolean {
  return (x + 1) >>> 0 <= 2 && (y + 1) >>> 0 <= 2;
}

/** The mask of the cells that straight steps lead to from the cell `start`, without entering `walls`. */
export function reachFrom(start: number, walls: number): number {
  const open = ~walls & Block.All;
  let reached = 1 << start;
  for (let before = 0; before !== reached; ) {
    before = reached;
    const sideways = ((reached & ~Block.LeftColumn) >> 1) | ((reached << 1) & ~Block.LeftColumn);
    reached |= (sideways | (reached >> 3) | (reached << 3)) & open;
  }
  return reached;
}

/** The index in `EIGHT_WAYS` of a mask's first cell on ring 1, or -1 if the mask has no such cell. */
export function firstWay(mask: number): number {
  for (let way = 0; way < RING.length; way++) if ((mask & (1 << RING[way]!)) !== 0) return way;
  return -1;
}

/**
 * The `Blocker` bits of a block, as the mask of its walls plus the mask of its solids shifted by `Block.Size`.
 * `corner` is the offset of the block's first cell in `bytes`. The function has no branch to mispredict.
 */
export function blockersOf(bytes: DataView, corner: number, width: number): number {
  const top = bytes.getInt32(corner, true);
  const middle = bytes.getInt32((corner + width) | 0, true);
  const bottom = bytes.getInt32((corner + width + width) | 0, true);
  const wallBits = Blocker.Wall * 0x01_01_01;
  const solidBits = Blocker.Solid * 0x01_01_01;
  const walls = (top & wallBits) | ((middle & wallBits) << 3) | ((bottom & wallBits) << 6);
  const solids = ((top & solidBits) >> 1) | ((middle & solidBits) << 2) | ((bottom & solidBits) << 5);
  return gatherColumns(walls) | (gatherColumns(solids) << Block.Size);
}

/** Makes one mask of three bytes, each of which holds a column at the bits of `Block.LeftColumn`. */
function gatherColumns(bytes: number): number {
  const left = bytes & Block.LeftColumn;
  return left | ((bytes >> 7) & (Block.LeftColumn << 1)) | ((bytes >> 14) & (Block.LeftColumn << 2));
}

/**
 * The mask of the cells that lie off a grid, in the block around (column, row). The middle of the block may be one
 * cell off the grid itself. A difference shifted by 31 is all ones if it is negative, which saves a branch.
 */
export function cellsOffGrid(column: number, row: number, width: number, height: number): number {
  const spareColumns = (width - 1 - column) | 0;
  const spareRows = (height - 1 - row) | 0;
  return (
    (((column - 1) >> 31) & Block.LeftColumn) |
    (((column | spareColumns) >> 31) & (Block.LeftColumn << 1)) |
    (((spareColumns - 1) >> 31) & (Block.LeftColumn << 2)) |
    (((row - 1) >> 31) & Block.TopRow) |
    (((row | spareRows) >> 31) & (Block.TopRow << 3)) |
    (((spareRows - 1) >> 31) & (Block.TopRow << 6))
  );
}

/** The answers of `reachFrom` and `firstWay`, for a loop that must call nothing. */
export interface SidestepTables {
  /** By `start << Block.Size | walls`. */
  readonly reach: Uint16Array;
  /** By mask: the step to the first cell, as `y << 2 | (x + 1)`. */
  readonly firstStep: Int8Array;
}

let tables: SidestepTables | undefined;

/** The tables take a millisecond or two to build, so only a game that moves a crowd pays for them. */
export function sidestepTables(): SidestepTables {
  tables ??= {
    reach: new Uint16Array(Block.Size << Block.Size).map((_, index) =>
      reachFrom(index >> Block.Size, index & Block.All),
    ),
    firstStep: new Int8Array(1 << Block.Size).map((_, mask) => {
      const { x, y } = EIGHT_WAYS[firstWay(mask)] ?? { x: 0, y: 0 };
      return (y << 2) | (x + 1);
    }),
  };
  return tables;
}
