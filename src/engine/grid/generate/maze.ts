import { pick, type Random } from '../../random.js';
import type { Cell } from '../area.js';
import { FOUR_WAYS, type Point } from '../geometry.js';
import { FloorPlan, requireWithin, type Size } from './floor-plan.js';

export interface MazeOptions extends Size {
  /** Two cells that will be open. By default, the top left and the bottom right inside the edge. */
  readonly start?: Point;
  readonly end?: Point;
}

/** A maze by randomised Prim. Dungeonmania's seeds depend on the order of its draws. */
export function generateMaze(random: Random, options: MazeOptions): FloorPlan {
  const plan = new FloorPlan(options);
  const { open, width, height } = plan;
  const { start = { x: 1, y: 1 }, end = { x: width - 2, y: height - 2 } } = options;
  for (const [name, { x, y }] of Object.entries({ start, end })) {
    requireWithin(`${name}.x`, x, 1, width - 2);
    requireWithin(`${name}.y`, y, 1, height - 2);
  }
  const frontier: Cell[] = [];
  const found = new Uint8Array(plan.size);
  const around = (cell: Cell, steps: number) => {
    const cells: Cell[] = [];
    for (const way of FOUR_WAYS) {
      const x = plan.xOf(cell) + steps * way.x;
      const y = plan.yOf(cell) + steps * way.y;
      if (plan.surrounds(x, y, 1)) cells.push(y * width + x);
    }
    return cells;
  };
  const isOpen = (cell: Cell) => open[cell] === 1;
  const openUp = (cell: Cell) => {
    open[cell] = 1;
    for (const next of around(cell, 2)) {
      if (!isOpen(next) && found[next] === 0) frontier.push(next);
      found[next] = 1;
    }
  };

  openUp(plan.cellAt(start.x, start.y));
  while (frontier.length > 0) {
    const cell = frontier.splice(random.draw(frontier.length) - 1, 1)[0]!;
    open[(cell + pick(random, around(cell, 2).filter(isOpen))) / 2] = 1;
    openUp(cell);
  }
  const exit = plan.cellAt(end.x, end.y);
  const neighbours = around(exit, 1);
  open[exit] = 1;
  if (neighbours.length > 0 && !neighbours.some(isOpen)) open[pick(random, neighbours)] = 1;
  return plan;
}
