import { LIMITS } from '../content/limits.js';
import { readSome, STDIN } from './blocking-io.js';

const NEWLINE = 0x0a;
const CARRIAGE_RETURN = 0x0d;

export const TOO_LONG = Symbol('line too long');

/** Standard input, a line at a time, in constant memory. */
export class LineReader {
  // Room for the longest line and its CRLF.
  private readonly buffer = Buffer.allocUnsafe(LIMITS.lineBytes + 2);
  private start = 0;
  private end = 0;
  private isFirstLine = true;
  private isSkipping = false;
  private isAtEnd = false;

  /** `beforeWaiting` runs before each read that may block, so that the prompt can be shown first. */
  constructor(private readonly beforeWaiting: () => void) {}

  /** The next line without its line end; `undefined` at the end of input. */
  next(): string | typeof TOO_LONG | undefined {
    for (;;) {
      const found = this.buffer.indexOf(NEWLINE, this.start);
      if (found >= 0 && found < this.end) {
        const line = this.take(found, found + 1);
        if (!this.isSkipping) return line;
        this.isSkipping = false;
      } else if (this.isAtEnd) {
        return this.start < this.end && !this.isSkipping ? this.take(this.end, this.end) : undefined;
      } else if (this.end - this.start === this.buffer.length) {
        this.start = this.end;
        if (this.isSkipping) continue;
        this.isSkipping = true;
        return TOO_LONG;
      } else {
        this.fill();
      }
    }
  }

  private take(lineEnd: number, nextStart: number): string | typeof TOO_LONG {
    const { start } = this;
    const end = lineEnd > start && this.buffer[lineEnd - 1] === CARRIAGE_RETURN ? lineEnd - 1 : lineEnd;
    const line = this.buffer.toString('utf8', start, end);
    const hasByteOrderMark = this.isFirstLine && line.startsWith('\ufeff');
    this.start = nextStart;
    this.isFirstLine = false;
    if (end - start > LIMITS.lineBytes) return TOO_LONG;
    return hasByteOrderMark ? line.slice(1) : line;
  }

  private fill(): void {
    this.buffer.copyWithin(0, this.start, this.end);
    this.end -= this.start;
    this.start = 0;
    this.beforeWaiting();
    const count = readSome(STDIN, this.buffer, this.end);
    this.end += count;
    this.isAtEnd = count === 0;
  }
}
