import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import type { Meter, Runner } from '../../src/bench/runner.js';
import { WORKLOADS } from '../../src/bench/workloads.js';
import { createMeter } from '../../src/node/meter.js';
import { runnerOf } from './contenders.js';
import { CONTESTS, contestRunner } from './contests.js';

/** A pause after each round lets its collector finish in the background, where it would slow the next runner. */
const PAUSE = { shareOfRound: 0.2, mostMs: 25 };

export type Clock = 'wall' | 'cpu';

export interface Entry {
  readonly contender: string;
  /** A workload or a contest. */
  readonly workload: string;
  readonly size: number;
  readonly clock: Clock;
}

/** Each contender has a thread of its own, so that none pays for another's heap or type feedback. */
export async function startRunner(entry: Entry): Promise<Runner> {
  const thread = new Worker(new URL(import.meta.url), { workerData: entry });
  const ask = async (method: keyof Runner) => {
    thread.postMessage(method);
    const [answer] = await once(thread, 'message');
    return answer;
  };
  await once(thread, 'message');
  return {
    async round() {
      const start = performance.now();
      const sample = await ask('round');
      await setTimeout(Math.min(PAUSE.mostMs, (performance.now() - start) * PAUSE.shareOfRound));
      return sample;
    },
    finish: () => ask('finish').finally(() => thread.terminate()),
  };
}

function cpuNanoseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) * 1000;
}

export function meterWith(clock: Clock): Meter {
  return { ...createMeter(), ...(clock === 'cpu' && { nanoseconds: cpuNanoseconds }) };
}

async function serve({ contender, workload, size, clock }: Entry) {
  const meter = meterWith(clock);
  const contest = CONTESTS.find(({ name }) => name === workload);
  const onGrid = WORKLOADS.find(({ name }) => name === workload);
  const runner = contest
    ? await contestRunner(contest, contender, meter)
    : runnerOf(contender, onGrid, size, meter);
  parentPort.on('message', async (method: keyof Runner) => parentPort.postMessage(await runner[method]()));
  parentPort.postMessage('ready');
}

if (!isMainThread) serve(workerData);
