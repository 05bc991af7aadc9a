import type { OpenArena } from '../../src/bench/arena.js';
import { BareArena } from '../../src/bench/bare-arena.js';
import { EngineArena, living, solids } from '../../src/bench/engine-arena.js';
import { FlatGrid } from '../../src/bench/flat-grid.js';
import { WORKLOADS } from '../../src/bench/workloads.js';
import { Health, Position } from '../../src/components/index.js';
import { movers } from '../../src/systems/movement.js';
import { openBecsy } from './peers/becsy.js';
import { BitecsArena } from './peers/bitecs.js';
import { KootaArena } from './peers/koota.js';
import { MapGrid } from './peers/map-grid.js';
import { MiniplexArena } from './peers/miniplex.js';
import { PlainRingsGrid } from './peers/plain-rings.js';
import { RotPaths } from './peers/rot.js';
import { ThreePassArena } from './peers/three-passes.js';

/** Passes over the queries as a game's own system or a plugin does, with every access checked. */
class CheckedArena extends EngineArena {
  override survey() {
    const { world } = this;
    let total = 0;
    for (const entity of world.all(movers)) total += world.get(entity, Position.x);
    for (const entity of world.all(solids)) total += world.get(entity, Position.y);
    for (const entity of world.all(living)) if (world.get(entity, Health.current) > 0) total++;
    return total;
  }
}

const openRot: OpenArena = (layout) => {
  const grid = new FlatGrid(layout);
  return new BareArena(layout, grid, new RotPaths(grid));
};

const ALL = WORKLOADS.map(({ name }) => name);
const NO_PATHS = ALL.filter((name) => name !== 'chase');

export const OURS = 'Undercroft';
export const BARE = 'bare arrays';
export const MAP = 'bitecs + Map';
export const PLAIN_RINGS = 'plain ring search';
export const ROT = 'rot.js';
export const PEERS = ['bitecs', 'koota', 'miniplex', 'becsy'];

export const CONTENDERS: Record<string, { workloads: string[]; open: OpenArena }> = {
  [BARE]: { workloads: ALL, open: (layout) => new BareArena(layout) },
  'bare, three passes': {
    workloads: ['collide', 'collide-dense'],
    open: (layout) => new ThreePassArena(layout),
  },
  [OURS]: { workloads: ALL, open: (layout) => new EngineArena(layout) },
  'Undercroft, world.get': { workloads: ['churn'], open: (layout) => new CheckedArena(layout) },
  bitecs: { workloads: NO_PATHS, open: (layout) => new BitecsArena(layout) },
  koota: { workloads: NO_PATHS, open: (layout) => new KootaArena(layout) },
  miniplex: { workloads: NO_PATHS, open: (layout) => new MiniplexArena(layout) },
  becsy: { workloads: NO_PATHS, open: openBecsy },
  [MAP]: { workloads: NO_PATHS, open: (layout) => new BitecsArena(layout, new MapGrid(layout)) },
  [PLAIN_RINGS]: {
    workloads: ['crowd'],
    open: (layout) => new BareArena(layout, new PlainRingsGrid(layout)),
  },
  [ROT]: { workloads: ['chase'], open: openRot },
};

export function contendersIn(workload: string): string[] {
  return Object.keys(CONTENDERS).filter((name) => CONTENDERS[name].workloads.includes(workload));
}
