import { type Layout, spotAt, spotX, spotY } from '../../../src/bench/arena.js';
import { WAY_X, WAY_Y } from '../../../src/bench/flat-grid.js';
import { Spiral } from '../../../src/bench/spiral.js';

/** The index that many grid games start with: a Map with "x,y" keys. */
export class MapGrid {
  private readonly occupants = new Map<string, number>();
  private readonly spiral = new Spiral();
  private readonly side: number;

  constructor(layout: Layout) {
    this.side = layout.side;
  }

  put(id: number, x: number, y: number) {
    this.occupants.set(`${x},${y}`, id);
  }

  vacate(x: number, y: number) {
    this.occupants.delete(`${x},${y}`);
  }

  isFree(x: number, y: number) {
    return x >= 0 && x < this.side && y >= 0 && y < this.side && !this.occupants.has(`${x},${y}`);
  }

  step(id: number, x: number, y: number, way: number) {
    this.vacate(x, y);
    const spot = this.freeAround(x + WAY_X[way], y + WAY_Y[way]);
    this.put(id, spotX(spot), spotY(spot));
    return spot;
  }

  nextFree(centre: number) {
    return this.spiral.nextFree(centre, this);
  }

  private freeAround(x: number, y: number) {
    if (this.isFree(x, y)) return spotAt(x, y);
    let aside = 0;
    while (!this.isFree(x + WAY_X[aside], y + WAY_Y[aside])) aside++;
    return spotAt(x + WAY_X[aside], y + WAY_Y[aside]);
  }
}
