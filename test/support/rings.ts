/** Every field of the rings around a centre, written from the rule: ring by ring, clockwise from north. */
function* outward(x, y, rings) {
  yield { x, y };
  for (let ring = 1; ring <= rings; ring++) {
    const fields = [];
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx++) {
        if (Math.max(Math.abs(dx), Math.abs(dy)) === ring) fields.push({ dx, dy });
      }
    }
    const bearing = ({ dx, dy }) => (Math.atan2(dx, -dy) + 2 * Math.PI) % (2 * Math.PI);
    for (const { dx, dy } of fields.sort((a, b) => bearing(a) - bearing(b))) yield { x: x + dx, y: y + dy };
  }
}

/** The ring rule by brute force, for the small grids of tests. */
export function firstFreeByRule(x, y, isFree) {
  for (const field of outward(x, y, 16)) if (isFree(field.x, field.y)) return field;
  return undefined;
}
