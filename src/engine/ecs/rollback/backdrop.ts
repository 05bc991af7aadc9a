import type { Cell } from '../../grid/area.js';
import type { Grid } from '../../grid/grid.js';
import type { Placement } from '../../grid/placement.js';
import type { Random, RandomMark } from '../../random.js';

/** The parts of a world that hold its backdrop. */
export interface BackdropStores {
  random: Random;
  readonly placement: Placement;
}

/** The state of a world that is in no row: the grid, its walls and the generator. Nothing is copied. */
export interface Backdrop {
  readonly grid: Grid;
  readonly walls: readonly Cell[];
  readonly random: Random;
  readonly randomMark: RandomMark;
}

export function backdropOf({ random, placement: { grid } }: BackdropStores): Backdrop {
  return { grid, walls: grid.markWalls(), random, randomMark: random.mark() };
}

/** Whether the world still has this backdrop. */
export function hasBackdrop({ random, placement: { grid } }: BackdropStores, backdrop: Backdrop): boolean {
  if (grid !== backdrop.grid || grid.wallCells !== backdrop.walls) return false;
  return random === backdrop.random && random.mark() === backdrop.randomMark;
}

/** A change of grid lifts every entity, so the caller must then restore every row that was on either grid. */
export function restoreBackdrop(world: BackdropStores, { grid, walls, random, randomMark }: Backdrop): void {
  world.placement.restoreGrid(grid);
  grid.restoreWalls(walls);
  world.random = random;
  random.rewind(randomMark);
}
