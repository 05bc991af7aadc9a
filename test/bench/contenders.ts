import type { OpenArena } from '../../src/bench/arena.js';
import { BareArena } from '../../src/bench/bare-arena.js';
import { EngineArena } from '../../src/bench/engine-arena.js';
import { FlatGrid } from '../../src/bench/flat-grid.js';
import { WORKLOADS } from '../../src/bench/workloads.js';
import { AskingArena, BulkArena, OneByOneArena } from './engine-arenas.js';
import { openBecsy } from './peers/becsy.js';
import { BitecsArena } from './peers/bitecs.js';
import { ByteGridArena } from './peers/byte-grid.js';
import { KootaArena } from './peers/koota.js';
import { MiniplexArena } from './peers/miniplex.js';
import { PiecsArena } from './peers/piecs.js';
import { PooledBitecsArena } from './peers/pooled-bitecs.js';
import { RotPaths } from './peers/rot.js';
import { ThreePassArena } from './peers/three-passes.js';

const openRot: OpenArena = (layout) => {
  const grid = new FlatGrid(layout);
  return new BareArena(layout, grid, new RotPaths(grid));
};

const ALL = WORKLOADS.map(({ name }) => name);
const NO_PATHS = ALL.filter((name) => name !== 'chase');
const COLLIDE = ['collide', 'collide-dense'];

export const OURS = 'Undercroft';
export const BARE = 'bare arrays';

const entry = (workloads: string[], Arena) => ({ workloads, open: (layout) => new Arena(layout) });

export const CONTENDERS: Record<string, { workloads: string[]; open: OpenArena }> = {
  [BARE]: entry(ALL, BareArena),
  'bare, our grid': entry(COLLIDE, ByteGridArena),
  'bare, three passes': entry(COLLIDE, ThreePassArena),
  [OURS]: entry(ALL, EngineArena),
  'Undercroft, all in bulk': entry(['spawn', 'churn'], BulkArena),
  'Undercroft, no batch': entry([...COLLIDE, 'churn'], OneByOneArena),
  'Undercroft, asking': entry([...COLLIDE, 'churn'], AskingArena),
  bitecs: entry(NO_PATHS, BitecsArena),
  'bitecs, pooled': entry(['churn'], PooledBitecsArena),
  koota: entry(NO_PATHS, KootaArena),
  miniplex: entry(NO_PATHS, MiniplexArena),
  becsy: { workloads: NO_PATHS, open: openBecsy },
  piecs: entry(NO_PATHS, PiecsArena),
  'rot.js': { workloads: ['chase'], open: openRot },
};

export function contendersIn(workload: string): string[] {
  return Object.keys(CONTENDERS).filter((name) => CONTENDERS[name].workloads.includes(workload));
}
