import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { AccessError } from '../node/files.js';
import { errorCode } from '../node/terminal/blocking-io.js';
import type { PoolOptions } from '../project/simulation/pool.js';

// What `simulate` and `solve` share.

/** Runs work in worker threads that Ctrl-C ends, and also returns whether that happened. */
export async function runInterruptibly<T>(
  workers: number | undefined,
  work: (pool: PoolOptions) => Promise<T>,
): Promise<[T, boolean]> {
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  process.once('SIGINT', interrupt);
  try {
    const { signal } = interruption;
    return [await work({ workerPath: join(__dirname, 'worker.mjs'), workers, signal }), signal.aborted];
  } finally {
    process.off('SIGINT', interrupt);
  }
}

/** Makes the folder that `--record` names. */
export function makeRecordFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    const isInTheWay = errorCode(error) === 'EEXIST';
    throw new AccessError(path, 'write', isInTheWay ? 'it is a file, but --record takes a folder' : error);
  }
}
