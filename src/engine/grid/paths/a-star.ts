import { type Area, type Cell, NO_CELL } from '../area.js';
import { DistanceField } from '../distance-field.js';
import type { Point } from '../geometry.js';
import { OpenList } from './open-list.js';

/** How a walker may move over an area. */
export interface Walk {
  readonly ways: readonly Point[];
  readonly diagonalCost: number;
  /** Whether a diagonal step may pass the corner of a blocked cell. */
  readonly cutsCorners: boolean;
  /** A cell that is not 0 here cannot be entered, unless it is the one goal. */
  readonly blocked?: Uint8Array;
  /** What a straight step onto a cell costs: 1 or more, and `Infinity` if it cannot be taken. By default 1. */
  readonly costOf?: ((cell: Cell) => number) | undefined;
}

/** The cell to reach, or a test for cells. The path then leads to the nearest cell that passes the test. */
export type Goal = Point | ((cell: Cell) => boolean);

/** Favours the cell nearest the goal among equally cheap cells. The weight is too small to hide a cheaper path. */
const TIE_BREAK = 1e-9;
/** Once a search has closed this share of the area, a flood of the whole area costs about as much again. */
const FLOOD_SHARE = 1 / 16;

/** The last search's arrays, for reuse. A search that starts inside a `costOf` gets new arrays. */
let spare: Search | undefined;
const floods = new WeakMap<Area, { readonly ways: readonly Point[]; readonly field: DistanceField }>();

/** A cheapest path by A*: the cells after `from`, up to the goal. Both must be in the area. */
export function cheapestPath(area: Area, from: Point, goal: Goal, walk: Walk): Point[] | undefined {
  const search = spare && spare.capacity >= area.size ? spare : new Search(area.size);
  spare = undefined;
  const path = search.run(area, from, goal, walk);
  spare = search;
  return path;
}

class Search {
  private readonly costs: Float64Array;
  private readonly cameFrom: Int32Array;
  /** A cell is open if it has this run's mark, and closed if it has that mark plus 1. Nothing needs clearing. */
  private readonly marks: Uint32Array;
  private readonly unblocked: Uint8Array;
  private readonly open = new OpenList();
  private mark = 0;

  constructor(readonly capacity: number) {
    this.costs = new Float64Array(capacity);
    this.cameFrom = new Int32Array(capacity);
    this.unblocked = new Uint8Array(capacity);
    this.marks = new Uint32Array(capacity);
  }

  run(area: Area, from: Point, goal: Goal, walk: Walk): Point[] | undefined {
    const { costs, cameFrom, marks, open } = this;
    const { ways, diagonalCost, cutsCorners, blocked = this.unblocked, costOf } = walk;
    const { width, height } = area;
    const [isGoal, point] = typeof goal === 'function' ? [goal, undefined] : [undefined, goal];
    const start = area.cellAt(from.x, from.y);
    const end = point ? area.cellAt(point.x, point.y) : NO_CELL;
    const [endX, endY] = [end % width, (end / width) | 0];
    const { straight, diagonal } = point ? leastCostsOf(walk) : { straight: 0, diagonal: 0 };
    const tieBreak = point ? TIE_BREAK : 0;
    const opened = this.nextMark();
    const closed = opened + 1;
    let untilFlood = Math.ceil(area.size * FLOOD_SHARE);

    costs[start] = 0;
    open.clear();
    for (let cell = start; cell !== NO_CELL; cell = open.take()) {
      if (marks[cell] === closed) continue;
      marks[cell] = closed;
      if (cell === end || isGoal?.(cell)) return this.trace(area, start, cell);
      if (--untilFlood === 0 && point && isCutOff(area, from, point, walk)) return undefined;
      const y = (cell / width) | 0;
      const x = cell - y * width;
      for (let way = 0; way < ways.length; way++) {
        const { x: dx, y: dy } = ways[way]!;
        if (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height) continue;
        const next = cell + dy * width + dx;
        if ((blocked[next] !== 0 && next !== end) || marks[next] === closed) continue;
        const isDiagonal = dx !== 0 && dy !== 0;
        if (isDiagonal && !cutsCorners && (blocked[cell + dx] !== 0 || blocked[next - dx] !== 0)) continue;
        const cost = costs[cell]! + (isDiagonal ? diagonalCost : 1) * (costOf ? costOf(next) : 1);
        if (cost === Infinity || (marks[next] === opened && cost >= costs[next]!)) continue;
        marks[next] = opened;
        costs[next] = cost;
        cameFrom[next] = cell;
        const across = Math.abs(endX - x - dx);
        const down = Math.abs(endY - y - dy);
        const rest = diagonal * Math.min(across, down) + straight * Math.abs(across - down);
        open.add(next, cost + rest + tieBreak * (across + down));
      }
    }
    return undefined;
  }

  private nextMark(): number {
    if (this.mark > 2 ** 29) {
      this.marks.fill(0);
      this.mark = 0;
    }
    this.mark += 2;
    return this.mark;
  }

  private trace(area: Area, start: Cell, end: Cell): Point[] {
    const path: Point[] = [];
    for (let cell = end; cell !== start; cell = this.cameFrom[cell]!) path.push(area.pointOf(cell));
    return path.reverse();
  }
}

/** The least that it can cost to get one cell further, straight and diagonally, whatever the ways are. */
function leastCostsOf({ ways, diagonalCost }: Walk): { straight: number; diagonal: number } {
  let [straight, diagonal] = [Infinity, Infinity];
  for (const { x, y } of ways) {
    const cost = x !== 0 && y !== 0 ? diagonalCost : 1;
    straight = Math.min(straight, cost / Math.max(Math.abs(x), Math.abs(y)));
    diagonal = Math.min(diagonal, (2 * cost) / (Math.abs(x) + Math.abs(y)));
  }
  return { straight, diagonal };
}

/** A* would learn this only by closing every cell within reach, which takes many times as long. */
function isCutOff(area: Area, from: Point, goal: Point, { ways, blocked }: Walk): boolean {
  if (!blocked) return false;
  const last = floods.get(area);
  const field = last?.ways === ways ? last.field : new DistanceField(area, ways);
  floods.set(area, { ways, field });
  field.spread([goal], blocked);
  return field.stepFrom(from.x, from.y) === undefined;
}
