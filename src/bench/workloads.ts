import { mersenneTwister, type Random } from '../engine/random.js';
import { type Arena, type Layout, type MaybePromise, type Spot, spotAt, spotY } from './arena.js';

/** The work that is timed. It gives the total of its surveys, which goes into the checksum. */
export type Round = (arena: Arena) => Promise<number>;

/** A workload at one size. All chance is drawn here, outside the timing, and is the same in every run. */
export interface Plan {
  readonly layout: Layout;
  /** The cells of the entities that are spawned before the timing starts. */
  readonly residents: Int32Array;
  /** Whether each round takes a new world, or goes on in that of the last. */
  readonly startsAfresh: boolean;
  readonly opsPerRound: number;
  /** How many times a round is played for one sample, if once is too short to time or to warm the code. */
  readonly repeats?: number;
  nextRound(): Round;
}

export interface Rounds {
  /** Rounds that are run first and not counted, while the compiler warms up. */
  readonly warmUps: number;
  readonly rounds: number;
  /** The mean is for work whose cost comes in lumps, which a median would hide. */
  readonly average?: 'median' | 'mean';
}

export interface Workload {
  readonly name: string;
  /** What one operation is. */
  readonly op: string;
  /** The size of a workload that comes in one size only. */
  readonly fixedSize?: number;
  /** Whether the engine runs as a whole game, with entity types of its own, and not as a bare world. */
  readonly isGame?: boolean;
  readonly rounds: Rounds;
  plan(size: number): Plan;
}

const SEED = 1;
const SPARSE = 0.1;
const DENSE = 0.9;
const WALLS = 0.25;
const CHURN_SHARE = 0.1;
/** The rounds together must be long enough to include several compactions of the engine's rows. */
const FEWEST_CHURN_TICKS = 5;
const CHASE = { chasers: 200, side: 128, wallShare: WALLS, ticks: 40, goalSpeed: 3 };
const NOBODY = new Int32Array(0);

/** Enough ticks for a round to outlast the clock's jitter, at any size. */
function ticksFor(size: number, entitiesPerRound: number): number {
  return Math.min(1000, Math.ceil(entitiesPerRound / size));
}

function openLayout(size: number, fullness: number): Layout {
  return { side: Math.ceil(Math.sqrt(size / fullness)), capacity: size, walls: [] };
}

/** Swaps an element with a random one from `from` on, and gives what has come in its place. */
function swapIn(list: Int32Array, index: number, from: number, random: Random): number {
  const other = from + random.draw(list.length - from) - 1;
  const drawn = list[other]!;
  list[other] = list[index]!;
  list[index] = drawn;
  return drawn;
}

/** Every cell of a grid, with `count` that are drawn at random in front. */
function drawSpots(side: number, count: number, random: Random): Int32Array {
  const spots = new Int32Array(side * side);
  for (let y = 0; y < side; y++) for (let x = 0; x < side; x++) spots[y * side + x] = spotAt(x, y);
  for (let index = 0; index < count; index++) swapIn(spots, index, index, random);
  return spots;
}

/** A random way for each entity. One draw gives eight ways, at three bits each. */
function drawWays(size: number, random: Random): Uint8Array {
  const ways = new Uint8Array(size);
  for (let index = 0, bits = 0; index < size; index++, bits >>= 3) {
    if (index % 8 === 0) bits = random.draw(2 ** 24) - 1;
    ways[index] = bits & 7;
  }
  return ways;
}

/** Entities that walk at random. */
interface Walk {
  /** The share of the open cells that entities take. */
  readonly fullness: number;
  readonly wallShare: number;
  readonly stepsPerRound: number;
  tick(arena: Arena, ways: Uint8Array): MaybePromise<void>;
}

const COLLIDE: Walk = {
  fullness: SPARSE,
  wallShare: 0,
  stepsPerRound: 100_000,
  tick: (arena, ways) => arena.step(ways),
};
const COLLIDE_DENSE: Walk = { ...COLLIDE, fullness: DENSE };
const COLLIDE_WALLS: Walk = { ...COLLIDE, wallShare: WALLS };
const TURNS: Walk = {
  ...COLLIDE_WALLS,
  stepsPerRound: 20_000,
  tick(arena, ways) {
    if (!arena.takeTurns) throw new Error('this arena cannot take turns');
    arena.takeTurns(ways);
  },
};

function planWalk(size: number, { fullness, wallShare, stepsPerRound, tick }: Walk): Plan {
  const random = mersenneTwister.seeded(SEED);
  const { side } = openLayout(size, fullness * (1 - wallShare));
  const wallCount = Math.floor(side * side * wallShare);
  const spots = drawSpots(side, size + wallCount, random);
  const length = ticksFor(size, stepsPerRound);
  return {
    layout: { side, capacity: size, walls: [...spots.subarray(size, size + wallCount)] },
    residents: spots.slice(0, size),
    startsAfresh: false,
    opsPerRound: size * length,
    nextRound() {
      // Ways that were played again would drive everyone to the edge.
      const ticks = Array.from({ length }, () => drawWays(size, random));
      return async (arena) => {
        for (const ways of ticks) await tick(arena, ways);
        return 0;
      };
    },
  };
}

