import { readSync, writeSync } from 'node:fs';

// The line prompt reads and writes its descriptors directly. Node's streams cost more at start-up than
// the whole game does, and would buffer without limit when the reader is slow.

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

const RETRY_MS = 5;

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Another process may have left the descriptor non-blocking, so "try again" means wait a little. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN' && errorCode(error) !== 'EINTR') throw error;
      sleep(RETRY_MS);
    }
  }
}

/** Gives 0 at the end of input, and when there is no input to be had. */
export function readSome(descriptor: number, buffer: Buffer): number {
  try {
    return patiently(() => readSync(descriptor, buffer));
  } catch (error) {
    if (['EOF', 'EIO', 'EBADF', 'EISDIR'].includes(errorCode(error) ?? '')) return 0;
    throw error;
  }
}

/** A Windows console reads bytes in its own code page. Node's stream converts them, and blocks there too. */
function windowsConsole(descriptor: number): NodeJS.WriteStream | undefined {
  if (process.platform !== 'win32' || descriptor > STDERR) return undefined;
  const stream = descriptor === STDOUT ? process.stdout : process.stderr;
  return stream.isTTY ? stream : undefined;
}

export function writeAll(descriptor: number, bytes: Uint8Array): void {
  const stream = windowsConsole(descriptor);
  if (stream) {
    stream.write(Buffer.from(bytes));
    return;
  }
  for (let done = 0; done < bytes.length; ) done += patiently(() => writeSync(descriptor, bytes, done));
}
