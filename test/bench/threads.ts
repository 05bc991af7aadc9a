import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { LocalRunner, type Runner } from '../../src/bench/runner.js';
import { WORKLOADS } from '../../src/bench/workloads.js';
import { createMeter } from '../../src/node/meter.js';
import { CONTENDERS, PLAIN_RINGS } from './contenders.js';

/** Lets the last runner's collector finish in the background, where it would slow the next. */
const PAUSE_MS = 60;

/** The plain ring search is quadratic, and at this size takes seconds for a round. */
const SLOW_RINGS_FROM = 50_000;

export interface Entry {
  readonly contender: string;
  readonly workload: string;
  readonly size: number;
  readonly clock: 'wall' | 'cpu';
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
    onlyLastRound: entry.contender === PLAIN_RINGS && entry.size >= SLOW_RINGS_FROM,
    round: () => setTimeout(PAUSE_MS).then(() => ask('round')),
    finish: () => ask('finish').finally(() => thread.terminate()),
  };
}

function cpuNanoseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) * 1000;
}

function serve({ contender, workload, size, clock }: Entry) {
  const meter = { ...createMeter(), ...(clock === 'cpu' && { nanoseconds: cpuNanoseconds }) };
  const plan = WORKLOADS.find(({ name }) => name === workload).plan(size);
  const runner = new LocalRunner(CONTENDERS[contender].open, plan, meter);
  parentPort.on('message', async (method: keyof Runner) => parentPort.postMessage(await runner[method]()));
  parentPort.postMessage('ready');
}

if (!isMainThread) serve(workerData);
