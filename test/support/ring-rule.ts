// The rules for moving and for finding a free cell, written as plainly as they can be and with none of the engine's
// code. The engine's fast paths are compared with these.

const key = ({ x, y }) => `${x},${y}`;
const distance = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
const beside = ({ x, y }) => [
  { x: x + 1, y },
  { x: x - 1, y },
  { x, y: y + 1 },
  { x, y: y - 1 },
];

/** The cells of a ring, clockwise from due north. */
function ringAround(centre, radius) {
  const cells = [];
  for (let y = -radius; y <= radius; y++) {
    for (let x = -radius; x <= radius; x++) {
      const angle = (Math.atan2(x, -y) + 2 * Math.PI) % (2 * Math.PI);
      if (distance({ x, y }, { x: 0, y: 0 }) === radius)
        cells.push({ x: centre.x + x, y: centre.y + y, angle });
    }
  }
  return cells.sort((a, b) => a.angle - b.angle).map(({ x, y }) => ({ x, y }));
}

/** A map with walls and bodies. A body is `{ x, y, isSolid }`. */
export class PlainMap {
  readonly bodies = new Set();
  private readonly walls;

  constructor(
    private readonly bounds,
    walls,
  ) {
    this.walls = new Set(walls.map(key));
  }

  /** Moves a body to `target`, or by its rule if the target is not free. */
  move(body, target, whenBlocked) {
    if (whenBlocked === 'sidestep') Object.assign(body, this.firstFree(target, body));
    else if (whenBlocked === 'enter' ? this.contains(target) : this.isFree(target))
      Object.assign(body, target);
  }

  /** Where a mover ends up that heads for `centre`, or a newcomer if there is no mover. */
  firstFree(centre, mover?) {
    const willDo = (cell) => this.isFree(cell) || (mover && key(cell) === key(mover));
    if (willDo(centre)) return centre;
    const start = mover ?? centre;
    const mindsWalls = this.walls.size > 0 && (mover || this.isFloor(centre));
    const lastRing = this.bounds.width + this.bounds.height + 8;
    const candidates = [];
    for (let radius = 1; radius <= lastRing; radius++) {
      candidates.push(...ringAround(centre, radius));
      if (mindsWalls && radius < distance(start, centre)) continue;
      const reached = mindsWalls && this.reachedWithin(start, centre, radius);
      const found = candidates.find((cell) => willDo(cell) && (!reached || reached.has(key(cell))));
      if (found) return found;
    }
    return undefined;
  }

  isFree(cell) {
    const isThere = (body) => body.isSolid && body.x === cell.x && body.y === cell.y;
    return this.isFloor(cell) && ![...this.bodies].some(isThere);
  }

  private contains({ x, y }) {
    const { left, top, width, height } = this.bounds;
    return x >= left && x < left + width && y >= top && y < top + height;
  }

  private isFloor(cell) {
    return this.contains(cell) && !this.walls.has(key(cell));
  }

  /** The cells that straight steps lead to from `start`, round the walls and within `radius` of `centre`. */
  private reachedWithin(start, centre, radius) {
    const reached = new Map([[key(start), start]]);
    for (const cell of reached.values()) {
      for (const next of beside(cell)) {
        if (this.isFloor(next) && distance(next, centre) <= radius) reached.set(key(next), next);
      }
    }
    return reached;
  }
}
