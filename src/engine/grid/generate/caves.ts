import type { Random } from '../../random.js';
import type { Cell } from '../area.js';
import { FloorPlan, requireWithin, type Size } from './floor-plan.js';

/** The options of `generateCaves`. */
export interface CaveOptions extends Size {
  /** The share of cells that are open before smoothing: 0.52 unless given. */
  readonly openness?: number;
  /** How often the map is smoothed: 4 unless given. */
  readonly passes?: number;
}

/** A pocket of fewer cells is filled in, since it is not worth a tunnel. */
const SMALLEST_CAVE = 8;

/** Generates caves by a cellular automaton, and joins separate caves by tunnels. */
export function generateCaves(random: Random, options: CaveOptions): FloorPlan {
  const { openness = 0.52, passes = 4 } = options;
  const plan = new FloorPlan(options);
  requireWithin('passes', passes, 0, 100);
  for (let y = 1; y < plan.height - 1; y++) {
    for (let x = 1; x < plan.width - 1; x++) if (random.draw(100) <= 100 * openness) plan.dig(x, y);
  }
  for (let pass = 0; pass < passes; pass++) smooth(plan);
  connect(plan, random);
  return plan;
}

/** Each cell becomes what most of the nine around it are. */
function smooth({ open, width, height }: FloorPlan): void {
  const before = open.slice();
  const column = (cell: Cell) => before[cell - width]! + before[cell]! + before[cell + width]!;
  for (let y = 1; y < height - 1; y++) {
    for (let cell = y * width + 1; cell < (y + 1) * width - 1; cell++) {
      open[cell] = column(cell - 1) + column(cell) + column(cell + 1) >= 5 ? 1 : 0;
    }
  }
}

/** Digs from each cave towards the middle of the map, until the tunnel meets a connected cave. */
function connect(plan: FloorPlan, random: Random): void {
  const { open, width } = plan;
  const caves = new Int32Array(plan.size);
  const middle = plan.cellAt(width >> 1, plan.height >> 1);
  open[middle] = 1;
  markCave(plan, caves, middle);
  for (let start = 0; start < open.length; start++) {
    if (open[start] === 0 || caves[start] !== 0) continue;
    const cells = markCave(plan, caves, start);
    if (cells.length < SMALLEST_CAVE) {
      for (const cell of cells) open[cell] = caves[cell] = 0;
      continue;
    }
    for (let cell = start; caves[cell] === 0 || caves[cell] === start; ) {
      open[cell] = 1;
      caves[cell] = start;
      const [dx, dy] = [plan.xOf(middle) - plan.xOf(cell), plan.yOf(middle) - plan.yOf(cell)];
      const goesAcross = random.draw(Math.abs(dx) + Math.abs(dy)) <= Math.abs(dx);
      cell += goesAcross ? Math.sign(dx) : Math.sign(dy) * width;
    }
  }
}

/** Marks all that is reached from `start` with that cell's number, and lists it. */
function markCave({ open, width }: FloorPlan, caves: Int32Array, start: Cell): Cell[] {
  const steps = [-width, 1, width, -1];
  const cells = [start];
  caves[start] = start;
  for (const cell of cells) {
    for (const step of steps) {
      if (open[cell + step] === 0 || caves[cell + step] !== 0) continue;
      caves[cell + step] = start;
      cells.push(cell + step);
    }
  }
  return cells;
}
