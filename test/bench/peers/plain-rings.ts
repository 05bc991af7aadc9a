import { spotAt, spotX, spotY } from '../../../src/bench/arena.js';
import { FlatGrid } from '../../../src/bench/flat-grid.js';

/** The typed-array grid with a ring search that remembers nothing, and so starts at ring 1 every time. */
export class PlainRingsGrid extends FlatGrid {
  override nextFree(centre: number) {
    const x = spotX(centre);
    const y = spotY(centre);
    if (this.isFree(x, y)) return centre;
    for (let ring = 1; ; ring++) {
      const [left, top, right, bottom] = [x - ring, y - ring, x + ring, y + ring];
      for (let at = x; at < right; at++) if (this.isFree(at, top)) return spotAt(at, top);
      for (let at = top; at < bottom; at++) if (this.isFree(right, at)) return spotAt(right, at);
      for (let at = right; at > left; at--) if (this.isFree(at, bottom)) return spotAt(at, bottom);
      for (let at = bottom; at > top; at--) if (this.isFree(left, at)) return spotAt(left, at);
      for (let at = left; at < x; at++) if (this.isFree(at, top)) return spotAt(at, top);
    }
  }
}
