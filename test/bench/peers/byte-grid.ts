import type { Layout } from '../../../src/bench/arena.js';
import { BareArena } from '../../../src/bench/bare-arena.js';
import { WAY_X, WAY_Y } from '../../../src/bench/flat-grid.js';

const BORDER = 2;

/** One loop over bare arrays, with Undercroft's byte a cell and its ring with no branch. */
export class ByteGridArena extends BareArena {
  private readonly taken: Uint8Array;

  constructor(layout: Layout) {
    super(layout);
    this.taken = new Uint8Array(this.grid.cells.length);
  }

  override spawn(spots: Int32Array) {
    super.spawn(spots);
    this.taken.set(this.grid.cells.map((id) => (id === 0 ? 0 : 1)));
  }

  override step(ways: Uint8Array) {
    const { x, y, taken, lastId } = this;
    const { offsets } = this.grid;
    const stride = this.grid.stride | 0;
    for (let id = 1; id <= lastId; id++) {
      const way = ways[id - 1];
      const from = (Math.imul(y[id] + BORDER, stride) + x[id] + BORDER) | 0;
      let to = (from + offsets[way]) | 0;
      let dx = WAY_X[way];
      let dy = WAY_Y[way];
      taken[from] = 0;
      if (taken[to] !== 0) {
        const free = ~takenWays(taken, to, stride);
        const aside = 31 - Math.clz32(free & (0 - free));
        to = (to + offsets[aside]) | 0;
        dx += WAY_X[aside];
        dy += WAY_Y[aside];
      }
      taken[to] = 1;
      x[id] += dx;
      y[id] += dy;
    }
  }
}

function takenWays(taken: Uint8Array, cell: number, stride: number) {
  const north = cell - stride;
  const south = cell + stride;
  const eastSide = taken[north] | (taken[north + 1] << 1) | (taken[cell + 1] << 2) | (taken[south + 1] << 3);
  const westSide = taken[south] | (taken[south - 1] << 1) | (taken[cell - 1] << 2) | (taken[north - 1] << 3);
  return eastSide | (westSide << 4);
}
