/** A cell's coordinates as one number, so that a list of cells is one typed array. */
export type Spot = number;

export const spotAt = (x: number, y: number): Spot => (y << 16) | x;
export const spotX = (spot: Spot): number => spot & 0xffff;
export const spotY = (spot: Spot): number => spot >> 16;

/** A square grid, and the most entities that will stand on it. */
export interface Layout {
  readonly side: number;
  readonly capacity: number;
  readonly walls: readonly Spot[];
}

/** Some ECSs can run their systems only asynchronously. */
export type MaybePromise<T> = T | Promise<T>;

/**
 * One implementation's world. Its entities have a position, a solid tag, a motion and health, and it
 * keeps three queries live: movers, solids and the living.
 *
 * Its roster lists them in the order of spawning, which is how a workload names one to all arenas alike.
 */
export interface Arena {
  /** Spawns an entity on each cell. */
  spawn(spots: Int32Array): MaybePromise<void>;
  /** Spawns `count` entities on one cell, each going to the first free cell outward. */
  crowd(centre: Spot, count: number): MaybePromise<void>;
  /** Each entity, oldest first, steps in its one of the `EIGHT_WAYS`; the ring rule settles collisions. */
  step(ways: Uint8Array): MaybePromise<void>;
  /** Despawns these members of the roster, then spawns a successor to each on the matching cell. */
  replace(members: Int32Array, spots: Int32Array): MaybePromise<void>;
  /** Passes over the three queries: the movers' columns, plus the solids' rows, plus one for each living. */
  survey(): MaybePromise<number>;
  /** Each entity takes the first step of its shortest path to `goal`. */
  chase?(goal: Spot): void;
  /** The first member steps, and then the others as their speeds give them turns, until the first is due again. */
  takeTurns?(ways: Uint8Array): void;
  /** Where each member of the roster stands. */
  spots(): MaybePromise<Spot[]>;
  close?(): MaybePromise<void>;
}

export type OpenArena = (layout: Layout) => MaybePromise<Arena>;

export const FULL_HEALTH = 10;

const SPEEDS = [100, 50, 150];

/** The speed of a member of the roster. On average, a member takes one turn for each of the first member's. */
export const speedOf = (member: number): number => SPEEDS[member % SPEEDS.length]!;
