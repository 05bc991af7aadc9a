import { summarise } from '../../src/bench/race.js';
import type { Meter } from '../../src/bench/runner.js';
import { definePrefab, Health, Motion, Solid, World, withValues } from '../../src/index.js';

export interface LongGame {
  readonly size: number;
  /** The longest wait in the first stretch, where the columns also grow, in milliseconds. */
  readonly firstPause: number;
  /** The median of the longest waits of the later stretches. */
  readonly pause: number;
  /** For each entity, after the first stretch and after the last. */
  readonly bytes: readonly [number, number];
}

const walker = definePrefab('walker', [Solid, Motion, withValues(Health, { max: 10 })]);
const LATER_STRETCHES = 5;
/** Replacements between two looks at the clock. */
const GROUP = 100;
const STRIDE = 7919;

/** Replaces entities without end. A stretch replaces twice as many as there are, which takes a close-up or two. */
export function playLongGame(size: number, meter: Meter): LongGame {
  const side = Math.ceil(Math.sqrt(size));
  const roster = new Int32Array(size);
  const bytesBefore = meter.bytesInUse();
  const world = new World({ bounds: { width: side, height: side } });
  const replace = (member: number) => {
    world.despawn(roster[member]);
    roster[member] = world.spawnAt(walker, member % side, Math.floor(member / side));
  };
  for (let member = 0; member < size; member++) replace(member);

  const playStretch = () => {
    let longest = 0;
    for (let done = 0; done < 2 * size; done += GROUP) {
      const start = meter.nanoseconds();
      for (let turn = done; turn < done + GROUP; turn++) replace((turn * STRIDE) % size);
      longest = Math.max(longest, meter.nanoseconds() - start);
    }
    return { pause: longest / 1e6, bytes: (meter.bytesInUse() - bytesBefore) / size };
  };
  const first = playStretch();
  const later = Array.from({ length: LATER_STRETCHES }, playStretch);
  const { time: pause } = summarise(later.map((stretch) => stretch.pause));
  return { size, firstPause: first.pause, pause, bytes: [first.bytes, later.at(-1).bytes] };
}
