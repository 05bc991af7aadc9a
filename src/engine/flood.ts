import type { Area, Cell } from './area.js';
import type { Point } from './geometry.js';

/** A breadth-first search over an area, with the arrays that it needs from one run to the next. */
export class Flood {
  /** From a cell to each from which one step leads there. They hold for cells that are inland. */
  private readonly offsets: Int32Array;
  private readonly edgeOffsets: Int32Array;
  /** 1 for each cell from which no step can cross the edge. */
  private readonly inland: Uint8Array;
  /** 0 for each cell that is free and has not been reached yet. */
  private readonly closed: Int32Array;
  private readonly queue: Int32Array;

  constructor(
    private readonly area: Area,
    private readonly ways: readonly Point[],
  ) {
    const { width, height, size } = area;
    const reach = Math.max(0, ...ways.map(({ x, y }) => Math.max(Math.abs(x), Math.abs(y))));
    this.offsets = Int32Array.from(ways, ({ x, y }) => -(y * width + x));
    this.edgeOffsets = new Int32Array(ways.length);
    this.inland = new Uint8Array(size);
    for (let row = reach; row < height - reach; row++) {
      this.inland.fill(1, row * width + reach, (row + 1) * width - reach);
    }
    this.closed = new Int32Array(size);
    this.queue = new Int32Array(size);
  }

  /** Writes the distance of each cell that can reach a goal, given that of the goals themselves. */
  run(goals: readonly Cell[], taken: ArrayLike<number>, distances: Int32Array): void {
    const { offsets, inland, closed, queue } = this;
    closed.set(taken);
    for (const goal of goals) closed[goal] = 1;
    queue.set(goals);
    for (let next = 0, end = goals.length; next < end; next++) {
      const cell = queue[next]!;
      const distance = distances[cell]! + 1;
      const steps = inland[cell] === 1 ? offsets : this.offsetsAtEdge(cell);
      for (let way = 0; way < steps.length; way++) {
        const neighbour = cell + steps[way]!;
        if (closed[neighbour] !== 0) continue;
        closed[neighbour] = 1;
        distances[neighbour] = distance;
        queue[end++] = neighbour;
      }
    }
  }

  /** A step that would cross the edge gets the offset 0, which leads to a closed cell: this one. */
  private offsetsAtEdge(cell: Cell): Int32Array {
    const { area, ways, offsets, edgeOffsets } = this;
    const x = area.xOf(cell);
    const y = area.yOf(cell);
    for (let way = 0; way < ways.length; way++) {
      edgeOffsets[way] = area.contains(x - ways[way]!.x, y - ways[way]!.y) ? offsets[way]! : 0;
    }
    return edgeOffsets;
  }
}
