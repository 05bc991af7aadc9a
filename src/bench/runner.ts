import type { Arena, OpenArena } from './arena.js';
import type { Plan } from './workloads.js';

/** The host's measures of time and memory. */
export interface Meter {
  nanoseconds(): number;
  /** The heap and all array buffers, after a collection. */
  bytesInUse(): number;
}

export interface Sample {
  readonly nsPerOp: number;
  /** A checksum of every entity's position after the round, and of what the round's surveys saw. */
  readonly checksum: number;
}

/** One implementation on one workload, a round at a time. */
export interface Runner {
  round(): Promise<Sample>;
  /** Ends the run, and gives the bytes that its world held for each entity, the grid included. */
  finish(): Promise<number>;
}

const FNV_PRIME = 0x01000193;

export class LocalRunner implements Runner {
  private arena: Arena | undefined;

  constructor(
    private readonly open: OpenArena,
    private readonly plan: Plan,
    private readonly meter: Meter,
  ) {}

  async round(): Promise<Sample> {
    const { plan, meter } = this;
    const { repeats = 1 } = plan;
    const round = plan.nextRound();
    let elapsed = 0;
    let surveyed = 0;
    for (let repeat = 0; repeat < repeats; repeat++) {
      const arena = this.arena && !plan.startsAfresh ? this.arena : await this.reopen();
      const start = meter.nanoseconds();
      surveyed += await round(arena);
      elapsed += meter.nanoseconds() - start;
    }
    const spots = await this.arena!.spots();
    const checksum = spots.reduce((sum, spot) => Math.imul(sum ^ spot, FNV_PRIME), surveyed | 0);
    return { nsPerOp: elapsed / repeats / plan.opsPerRound, checksum };
  }

  async finish(): Promise<number> {
    // A query that has never been read may not have taken its memory yet.
    await this.arena?.survey();
    const held = this.meter.bytesInUse();
    await this.arena?.close?.();
    this.arena = undefined;
    return Math.max(0, held - this.meter.bytesInUse()) / this.plan.layout.capacity;
  }

  private async reopen(): Promise<Arena> {
    await this.arena?.close?.();
    this.arena = await this.open(this.plan.layout);
    await this.arena.spawn(this.plan.residents);
    return this.arena;
  }
}
