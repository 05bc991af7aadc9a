import type { Entity, Grid, Point, World } from 'undercroft';
import { BOARD, type Level } from '../level/level.js';
import { Walker } from './components.js';

const HEADINGS = { none: 0, left: -1, right: 1 } as const;

/** Tells where on the board something can stand, walk and climb. */
export class Terrain {
  constructor(
    private readonly grid: Grid,
    private readonly level: Level,
  ) {}

  /** Whether a cell has a solid tile or a Solid entity, or lies outside the board. */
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

  /** Whether a cell is a ladder, or the floor at a ladder's top with room to come out above that floor. */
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

/** Moves by a step, unless that leads into something solid. */
export function tryStep(world: World, terrain: Terrain, entity: Entity, dx: number, dy: number): void {
  const { x, y } = world.positionOf(entity);
  if (!terrain.isSolid(x + dx, y + dy)) world.place(entity, x + dx, y + dy);
}

/** Moves a walker one cell ahead, and then one cell down if nothing carries it. A fall is thus diagonal. */
export function walk(world: World, terrain: Terrain, walker: Entity): void {
  tryStep(world, terrain, walker, world.get(walker, Walker.heading), 0);
  if (terrain.isOnGround(world.positionOf(walker))) return;
  tryStep(world, terrain, walker, 0, 1);
  world.increase(walker, Walker.fallen);
}

/** Ends the fall of a walker that is on the ground, and gives its length in rows. In the air it gives 0. */
export function land(world: World, terrain: Terrain, walker: Entity): number {
  if (!terrain.isOnGround(world.positionOf(walker))) return 0;
  const rows = world.get(walker, Walker.fallen);
  world.set(walker, Walker.fallen, 0);
  return rows;
}
