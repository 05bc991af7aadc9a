/** Every cell of the rings around a centre, written from the rule: ring by ring, clockwise from north. */
function* outward(x, y, rings) {
  yield { x, y };
  for (let ring = 1; ring <= rings; ring++) {
    const cells = [];
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx++) {
        if (Math.max(Math.abs(dx), Math.abs(dy)) === ring) cells.push({ dx, dy });
      }
    }
    const bearing = ({ dx, dy }) => (Math.atan2(dx, -dy) + 2 * Math.PI) % (2 * Math.PI);
    for (const { dx, dy } of cells.sort((a, b) => bearing(a) - bearing(b))) yield { x: x + dx, y: y + dy };
  }
}

const RINGS = 16;
const OFFSETS = [...outward(0, 0, RINGS)];

function firstOnRings(x, y, rings, test) {
  const found = OFFSETS.slice(0, (2 * rings + 1) ** 2).find((offset) => test(x + offset.x, y + offset.y));
  return found && { x: x + found.x, y: y + found.y };
}

/** The cells that straight steps over `isOpen` ones lead to from `start`. */
function flood(start, isOpen, reached = new Set()) {
  const { x, y } = start;
  if (reached.has(`${x},${y}`)) return reached;
  reached.add(`${x},${y}`);
  for (const next of [
    { x: x + 1, y },
    { x: x - 1, y },
    { x, y: y + 1 },
    { x, y: y - 1 },
  ]) {
    if (isOpen(next.x, next.y)) flood(next, isOpen, reached);
  }
  return reached;
}

/**
 * The ring rule by brute force, for the small grids of tests. `floor` has `contains`, `isFree` and `isWall`;
 * `own` is where a mover stands.
 */
export function firstFreeByRule(floor, x, y, own = undefined) {
  const isFree = (atX, atY) => floor.isFree(atX, atY) || (atX === own?.x && atY === own.y);
  const isFloor = (atX, atY) => floor.contains(atX, atY) && !floor.isWall(atX, atY);
  const ringOf = (atX, atY) => Math.max(Math.abs(atX - x), Math.abs(atY - y));
  if (isFree(x, y)) return { x, y };
  if (!own && !isFloor(x, y)) return firstOnRings(x, y, RINGS, isFree);
  const start = own ?? { x, y };
  for (let rings = Math.max(1, ringOf(start.x, start.y)); rings <= RINGS; rings++) {
    const reached = flood(start, (atX, atY) => isFloor(atX, atY) && ringOf(atX, atY) <= rings);
    const found = firstOnRings(x, y, rings, (atX, atY) => reached.has(`${atX},${atY}`) && isFree(atX, atY));
    if (found) return found;
  }
  return undefined;
}
