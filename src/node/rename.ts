import { renameSync } from 'node:fs';

/** What Windows answers while another program, such as a virus scanner or an indexer, has the file open. */
const BUSY_CODES = process.platform === 'win32' ? ['EPERM', 'EACCES', 'EBUSY'] : ['EBUSY'];
/** About two and a half seconds in all. */
const RETRY_DELAYS_MS = [10, 20, 40, 80, 160, 320, 640, 1280];

/** Renames a file. If another program holds it for a moment, this waits and tries again. */
export function renameWhenFree(from: string, to: string, rename = renameSync): void {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      rename(from, to);
      return;
    } catch (error) {
      if (!BUSY_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delay);
    }
  }
  rename(from, to);
}
