import { printable } from '../../text/printable.js';
import { errorCode, STDERR, STDOUT, writeAll } from './blocking-io.js';

const FLUSH_AT = 32 * 1024;
const MOST_BYTES_PER_UNIT = 3;

/** Standard output cannot be written. `isClosedPipe` means only that its reader has seen enough. */
export class OutputError extends Error {
  readonly isClosedPipe: boolean;

  constructor(cause: unknown) {
    super(`cannot write the output (${errorCode(cause)})`, { cause });
    this.isClosedPipe = ['EPIPE', 'EIO', 'ECONNRESET'].includes(errorCode(cause) ?? '');
  }
}

/** Buffered standard output. Unless told otherwise, it lets no control character out. */
export class Output {
  private pending = '';
  private readonly bytes = Buffer.allocUnsafe(2 * FLUSH_AT * MOST_BYTES_PER_UNIT);

  constructor(private readonly makeSafe: (text: string) => string = printable) {}

  readonly write = (text: string): void => {
    this.pending += text;
    if (this.pending.length >= FLUSH_AT) this.flush();
  };

  flush(): void {
    const text = this.pending;
    this.pending = '';
    try {
      writeAll(STDOUT, this.encode(this.makeSafe(text)));
    } catch (error) {
      throw new OutputError(error);
    }
  }

  /** Encodes into a buffer that is used again, which saves measuring the text first. */
  private encode(text: string): Buffer {
    if (text.length * MOST_BYTES_PER_UNIT > this.bytes.length) return Buffer.from(text);
    return this.bytes.subarray(0, this.bytes.write(text));
  }
}

/** Escapes the control characters that `JSON.stringify` lets through, so the JSON is exact and safe to show. */
export function escapeInJson(json: string): string {
  return json.replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

export function print(text: string): void {
  const output = new Output();
  output.write(text);
  output.flush();
}

export function printJson(value: unknown): void {
  print(`${escapeInJson(JSON.stringify(value, undefined, 2))}\n`);
}

export function printToStderr(text: string): void {
  try {
    writeAll(STDERR, Buffer.from(printable(text)));
  } catch {
    // With standard error closed there is nowhere left to complain.
  }
}
