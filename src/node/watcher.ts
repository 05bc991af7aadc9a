import { watchFile } from 'node:fs';
import { resolve } from 'node:path';

// Polling sees a file that an editor has replaced or that does not exist yet; fs.watch sees neither.
const POLL_MS = 200;

/** Waits for any of some files and folders to change. */
export class Watcher {
  private readonly watching = new Set<string>();
  private wake = () => {};

  constructor(paths: readonly string[]) {
    for (const path of paths) this.add(path);
  }

  readonly add = (path: string): void => {
    if (!this.watching.has(resolve(path))) watchFile(path, { interval: POLL_MS }, () => this.wake());
    this.watching.add(resolve(path));
  };

  nextChange(): Promise<void> {
    return new Promise((wake) => {
      this.wake = wake;
    });
  }
}
