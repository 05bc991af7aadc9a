import { GCProfiler, getHeapStatistics } from 'node:v8';
import { EngineArena } from '../../src/bench/engine-arena.js';
import { WORKLOADS } from '../../src/bench/workloads.js';

/** The bytes that `work` takes from the heap, whether or not they are collected while it runs. */
export async function bytesAllocatedBy(work: () => unknown): Promise<number> {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  await work();
  const after = getHeapStatistics().used_heap_size;
  const collected = profiler.stop().statistics.map(({ beforeGC, afterGC }) => {
    return beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  });
  return collected.reduce((sum, bytes) => sum + bytes, after - before);
}

/** Bytes of garbage for each entity in a tick of `collide`, once the code is compiled. */
export async function garbagePerStep(size: number): Promise<number> {
  const plan = WORKLOADS.find(({ name }) => name === 'collide').plan(size);
  const arena = new EngineArena(plan.layout);
  arena.spawn(plan.residents);
  const round = plan.nextRound();
  for (let warmUp = 0; warmUp < 3; warmUp++) await round(arena);
  return (await bytesAllocatedBy(() => round(arena))) / plan.opsPerRound;
}
