import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Measures time and memory for benchmarks. */
export function createMeter() {
  setFlagsFromString('--expose-gc');
  const collectGarbage: () => void = runInNewContext('gc');
  return {
    nanoseconds: () => performance.now() * 1e6,
    bytesInUse(): number {
      // Array buffers are freed in the background, and the second collection waits for that.
      collectGarbage();
      collectGarbage();
      const { heapUsed, arrayBuffers } = process.memoryUsage();
      return heapUsed + arrayBuffers;
    },
  };
}
