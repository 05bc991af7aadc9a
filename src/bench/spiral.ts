import { type Spot, spotAt, spotX, spotY } from './arena.js';

/** The ring rule for a crowd with one centre: each search goes on from where the last one stopped. */
export class Spiral {
  private ring = 0;
  private x = 0;
  private y = 0;

  nextFree(centre: Spot, grid: { isFree(x: number, y: number): boolean }): Spot {
    while (!grid.isFree(spotX(centre) + this.x, spotY(centre) + this.y)) this.advance();
    return spotAt(spotX(centre) + this.x, spotY(centre) + this.y);
  }

  /** Moves one cell on, clockwise. A ring begins due north. */
  private advance(): void {
    const { ring, x, y } = this;
    if (ring === 0 || (y === -ring && x === -1)) {
      this.ring++;
      this.x = 0;
      this.y = -this.ring;
    } else if (y === -ring && x < ring) this.x++;
    else if (x === ring && y < ring) this.y++;
    else if (y === ring && x > -ring) this.x--;
    else this.y--;
  }
}
