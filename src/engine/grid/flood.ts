import { newBytes, newInts } from '../ecs/storage/arrays.js';
import type { Area, Cell } from './area.js';
import type { Point } from './geometry.js';

/**
 * Closes and queues a cell that is still open, and gives the queue's new end. The function has no branch,
 * which among scattered walls would often be mispredicted: a closed cell is written past the end.
 */
function enqueue(cell: Cell, closed: Uint8Array, queue: Int32Array, end: number): number {
  const wasOpen = (closed[cell]! - 1) >>> 31;
  closed[cell] = 1;
  queue[end] = cell;
  return end + wasOpen;
}

/** A breadth-first search over an area, with the arrays that it needs from one run to the next. */
export class Flood {
  /**
   * From an inland cell to each from which one step leads there. Zeros make up a multiple of four:
   * they lead to the cell itself, which is closed.
   */
  private readonly offsets: Int32Array;
  private readonly edgeOffsets: Int32Array;
  /** 1 for each cell from which no step can cross the edge. */
  private readonly inland: Uint8Array;
  /** 0 for each cell that is free and has not been reached yet. */
  private readonly closed: Uint8Array;
  private readonly queue: Int32Array;

  constructor(
    private readonly area: Area,
    private readonly ways: readonly Point[],
  ) {
    const { width, height, size } = area;
    const reach = Math.max(0, ...ways.map(({ x, y }) => Math.max(Math.abs(x), Math.abs(y))));
    this.offsets = new Int32Array(4 * Math.ceil(ways.length / 4));
    this.offsets.set(ways.map(({ x, y }) => -(y * width + x)));
    this.edgeOffsets = new Int32Array(this.offsets.length);
    this.inland = newBytes(size);
    for (let row = reach; row < height - reach; row++) {
      this.inland.fill(1, row * width + reach, (row + 1) * width - reach);
    }
    this.closed = newBytes(size);
    this.queue = newInts(size + 1);
  }

  /** Writes the distance of each cell that can reach a goal, and leaves the others alone. */
  run(goals: readonly Cell[], taken: ArrayLike<number>, distances: Int32Array): void {
    const { offsets, inland, closed, queue } = this;
    closed.set(taken);
    for (const goal of goals) closed[goal] = 1;
    queue.set(goals);
    let end = goals.length;
    for (let next = 0, distance = 0; next < end; distance++) {
      for (const farther = end; next < farther; next++) {
        const cell = queue[next]!;
        const steps = inland[cell] === 1 ? offsets : this.offsetsAtEdge(cell);
        distances[cell] = distance;
        // Four ways at a time, since the loop itself would take a quarter of the search.
        for (let way = 0; way < steps.length; way += 4) {
          end = enqueue(cell + steps[way]!, closed, queue, end);
          end = enqueue(cell + steps[way + 1]!, closed, queue, end);
          end = enqueue(cell + steps[way + 2]!, closed, queue, end);
          end = enqueue(cell + steps[way + 3]!, closed, queue, end);
        }
      }
    }
  }

  /** A step that would cross the edge gets the offset 0. */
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
