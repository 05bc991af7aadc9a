import { FOUR_WAYS, type Grid, offset, type Point } from 'undercroft';

/**
 * Says for each cell, as `dead[y][x]`, whether a crate there can never reach a goal. A crate can reach a goal from
 * just those cells to which it could be pulled from a goal, if no other crate were in the way.
 */
export function findDeadCells(grid: Grid, goals: readonly Point[]): boolean[][] {
  const isFloor = ({ x, y }: Point) => grid.contains(x, y) && !grid.isWall(x, y);
  const dead = Array.from({ length: grid.height }, () => new Array<boolean>(grid.width).fill(true));
  const waiting = [...goals];
  for (const cell of waiting) {
    if (!dead[cell.y]![cell.x]) continue;
    dead[cell.y]![cell.x] = false;
    for (const way of FOUR_WAYS) {
      const crate = offset(cell, way);
      const keeper = offset(crate, way);
      if (isFloor(crate) && isFloor(keeper)) waiting.push(crate);
    }
  }
  return dead;
}
