import type { Point } from '../../../engine/grid/geometry.js';
import type { Grid } from '../../../engine/grid/grid.js';
import { BOARD, type Level } from '../level/level.js';

const HEADINGS = { none: 0, left: -1, right: 1 } as const;

/** What the board lets things do. Mario and the climbers ask the same questions of it. */
export class Terrain {
  /** @internal */
  constructor(
    private readonly grid: Grid,
    private readonly level: Level,
  ) {}

  /** A solid tile, a Solid entity, or anywhere outside the board. */
  isSolid(x: number, y: number): boolean {
    return !this.grid.isFree(x, y);
  }

  isLadder(x: number, y: number): boolean {
    const tile = this.level.tiles[BOARD.cellAt(x, y)];
    return tile?.ladder === true && !tile.solid;
  }

  /** Whether something here stands: on anything solid, or on the bare top of a ladder. */
  isOnGround({ x, y }: Point): boolean {
    if (this.grid.isWall(x, y)) return false;
    return this.isSolid(x, y + 1) || (this.isLadder(x, y + 1) && !this.isLadder(x, y));
  }

  /** The first place to stand, here or straight below. */
  groundBelow({ x, y }: Point): Point {
    let row = y;
    while (row < BOARD.height - 1 && !this.isOnGround({ x, y: row })) row++;
    return { x, y: row };
  }

  /** The heading that the floor under a cell gives a barrel, or 0. */
  slopeUnder({ x, y }: Point): number {
    return HEADINGS[this.level.tiles[BOARD.cellAt(x, y + 1)]?.slope ?? 'none'];
  }

  /** A ladder, or the floor at its top if there is room to come out above that. */
  isClimbable(x: number, y: number): boolean {
    if (!this.grid.isWall(x, y)) return this.isLadder(x, y);
    let [top, bottom] = [y, y];
    while (this.grid.isWall(x, top)) top--;
    while (this.grid.isWall(x, bottom)) bottom++;
    return top >= 0 && this.isLadder(x, bottom);
  }

  canClimbUp({ x, y }: Point): boolean {
    return this.isClimbable(x, y) && (this.isClimbable(x, y - 1) || !this.isSolid(x, y - 1));
  }

  canClimbDown(place: Point): boolean {
    const { x, y } = place;
    if (this.isOnGround(place)) return this.isLadder(x, y + 1) || this.isLadder(x, y + 2);
    return this.isClimbable(x, y);
  }
}
