import { EngineArena, living, movers, solids } from '../../src/bench/engine-arena.js';
import type { Meter } from '../../src/bench/runner.js';
import { WORKLOADS } from '../../src/bench/workloads.js';
import { collision, movement } from '../../src/index.js';

export const PROFILED = ['collide', 'collide-dense', 'collide-walls', 'churn'];

/** Does what the engine's arena does, with a stopwatch on each part of a tick. */
class TimedArena extends EngineArena {
  readonly times = new Map<string, number>();

  constructor(
    layout,
    private readonly meter: Meter,
  ) {
    super(layout);
  }

  override step(ways: Uint8Array) {
    this.timed('intents', () => this.intendAll(ways));
    this.timed('Movement', () => movement.run(this.world, undefined));
    this.timed('Collision', () => collision.run(this.world, undefined));
  }

  override replace(members: Int32Array, spots: Int32Array) {
    this.timed('`despawn`', () => this.despawnAll(members));
    this.timed('`spawnOn` and compactions', () => this.respawnAll(members, spots));
  }

  override survey() {
    this.timed('listing queries', () =>
      [movers, solids, living].map((query) => this.world.batch(query, (batch) => batch.rows)),
    );
    return this.timed('passes', () => super.survey());
  }

  private timed<T>(part: string, work: () => T): T {
    const start = this.meter.nanoseconds();
    const result = work();
    const elapsed = this.meter.nanoseconds() - start;
    this.times.set(part, (this.times.get(part) ?? 0) + elapsed);
    return result;
  }
}

/** Each part of a workload's tick, with its share of the time. */
export async function profile(workload: string, size: number, meter: Meter): Promise<Map<string, number>> {
  const { plan: planFor, rounds } = WORKLOADS.find(({ name }) => name === workload);
  const plan = planFor(size);
  const arena = new TimedArena(plan.layout, meter);
  arena.spawn(plan.residents);
  for (let round = 0; round < rounds.warmUps + rounds.rounds; round++) {
    if (round === rounds.warmUps) arena.times.clear();
    await plan.nextRound()(arena);
  }
  const total = [...arena.times.values()].reduce((sum, time) => sum + time, 0);
  return new Map([...arena.times].map(([part, time]) => [part, time / total]));
}
