import { type Cell, NO_CELL } from '../area.js';

/** A binary heap of cells, with the lowest key first. The heap may hold a cell more than once. */
export class OpenList {
  private cells = new Int32Array(256);
  private keys = new Float64Array(256);
  private length = 0;

  clear(): void {
    this.length = 0;
  }

  add(cell: Cell, key: number): void {
    if (this.length === this.cells.length) this.grow();
    const { cells, keys } = this;
    let index = this.length++;
    while (index > 0) {
      const parent = (index - 1) >> 1;
      if (keys[parent]! <= key) break;
      cells[index] = cells[parent]!;
      keys[index] = keys[parent]!;
      index = parent;
    }
    cells[index] = cell;
    keys[index] = key;
  }

  /** Removes the cell with the lowest key. Gives `NO_CELL` if the heap is empty. */
  take(): Cell {
    if (this.length === 0) return NO_CELL;
    const { cells, keys } = this;
    const lowest = cells[0]!;
    const end = --this.length;
    const key = keys[end]!;
    let index = 0;
    for (let child = 1; child < end; child = 2 * index + 1) {
      if (child + 1 < end && keys[child + 1]! < keys[child]!) child++;
      if (keys[child]! >= key) break;
      cells[index] = cells[child]!;
      keys[index] = keys[child]!;
      index = child;
    }
    cells[index] = cells[end]!;
    keys[index] = key;
    return lowest;
  }

  private grow(): void {
    const { cells, keys } = this;
    this.cells = new Int32Array(2 * cells.length);
    this.keys = new Float64Array(2 * keys.length);
    this.cells.set(cells);
    this.keys.set(keys);
  }
}
