import type { Random } from '../../engine/random.js';

const SIDES = 128;
const DRAWS = 3;

/** From 0 up to 1. It takes several small draws, since a generator may have as few as 15 bits. */
export function fraction(random: Random): number {
  let total = 0;
  for (let draw = 0; draw < DRAWS; draw++) total = total * SIDES + random.draw(SIDES) - 1;
  return total / SIDES ** DRAWS;
}

export function pickByWeight<Row extends { readonly weight: number }>(
  random: Random,
  rows: readonly Row[],
): Row | undefined {
  let rest = fraction(random) * rows.reduce((total, { weight }) => total + weight, 0);
  return rows.find(({ weight }) => {
    rest -= weight;
    return rest < 0;
  });
}
