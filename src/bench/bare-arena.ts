import { type Arena, FULL_HEALTH, type Layout, type Spot, speedOf, spotAt, spotX, spotY } from './arena.js';
import { FlatGrid } from './flat-grid.js';
import { FlatPaths, NO_WAY, type Paths } from './flat-paths.js';

const POSITION = 1;
const SOLID = 2;
const MOTION = 4;
const HEALTH = 8;
const MOVERS = POSITION | MOTION;
const SOLIDS = POSITION | SOLID;
/** The energy that a turn spends. */
const TURN = 10_000;

/**
 * The baseline: no ECS, only typed arrays of a size known beforehand, a byte of component flags for each
 * entity and a stack of free ids. It checks nothing, keeps no order, and makes a whole step in one pass.
 */
export class BareArena implements Arena {
  private readonly flags: Uint8Array;
  protected readonly x: Int32Array;
  protected readonly y: Int32Array;
  protected readonly dx: Int32Array;
  protected readonly dy: Int32Array;
  private readonly maxHealth: Float64Array;
  private readonly health: Float64Array;
  private readonly roster: Int32Array;
  private readonly free: Int32Array;
  private energy: Int32Array | undefined;
  private freeCount = 0;
  protected lastId = 0;

  constructor(
    layout: Layout,
    protected readonly grid = new FlatGrid(layout),
    private paths?: Paths,
  ) {
    const length = layout.capacity + 1;
    this.flags = new Uint8Array(length);
    this.x = new Int32Array(length);
    this.y = new Int32Array(length);
    this.dx = new Int32Array(length);
    this.dy = new Int32Array(length);
    this.maxHealth = new Float64Array(length);
    this.health = new Float64Array(length);
    this.roster = new Int32Array(layout.capacity);
    this.free = new Int32Array(layout.capacity);
  }

  spawn(spots: Int32Array): void {
    for (let member = 0; member < spots.length; member++) this.roster[member] = this.create(spots[member]!);
  }

  crowd(centre: Spot, count: number): void {
    for (let member = 0; member < count; member++) {
      this.roster[member] = this.create(this.grid.nextFree(centre));
    }
  }

  step(ways: Uint8Array): void {
    const { x, y, grid, lastId } = this;
    for (let id = 1; id <= lastId; id++) {
      const spot = grid.step(id, x[id]!, y[id]!, ways[id - 1]!);
      x[id] = spotX(spot);
      y[id] = spotY(spot);
    }
  }

  replace(members: Int32Array, spots: Int32Array): void {
    const { x, y, flags, grid, roster, free } = this;
    for (let index = 0; index < members.length; index++) {
      const id = roster[members[index]!]!;
      grid.vacate(x[id]!, y[id]!);
      flags[id] = 0;
      free[this.freeCount++] = id;
    }
    for (let index = 0; index < members.length; index++) roster[members[index]!] = this.create(spots[index]!);
  }

  survey(): number {
    const { x, y, health, flags, lastId } = this;
    let total = 0;
    for (let id = 1; id <= lastId; id++) if ((flags[id]! & MOVERS) === MOVERS) total += x[id]!;
    for (let id = 1; id <= lastId; id++) if ((flags[id]! & SOLIDS) === SOLIDS) total += y[id]!;
    for (let id = 1; id <= lastId; id++) if ((flags[id]! & HEALTH) !== 0 && health[id]! > 0) total++;
    return total;
  }

  chase(goal: Spot): void {
    this.paths ??= new FlatPaths(this.grid);
    const { x, y, grid, paths, lastId } = this;
    paths.search(goal);
    for (let id = 1; id <= lastId; id++) {
      const way = paths.wayFrom(x[id]!, y[id]!);
      if (way === NO_WAY) continue;
      const spot = grid.step(id, x[id]!, y[id]!, way);
      x[id] = spotX(spot);
      y[id] = spotY(spot);
    }
  }

  takeTurns(ways: Uint8Array): void {
    this.energy ??= new Int32Array(this.flags.length);
    const { x, y, grid, energy, lastId } = this;
    const act = (id: number) => {
      const spot = grid.step(id, x[id]!, y[id]!, ways[id - 1]!);
      x[id] = spotX(spot);
      y[id] = spotY(spot);
      energy[id]! -= TURN;
    };
    act(1);
    while (energy[1]! < 0) {
      let wait = Infinity;
      for (let id = 1; id <= lastId; id++) {
        if (energy[id]! >= 0) act(id);
        wait = Math.min(wait, -energy[id]! / speedOf(id - 1));
      }
      const ticks = Math.max(1, Math.ceil(wait));
      for (let id = 1; id <= lastId; id++) energy[id]! += ticks * speedOf(id - 1);
    }
  }

  spots(): Spot[] {
    return Array.from(this.roster, (id) => spotAt(this.x[id]!, this.y[id]!));
  }

  private create(spot: Spot): number {
    const id = this.freeCount > 0 ? this.free[--this.freeCount]! : ++this.lastId;
    this.flags[id] = POSITION | SOLID | MOTION | HEALTH;
    this.x[id] = spotX(spot);
    this.y[id] = spotY(spot);
    this.dx[id] = 0;
    this.dy[id] = 0;
    this.maxHealth[id] = FULL_HEALTH;
    this.health[id] = FULL_HEALTH;
    this.grid.put(id, spotX(spot), spotY(spot));
    return id;
  }
}
