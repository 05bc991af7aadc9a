import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { AccessError } from '../node/files.js';
import { errorCode } from '../node/terminal/blocking-io.js';

// What `simulate` and `solve` share.

/** The built `worker.ts`. */
export const WORKER_PATH = join(__dirname, 'worker.mjs');

/** Runs work that Ctrl-C asks to stop, and also returns whether that happened. */
export async function interruptibly<T>(work: (signal: AbortSignal) => Promise<T>): Promise<[T, boolean]> {
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  process.once('SIGINT', interrupt);
  try {
    return [await work(interruption.signal), interruption.signal.aborted];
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
