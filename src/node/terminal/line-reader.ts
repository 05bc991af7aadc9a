import { LIMITS } from '../../content/limits.js';
import { readSome, STDIN } from './blocking-io.js';

const NEWLINE = 0x0a;

/** Few enough lines to be used up before the collector would move them to the old generation. */
const READ_BYTES = 1024;

export const TOO_LONG = Symbol('line too long');

type Line = string | typeof TOO_LONG;

/** Standard input, a line at a time, in constant memory. */
export class LineReader {
  // Room for the longest line and its CRLF.
  private readonly buffer = Buffer.allocUnsafe(LIMITS.lineBytes + 2);
  /** The bytes of a line whose end has not come yet. */
  private unfinished = 0;
  private lines: Line[] = [];
  private taken = 0;
  private isAtStart = true;
  private isSkipping = false;
  private isAtEnd = false;

  /** `beforeWaiting` runs before each read that may block, so that the prompt can be shown first. */
  constructor(private readonly beforeWaiting: () => void) {}

  /** The next line without its line end; `undefined` at the end of input. */
  next(): Line | undefined {
    while (this.taken === this.lines.length) {
      if (this.isAtEnd) return undefined;
      this.beforeWaiting();
      this.lines = this.read();
      this.taken = 0;
    }
    return this.lines[this.taken++];
  }

  private read(): Line[] {
    const { buffer } = this;
    const count = readSome(STDIN, buffer.subarray(this.unfinished, this.unfinished + READ_BYTES));
    const filled = this.unfinished + count;
    this.isAtEnd = count === 0;
    if (filled === 0) return [];

    const end = this.isAtEnd ? filled : buffer.lastIndexOf(NEWLINE, filled - 1);
    if (end < 0) return this.awaitLineEnd(filled);
    const lines = this.decode(end);
    buffer.copyWithin(0, end + 1, filled);
    this.unfinished = Math.max(0, filled - end - 1);
    if (this.isSkipping) lines.shift();
    this.isSkipping = false;
    return lines;
  }

  /** A line that fills the buffer is refused at once, and the rest of it is thrown away as it comes. */
  private awaitLineEnd(filled: number): Line[] {
    const isFull = filled === this.buffer.length;
    const isNews = isFull && !this.isSkipping;
    this.unfinished = isFull ? 0 : filled;
    this.isSkipping ||= isFull;
    return isNews ? [TOO_LONG] : [];
  }

  private decode(end: number): Line[] {
    let text = this.buffer.toString('utf8', 0, end).replace(/\r(?=\n|$)/g, '');
    if (this.isAtStart) text = text.replace(/^\ufeff/, '');
    this.isAtStart = false;
    const lines: Line[] = text.split('\n');
    // Any other line shares the buffer with the first, and so is too short to be over the limit.
    if (Buffer.byteLength(lines[0] as string) > LIMITS.lineBytes) lines[0] = TOO_LONG;
    return lines;
  }
}
