import { figure, whole } from '../../src/bench/figures.js';
import { BARE, MAP, OURS, PEERS, PLAIN_RINGS, ROT } from './contenders.js';
import { mainHeats, type Report } from './report.js';

export interface Verdict {
  readonly subject: string;
  readonly target: string;
  readonly measured: string;
  readonly isMet: boolean;
}

/** Less than the smallest object for every hundredth entity. */
const NO_GARBAGE = 0.1;
const MOST_BYTES = 400;

/** Each target beside its measured figure. One whose workload was not run is left out. */
export function judge(report: Report): Verdict[] {
  const heats = new Map(mainHeats(report).map((heat) => [heat.workload, heat.results]));
  const time = (workload: string, contender: string) =>
    heats.get(workload)?.get(contender)?.median ?? Number.NaN;
  const verdicts: Verdict[] = [];
  const add = (subject: string, target: string, value: number, unit: string, isMet: boolean) => {
    if (!Number.isNaN(value)) verdicts.push({ subject, target, measured: figure(value) + unit, isMet });
  };
  const atMost = (workload: string, limit: number, rival: string, rivalTime = time(workload, rival)) => {
    const ratio = time(workload, OURS) / rivalTime;
    add(workload, `at most ${limit}x the time of ${rival}`, ratio, 'x', ratio <= limit);
  };
  const faster = (workload: string, factor: number, rival: string, rivalTime = time(workload, rival)) => {
    const ratio = rivalTime / time(workload, OURS);
    const target = factor === 1 ? `faster than ${rival}` : `at least ${factor}x faster than ${rival}`;
    add(workload, target, ratio, 'x', ratio >= factor);
  };

  for (const workload of ['collide', 'collide-dense']) {
    atMost(workload, 1.5, BARE);
    faster(workload, 15, MAP);
  }
  atMost('spawn', 1.2, 'bitecs');
  faster('spawn', 1, 'koota');
  faster('spawn', 1, 'miniplex');
  atMost('churn', 2.5, BARE);
  faster('churn', 4, 'the best peer', Math.min(...PEERS.map((peer) => time('churn', peer))));
  atMost('crowd', 1.5, 'our own spawn', time('spawn', OURS));
  faster('crowd', 40, PLAIN_RINGS);
  faster('chase', 50, ROT);

  const bytes = heats.get('collide')?.get(OURS)?.bytesPerEntity ?? Number.NaN;
  add('memory', `at most ${MOST_BYTES} bytes an entity in collide`, bytes, ' bytes', bytes <= MOST_BYTES);
  const garbage = report.garbagePerStep ?? Number.NaN;
  add('memory', 'no garbage per entity in a collide tick', garbage, ' bytes', garbage < NO_GARBAGE);
  if (report.million) {
    const { size, results } = report.million;
    add('memory', `${whole(size)} entities run`, results.get(OURS).median, ' ns a step', true);
  }
  return verdicts;
}
