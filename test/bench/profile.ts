import { EngineArena, living, solids } from '../../src/bench/engine-arena.js';
import { summarise } from '../../src/bench/race.js';
import { WORKLOADS } from '../../src/bench/workloads.js';
import { collision } from '../../src/systems/collision.js';
import { movement, movers } from '../../src/systems/movement.js';

export const PROFILED = ['collide', 'collide-dense', 'churn'];

const ROUNDS = 4;

/** Does what the engine's arena does, with a stopwatch on each part of a tick. */
class TimedArena extends EngineArena {
  readonly times = new Map<string, number[]>();

  override step(ways: Uint8Array) {
    this.timed('`intend`', () => this.intendAll(ways));
    this.timed('Movement', () => movement.run(this.world, undefined));
    this.timed('Collision', () => collision.run(this.world, undefined));
  }

  override replace(members: Int32Array, spots: Int32Array) {
    this.timed('`despawn`', () => this.despawnAll(members));
    this.timed('`spawnOn`', () => this.respawnAll(members, spots));
  }

  override survey() {
    this.timed('keeping queries in order', () =>
      [movers, solids, living].map((query) => this.world.count(query)),
    );
    return this.timed('passes', () => super.survey());
  }

  private timed<T>(part: string, work: () => T): T {
    const start = performance.now();
    const result = work();
    const elapsed = performance.now() - start;
    this.times.set(part, [...(this.times.get(part) ?? []), elapsed]);
    return result;
  }
}

/** Each part of a workload's tick, with its share of the time. */
export async function profile(workload: string, size: number): Promise<Map<string, number>> {
  const plan = WORKLOADS.find(({ name }) => name === workload).plan(size);
  const arena = new TimedArena(plan.layout);
  arena.spawn(plan.residents);
  for (let round = 0; round < ROUNDS; round++) await plan.nextRound()(arena);
  const parts = [...arena.times].map(([part, times]) => ({ part, ...summarise(times) }));
  const total = parts.reduce((sum, { median }) => sum + median, 0);
  return new Map(parts.map(({ part, median }) => [part, median / total]));
}
