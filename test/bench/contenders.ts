import type { Layout, OpenArena } from '../../src/bench/arena.js';
import { BareArena } from '../../src/bench/bare-arena.js';
import { EngineArena } from '../../src/bench/engine-arena.js';
import { FlatGrid } from '../../src/bench/flat-grid.js';
import { GameArena } from '../../src/bench/game-arena.js';
import { LocalRunner, type Meter, type Runner } from '../../src/bench/runner.js';
import { WORKLOADS, type Workload } from '../../src/bench/workloads.js';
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
/** The other libraries have no paths and no turn order. */
const FOR_ANY_ECS = ALL.filter((name) => name !== 'chase' && name !== 'turns');
const OPEN_MAPS = ['collide', 'collide-dense'];
const STEPS = [...OPEN_MAPS, 'collide-walls'];

export const OURS = 'Undercroft';
export const BARE = 'bare arrays';
/** The fastest of the other libraries. Undercroft is compared with the better of the two at every size. */
export const PEERS = ['bitecs', 'piecs'];
/** Ways to use Undercroft that are also timed at every size, on the workload that is most like a game's. */
export const VARIANTS = { workload: 'collide-walls', names: ['Undercroft, no batch', 'Undercroft, asking'] };

const entry = (workloads: string[], Arena) => ({ workloads, open: (layout) => new Arena(layout) });

export const CONTENDERS: Record<string, { workloads: string[]; open(layout: Layout, workload: Workload) }> = {
  [BARE]: entry(ALL, BareArena),
  'bare, our grid': entry(OPEN_MAPS, ByteGridArena),
  'bare, three passes': entry(OPEN_MAPS, ThreePassArena),
  [OURS]: { workloads: ALL, open: (layout, { isGame }) => new (isGame ? GameArena : EngineArena)(layout) },
  'Undercroft, all in bulk': entry(['spawn', 'churn'], BulkArena),
  'Undercroft, no batch': entry([...STEPS, 'churn'], OneByOneArena),
  'Undercroft, asking': entry([...STEPS, 'churn'], AskingArena),
  bitecs: entry(FOR_ANY_ECS, BitecsArena),
  'bitecs, pooled': entry(['churn'], PooledBitecsArena),
  koota: entry(FOR_ANY_ECS, KootaArena),
  miniplex: entry(FOR_ANY_ECS, MiniplexArena),
  becsy: { workloads: FOR_ANY_ECS, open: openBecsy },
  piecs: entry(FOR_ANY_ECS, PiecsArena),
  'rot.js': { workloads: ['chase'], open: openRot },
};

export function contendersIn(workload: string): string[] {
  return Object.keys(CONTENDERS).filter((name) => CONTENDERS[name].workloads.includes(workload));
}

/** Whether a contender runs a workload at every size. The others run it at one size, to keep the run short. */
export function runsAtEverySize(contender: string, workload: string): boolean {
  const isVariant = workload === VARIANTS.workload && VARIANTS.names.includes(contender);
  return isVariant || [BARE, OURS, ...PEERS].includes(contender);
}

export function runnerOf(contender: string, workload: Workload, size: number, meter: Meter): Runner {
  return new LocalRunner(
    (layout) => CONTENDERS[contender].open(layout, workload),
    workload.plan(size),
    meter,
  );
}
