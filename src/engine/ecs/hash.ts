import type { Cell } from '../grid/area.js';
import type { Grid } from '../grid/grid.js';
import { memoised } from '../memoised.js';
import type { Random, RandomMark } from '../random.js';
import { EntityHashes } from './hashing/entity-hashes.js';
import { FNV_OFFSET, mix, toHex } from './hashing/fnv.js';
import type { World } from './world.js';

/** FNV-1a: it tells states apart, and is no defence against forgery. */
export function hashText(text: string): string {
  return toHex(mix(FNV_OFFSET, text));
}

const entityHashesOf = memoised((world: World) => new EntityHashes(world));
const gridHashes = new WeakMap<Grid, { readonly walls: readonly Cell[]; readonly hash: string }>();
const randomHashes = new WeakMap<Random, { readonly mark: RandomMark; readonly hash: string }>();

function hashGrid(grid: Grid): string {
  const walls = grid.markWalls();
  const last = gridHashes.get(grid);
  if (last?.walls === walls) return last.hash;
  const hash = hashText([grid.left, grid.top, grid.width, grid.height, Int32Array.from(walls).sort()].join());
  gridHashes.set(grid, { walls, hash });
  return hash;
}

function hashRandom(random: Random): string {
  const mark = random.mark();
  const last = randomHashes.get(random);
  if (last?.mark === mark) return last.hash;
  const hash = hashText(random.state().join());
  randomHashes.set(random, { mark, hash });
  return hash;
}

/**
 * A hash for each component in use, and for `(entities)`, `(grid)` and `(random)`. After the first call for
 * a world, the cost follows what has changed since the last call.
 */
export function hashParts(world: World): Record<string, string> {
  const hashes = entityHashesOf(world).current();
  hashes.push(['(random)', hashRandom(world.random)], ['(grid)', hashGrid(world.grid)]);
  return Object.fromEntries(hashes.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Gives a short string that is equal for worlds in equal states. */
export function hashWorld(world: World): string {
  return hashText(JSON.stringify(hashParts(world)));
}
