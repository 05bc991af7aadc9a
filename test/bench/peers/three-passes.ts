import type { Layout } from '../../../src/bench/arena.js';
import { BareArena } from '../../../src/bench/bare-arena.js';
import { WAY_X, WAY_Y } from '../../../src/bench/flat-grid.js';

/** Bare arrays that split a step as the engine does, which shows what the split alone costs. */
export class ThreePassArena extends BareArena {
  private readonly toX: Int32Array;
  private readonly toY: Int32Array;
  private readonly proposed: Uint8Array;

  constructor(layout: Layout) {
    super(layout);
    this.toX = new Int32Array(this.x.length);
    this.toY = new Int32Array(this.x.length);
    this.proposed = new Uint8Array(this.x.length);
  }

  override step(ways: Uint8Array) {
    this.intend(ways);
    this.propose();
    this.settle();
  }

  private intend(ways: Uint8Array) {
    const { dx, dy, lastId } = this;
    for (let id = 1; id <= lastId; id++) {
      dx[id] = WAY_X[ways[id - 1]];
      dy[id] = WAY_Y[ways[id - 1]];
    }
  }

  private propose() {
    const { x, y, dx, dy, toX, toY, proposed, lastId } = this;
    for (let id = 1; id <= lastId; id++) {
      if ((dx[id] | dy[id]) === 0) continue;
      toX[id] = x[id] + dx[id];
      toY[id] = y[id] + dy[id];
      proposed[id] = 1;
      dx[id] = 0;
      dy[id] = 0;
    }
  }

  private settle() {
    const { x, y, toX, toY, proposed, grid, lastId } = this;
    const { cells, offsets } = grid;
    for (let id = 1; id <= lastId; id++) {
      if (proposed[id] === 0) continue;
      proposed[id] = 0;
      grid.vacate(x[id], y[id]);
      let atX = toX[id];
      let atY = toY[id];
      const to = grid.cellAt(atX, atY);
      if (cells[to] !== 0) {
        let aside = 0;
        while (cells[to + offsets[aside]] !== 0) aside++;
        atX += WAY_X[aside];
        atY += WAY_Y[aside];
      }
      grid.put(id, atX, atY);
      x[id] = atX;
      y[id] = atY;
    }
  }
}