function planChurn(size: number): Plan {
  const random = mersenneTwister.seeded(SEED);
  const layout = openLayout(size, SPARSE);
  // The first `size` of these are where the roster's members stand, and the rest are free.
  const spots = drawSpots(layout.side, size, random);
  const roster = new Int32Array(size).map((_, member) => member);
  const count = Math.ceil(size * CHURN_SHARE);
  const length = Math.max(FEWEST_CHURN_TICKS, ticksFor(size, 200_000));
  const drawTick = () => {
    const members = new Int32Array(count).map((_, index) => swapIn(roster, index, index, random));
    return { members, cells: members.map((member) => swapIn(spots, member, size, random)) };
  };
  return {
    layout,
    residents: spots.slice(0, size),
    startsAfresh: false,
    opsPerRound: count * length,
    nextRound() {
      const ticks = Array.from({ length }, drawTick);
      return async (arena) => {
        let total = 0;
        for (const { members, cells } of ticks) {
          await arena.replace(members, cells);
          total += await arena.survey();
        }
        return total;
      };
    },
  };
}

/** Each round ends with a survey, so that work which an ECS puts off until its queries are read is timed too. */
function planFilling(layout: Layout, fill: (arena: Arena) => unknown): Plan {
  const round: Round = async (arena) => {
    await fill(arena);
    return arena.survey();
  };
  return {
    layout,
    residents: NOBODY,
    startsAfresh: true,
    opsPerRound: layout.capacity,
    repeats: ticksFor(layout.capacity, 40_000),
    nextRound: () => round,
  };
}

function planSpawn(size: number): Plan {
  const layout = openLayout(size, SPARSE);
  const spots = drawSpots(layout.side, size, mersenneTwister.seeded(SEED)).slice(0, size);
  return planFilling(layout, (arena) => arena.spawn(spots));
}

function planCrowd(size: number): Plan {
  const layout = openLayout(size, SPARSE);
  const middle = layout.side >> 1;
  return planFilling(layout, (arena) => arena.crowd(spotAt(middle, middle), size));
}

/** The target runs along an open row, too fast to be walled in, which would leave nothing to search. */
function planChase(): Plan {
  const { chasers, side, wallShare, ticks, goalSpeed } = CHASE;
  const road = side >> 1;
  const spots = drawSpots(side, side * side, mersenneTwister.seeded(SEED)).filter(
    (spot) => spotY(spot) !== road,
  );
  const walls = [...spots.subarray(chasers, chasers + side * side * wallShare)];
  const goals: Spot[] = Array.from({ length: ticks }, (_, tick) => spotAt(tick * goalSpeed, road));
  return {
    layout: { side, capacity: chasers, walls },
    residents: spots.slice(0, chasers),
    startsAfresh: true,
    opsPerRound: chasers * ticks,
    nextRound: () => async (arena) => {
      if (!arena.chase) throw new Error('this arena cannot find paths');
      for (const goal of goals) arena.chase(goal);
      return 0;
    },
  };
}

export const USUAL_ROUNDS: Rounds = { warmUps: 2, rounds: 9 };

/** The code that fills a world runs only once in each, and so needs longer to warm up. */
const FILLING_ROUNDS: Rounds = { warmUps: 8, rounds: 9 };

/** Undercroft compacts its rows every few rounds, and first grows them. */
const CHURN_ROUNDS: Rounds = { warmUps: 8, rounds: 8, average: 'mean' };

/** Many short rounds, since a shared machine can be twice as fast in one second as in the next. */
export const SHORT_ROUNDS: Rounds = { warmUps: 10, rounds: 21 };

export const WORKLOADS: readonly Workload[] = [
  { name: 'collide', op: 'step', rounds: SHORT_ROUNDS, plan: (size) => planWalk(size, COLLIDE) },
  { name: 'collide-dense', op: 'step', rounds: SHORT_ROUNDS, plan: (size) => planWalk(size, COLLIDE_DENSE) },
  { name: 'collide-walls', op: 'step', rounds: SHORT_ROUNDS, plan: (size) => planWalk(size, COLLIDE_WALLS) },
  { name: 'turns', op: 'actor', isGame: true, rounds: USUAL_ROUNDS, plan: (size) => planWalk(size, TURNS) },
  { name: 'spawn', op: 'spawn', rounds: FILLING_ROUNDS, plan: planSpawn },
  { name: 'churn', op: 'respawn', rounds: CHURN_ROUNDS, plan: planChurn },
  { name: 'crowd', op: 'spawn', rounds: FILLING_ROUNDS, plan: planCrowd },
  { name: 'chase', op: 'step', rounds: USUAL_ROUNDS, fixedSize: CHASE.chasers, plan: planChase },
];

export const DEFAULT_SIZES: readonly number[] = [100, 1000, 10_000, 100_000];

/** Each workload with each size that it comes in. */
export function atSizes(workloads: readonly Workload[], sizes: readonly number[]) {
  return workloads.flatMap((workload) => {
    return (workload.fixedSize ? [workload.fixedSize] : sizes).map((size) => ({ workload, size }));
  });
}
