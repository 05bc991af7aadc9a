import { Path } from 'rot-js';
import { spotX, spotY } from '../../../src/bench/arena.js';
import { type FlatGrid, WAY_X, WAY_Y } from '../../../src/bench/flat-grid.js';
import { NO_WAY, type Paths } from '../../../src/bench/flat-paths.js';

/** rot.js's Dijkstra: one search a tick, shared by all chasers, on the typed-array grid. */
export class RotPaths implements Paths {
  private dijkstra;

  constructor(private readonly grid: FlatGrid) {}

  search(goal: number) {
    const isPassable = (x: number, y: number) => this.grid.isFree(x, y);
    this.dijkstra = new Path.Dijkstra(spotX(goal), spotY(goal), isPassable, { topology: 8 });
    // A search that stops at a field never expands it, which makes later paths too long. Asking for a
    // field off the map finishes it in one go.
    this.dijkstra.compute(-1, -1, () => {});
  }

  wayFrom(x: number, y: number) {
    if (this.lengthFrom(x, y) === 1) return NO_WAY;
    let best = NO_WAY;
    let shortest = Number.POSITIVE_INFINITY;
    for (let way = 0; way < 8; way++) {
      const length = this.lengthFrom(x + WAY_X[way], y + WAY_Y[way]);
      if (length === 0 || length >= shortest) continue;
      best = way;
      shortest = length;
    }
    return best;
  }

  /** The number of fields on the path, both ends included; 0 if there is none. */
  private lengthFrom(x: number, y: number) {
    let length = 0;
    this.dijkstra.compute(x, y, () => length++);
    return length;
  }
}
