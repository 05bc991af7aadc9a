import { renameSync } from 'node:fs';
import { errorCode, sleep } from './terminal/blocking-io.js';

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
      if (!BUSY_CODES.includes(errorCode(error) ?? '')) throw error;
      sleep(delay);
    }
  }
  rename(from, to);
}
